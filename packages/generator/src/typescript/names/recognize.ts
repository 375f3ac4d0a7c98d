import type { Schema } from '@crdkit/schema/internal/model'
import type { Occurrence } from '../types/shapes.ts'
import { KUBERNETES_TYPES } from './kubernetes-types.ts'

const TYPES = KUBERNETES_TYPES.map(([name, fields, keys, parent], rank) => {
  const listed = fields.split(' ')
  return {
    name,
    rank,
    essential: listed.filter((field) => /\w$/.test(field)).map((field) => field.split('.')),
    possible: listed.includes('...') ? undefined : new Set(listed.map((field) => field.replace(/[.?].*/, ''))),
    keys: keys?.split(' '),
    parent,
  }
})

/** A schema need only be compared with the types whose first field it has. */
const TYPES_BY_FIELD = Map.groupBy(TYPES, ({ essential }) => essential[0]?.[0])

/**
 * Returns a function that returns the name of the Kubernetes type that `schema` copies at an occurrence, if any. The
 * result depends only on the key and the parent's fields, so a field of a repeated shape has one type everywhere.
 */
export function createTypeRecognizer(schema: Schema): (occurrence: Occurrence) => string | undefined {
  const fields = [...schema.properties.keys()]
  const matches: typeof TYPES = []
  for (const field of fields) {
    for (const type of TYPES_BY_FIELD.get(field) ?? []) {
      const { essential, possible } = type
      if (possible && !fields.every((fieldName) => possible.has(fieldName))) continue
      if (essential.every((path) => hasFieldPath(schema, path))) matches.push(type)
    }
  }
  matches.sort((a, b) => a.rank - b.rank)
  return (occurrence) =>
    matches.find(
      ({ keys, parent }) =>
        (!keys || keys.some((key) => matchesKey(key, occurrence.key))) &&
        (!parent || occurrence.parent?.schema.properties.has(parent)),
    )?.name
}

function hasFieldPath({ properties }: Schema, path: readonly string[]): boolean {
  const field = properties.get(path[0] ?? '')
  return field !== undefined && (path.length === 1 || hasFieldPath(field, path.slice(1)))
}

function matchesKey(pattern: string, key: string): boolean {
  return pattern.startsWith('*') ? key.endsWith(pattern.slice(1)) : key === pattern
}
