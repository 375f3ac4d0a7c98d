// Some checks test whether a schema has any keyword outside an allowed set. The server can count an empty list as set,
// and the model omits it, so these functions read the raw schema.

import type { Schema } from '../../model/schema.ts'
import { isKeyword } from '../decode/schema.ts'

const SET_EVEN_IF_EMPTY = new Set(['default', 'items'])

/** Returns the keywords of `rawSchema` that the server keeps when it decodes it. */
export function listRawKeywords(rawSchema: unknown): string[] {
  const isSet = ([name, value]: [string, unknown]): boolean =>
    value !== null && value !== undefined && (SET_EVEN_IF_EMPTY.has(name) || (value !== false && value !== ''))
  return Object.entries(rawSchema ?? {})
    .filter(isSet)
    .map(([name]) => name)
    .filter(isKeyword)
}

/** Returns the subset of {@link listRawKeywords} that remains in the server's structural schema. */
export function listStructuralKeywords(schema: Schema, rawSchema: unknown): string[] {
  const isKept = (name: string): boolean => {
    if (name === 'items') return schema.items !== undefined
    if (['enum', 'allOf', 'anyOf', 'oneOf'].includes(name)) return name in schema.checks
    return !['example', 'externalDocs', 'patternProperties', 'definitions'].includes(name)
  }
  const kept = listRawKeywords(rawSchema).filter(isKept)
  return schema.additionalProperties === false ? [...kept, 'additionalProperties'] : kept
}
