// Completion, hover, go to definition and quick fixes. Each loads on its first request, after the first diagnostics.
import type { Connection, ServerCapabilities } from 'vscode-languageserver'
import type { FeatureHost } from './host.ts'

export type { FeatureHost } from './host.ts'
export type { DiagnosticData } from './quick-fixes.ts'

export const FEATURE_CAPABILITIES: ServerCapabilities = {
  completionProvider: { triggerCharacters: [' ', '"'] },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: ['quickfix'] },
}

export function registerFeatures(connection: Connection, host: FeatureHost): void {
  connection.onCompletion(async (params) => (await import('./completion.ts')).listCompletions(host, params))
  connection.onHover(async (params) => (await import('./hover.ts')).getHover(host, params))
  connection.onDefinition(async (params) => (await import('./definition.ts')).findDefinition(host, params))
  connection.onCodeAction(async (params) => (await import('./quick-fixes.ts')).listQuickFixes(host, params))
}
