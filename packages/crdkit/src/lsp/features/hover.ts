import type { Hover, HoverParams } from 'vscode-languageserver'
import { describeField, formatDetails, formatSignature } from '../../explain/describe-field.ts'
import type { FeatureHost } from './host.ts'
import { findTarget, getRange, getTokenField } from './target.ts'
import { createLiteralContent } from './text.ts'

export async function getHover(host: FeatureHost, params: HoverParams): Promise<Hover | undefined> {
  const target = await findTarget(host, params)
  const field = target && getTokenField(target)
  if (!target?.kind || !field) return undefined
  const { apiVersion, scope, source, referenceUrl, deprecationWarning } = target.kind
  const description = describeField(field)
  const kindLines = [`${apiVersion}, ${scope}, from ${source}`, referenceUrl ?? [], deprecationWarning ?? []].flat()
  const details = formatDetails(description)
  const lines = [
    formatSignature(description),
    ...(field.schemaPath.length === 0 ? kindLines : []),
    ...(details.length > 0 ? ['', ...details] : []),
  ]
  return {
    contents: createLiteralContent(lines, host.getClientCapabilities().textDocument?.hover?.contentFormat),
    range: getRange(target.document, target.cursor.token),
  }
}
