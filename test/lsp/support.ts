import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Workspace } from '@crdkit/validate'
import type { Diagnostic } from 'vscode-languageserver'
import { CLI } from '../support/cli.ts'
import { LspClient, type ServerOptions } from '../support/lsp-client.ts'

export function startServer(workspaceDirectories: string[], options: Partial<ServerOptions> = {}): Promise<LspClient> {
  return LspClient.start({ args: [CLI, 'lsp', '--stdio'], workspaceDirectories, ...options })
}

export function toUri(...segments: string[]): string {
  return pathToFileURL(join(...segments)).href
}

export function listCodes(diagnostics: readonly Diagnostic[]): unknown[] {
  return diagnostics.map(({ code }) => code)
}

/** Waits until the diagnostics of `uri` have exactly `codes`. */
export function waitForCodes(client: LspClient, uri: string, ...codes: string[]): Promise<Diagnostic[]> {
  return client.waitForDiagnostics(uri, (diagnostics) => listCodes(diagnostics).join() === codes.join())
}

/** Returns what `validate .` reports in `file`, in the form of the protocol. */
export async function validateFile(rootDirectory: string, file: string): Promise<object[]> {
  const { diagnostics } = await new Workspace({ rootDirectory }).validate({ manifests: ['.'] })
  return diagnostics
    .filter((diagnostic) => diagnostic.file === file)
    .map(({ severity, reason, message, hint, range }) => {
      const [start, end] = [range?.start, range?.end].map(
        (position) => position && { line: position.line - 1, character: position.column - 1 },
      )
      const text = hint ? `${message}\n${hint}` : message
      return { severity: severity === 'error' ? 1 : 2, code: reason, message: text, range: { start, end } }
    })
}
