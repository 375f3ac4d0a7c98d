import type { JsonObject } from '@crdkit/runtime'

/**
 * The JSON Schema for a part of a CRD's schema. It accepts every value that the server accepts. Unless `isExact` is
 * true it also accepts others, so it cannot be negated.
 */
export interface Translation {
  readonly json: JsonObject
  readonly isExact: boolean
}

export const ACCEPT_ALL: Translation = createExact({})
export const REJECT_ALL: Translation = createExact({ not: {} })
/** The translation of a check that JSON Schema cannot express. */
export const UNTRANSLATABLE: Translation = createInexact({})

export function createExact(json: JsonObject): Translation {
  return { json, isExact: true }
}

export function createInexact(json: JsonObject): Translation {
  return { json, isExact: false }
}

/** Returns `json` as a translation that is exact only if all of `parts` are. */
export function deriveTranslation(parts: readonly Translation[], json: JsonObject): Translation {
  return { json, isExact: parts.every(({ isExact }) => isExact) }
}

/** Returns the conjunction of `parts`. A part whose keywords collide with an earlier one's is nested under `allOf`. */
export function mergeTranslations(...parts: readonly (Translation | undefined)[]): Translation {
  const definedParts = parts.filter((part) => part !== undefined)
  const merged: JsonObject = {}
  const conflicting: JsonObject[] = []
  for (const { json } of definedParts) {
    if (Object.keys(json).some((keyword) => keyword === 'allOf' || keyword in merged)) conflicting.push(json)
    else Object.assign(merged, json)
  }
  return deriveTranslation(definedParts, conflicting.length > 0 ? { ...merged, allOf: conflicting } : merged)
}

export function isEmptyTranslation({ json }: Translation): boolean {
  return Object.keys(json).length === 0
}
