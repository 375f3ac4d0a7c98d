import type { Diagnostic } from '@crdkit/validate'
import { escapeUnprintable } from '@crdkit/validate/internal/safe-text'
import { type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver'
import { createToken } from './cursor.ts'
import type { FeatureHost } from './host.ts'
import { moveEntry } from './move-entry.ts'
import { getRange } from './target.ts'
import { formatScalar } from './text.ts'

/** The `data` of a published diagnostic, which the client returns in a request for code actions. */
export type DiagnosticData = Pick<Diagnostic, 'replacement'>

/** The anchor and tag of a scalar. */
const PROPERTIES = /^(?:[&!]\S*\s+)*/

export function listQuickFixes(host: FeatureHost, { textDocument, context }: CodeActionParams): CodeAction[] {
  const document = host.getDocument(textDocument.uri)
  if (!document) return []
  return context.diagnostics.flatMap((diagnostic) => {
    const { replacement } = (diagnostic.data ?? {}) as DiagnosticData
    const source = document.getText(diagnostic.range)
    const scalar = source.replace(PROPERTIES, '')
    const token = createToken(document.offsetAt(diagnostic.range.end) - scalar.length, scalar)
    // The range has other text if the document has changed since, or if the value is an alias.
    if (replacement?.from !== token.text) return []
    const { to, parentKey } = replacement
    const edits =
      parentKey === undefined
        ? [{ range: getRange(document, token), newText: formatScalar(to, token.quote) }]
        : moveEntry(document, token, parentKey)
    if (edits.length === 0) return []
    return {
      title: escapeUnprintable(parentKey === undefined ? `Change to ${to}` : `Move under ${parentKey}`),
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnostic],
      isPreferred: true,
      edit: { changes: { [document.uri]: edits } },
    }
  })
}
