import { formatLabelSelector } from '@crdkit/runtime/internal'
import { assertExactNumbers } from '../connection/request-body.ts'
import type { Selectors } from '../types/options.ts'

/** Formats the selectors as query parameters. A selector that matches everything becomes `undefined`. */
export function buildSelectorQuery({ labelSelector, fieldSelector }: Selectors): {
  labelSelector: string | undefined
  fieldSelector: string | undefined
} {
  const labels = typeof labelSelector === 'object' ? formatLabelSelector(labelSelector) : labelSelector
  const fields = typeof fieldSelector === 'object' ? formatFieldSelector(fieldSelector) : fieldSelector
  // The server skips empty terms, so "," and " " select everything too.
  const omitIfEmpty = (text: string | undefined): string | undefined => (/[^\s,]/.test(text ?? '') ? text : undefined)
  return { labelSelector: omitIfEmpty(labels), fieldSelector: omitIfEmpty(fields) }
}

function formatFieldSelector(fields: Record<string, string | number | bigint | boolean>): string {
  assertExactNumbers(fields)
  const escapeTerm = (text: unknown): string => String(text).replace(/[\\,=]/g, '\\$&')
  return Object.entries(fields)
    .map(([path, value]) => `${escapeTerm(path)}=${escapeTerm(value)}`)
    .join(',')
}
