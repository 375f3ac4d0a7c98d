// The diagnostics of one open document. A check of the file follows each edit, and in a trusted project a slower check
// of the whole tree, with rendering, then replaces its result.
import type { Diagnostic, PublishDiagnosticsParams } from 'vscode-languageserver'
import type { TextDocument } from 'vscode-languageserver-textdocument'
import { skipByteOrderMark } from './to-diagnostics.ts'

interface CheckResult {
  readonly version: number
  readonly diagnostics: readonly Diagnostic[]
}

interface TreeResult extends CheckResult {
  /** The diagnostics that the file check had for the same inputs. */
  readonly fileDiagnostics: readonly Diagnostic[]
}

export class OpenDocument {
  readonly text: TextDocument
  /** Absolute. It need not exist. */
  readonly path: string
  #fileResult: CheckResult | undefined
  #treeResult: TreeResult | undefined
  #publishedJson: string | undefined

  constructor(text: TextDocument, path: string) {
    this.text = text
    this.path = path
  }

  setFileResult(result: CheckResult): void {
    this.#fileResult = result
  }

  /** `diagnostics` are for the current text. They are undefined if the tree check did not cover this file. */
  setTreeResult(diagnostics: readonly Diagnostic[] | undefined): void {
    const fileDiagnostics = this.#fileResult?.diagnostics ?? []
    this.#treeResult = diagnostics && { version: this.text.version, diagnostics, fileDiagnostics }
  }

  /** Returns what to publish, or `undefined` if the client has it or the results are for an earlier version. */
  takeUpdate(): PublishDiagnosticsParams | undefined {
    const { uri, version } = this.text
    if (this.#fileResult?.version !== version) return undefined
    const diagnostics = selectDiagnostics(this.#fileResult, this.#treeResult)
    const hasByteOrderMark = this.text.getText().startsWith('\ufeff')
    const update = {
      uri,
      version,
      diagnostics: hasByteOrderMark ? diagnostics.map(skipByteOrderMark) : [...diagnostics],
    }
    const json = JSON.stringify(update)
    if (json === this.#publishedJson) return undefined
    this.#publishedJson = json
    return update
  }
}

function selectDiagnostics({ version, diagnostics }: CheckResult, tree: TreeResult | undefined): readonly Diagnostic[] {
  // A run skips a whole file for one syntax error.
  if (!tree || diagnostics.some(({ code }) => code === 'Unreadable')) return diagnostics
  if (tree.version === version && JSON.stringify(diagnostics) === JSON.stringify(tree.fileDiagnostics))
    return tree.diagnostics
  // What rendering has disproved would otherwise reappear with each keystroke.
  const getKey = ({ code, range }: Diagnostic): string => JSON.stringify([code, range.start])
  const confirmedKeys = new Set(tree.diagnostics.map(getKey))
  const disproved = tree.fileDiagnostics.filter((diagnostic) => !confirmedKeys.has(getKey(diagnostic)))
  const disprovedMessages = new Set(disproved.map(({ message }) => message))
  return diagnostics.filter(({ message }) => !disprovedMessages.has(message))
}
