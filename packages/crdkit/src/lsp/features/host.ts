import type { KindIndex } from '@crdkit/validate/internal/kinds'
import type { ClientCapabilities } from 'vscode-languageserver'
import type { TextDocument } from 'vscode-languageserver-textdocument'

/** What the language features need from the server. */
export interface FeatureHost {
  /** Returns undefined if `uri` is not open. */
  getDocument(uri: string): TextDocument | undefined
  /**
   * Returns the kinds of the file of `uri`. An index retains what it has resolved, so the host returns the same one until
   * a CRD or a setting changes. It must not wait for a download.
   */
  getKindIndex(uri: string): Promise<KindIndex | undefined>
  getClientCapabilities(): ClientCapabilities
}
