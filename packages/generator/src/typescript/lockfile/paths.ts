// Formats the path of an occurrence for the lockfile, and resolves such a path in a later schema. A path is a kind and
// its fields, as in `Widget.spec.pools.ports[]`. Each trailing `[]` selects the elements of a list or map. Ancestors
// have no `[]`, so a path stays valid when a parent becomes a list.
import { EMPTY_SCHEMA, memoize, type Schema } from '@crdkit/schema/internal/model'
import { getReferencedType } from '../types/expression.ts'
import type { TypeExpression } from '../types/model.ts'
import { getPathKeys, type Occurrence, type OccurrenceField } from '../types/shapes.ts'

const ELEMENT_SUFFIX = '[]'

/** Returns the lockfile path of `occurrence`, such as `Widget.spec.ports[]`. */
export function formatLockfilePath(occurrence: Occurrence): string {
  return (
    [occurrence.kind, ...getPathKeys(occurrence).map(escapeKey)].join('.') +
    ELEMENT_SUFFIX.repeat(occurrence.elementDepth)
  )
}

/** Returns the last segment of an occurrence's lockfile path, such as `ports[]`. */
export function formatPathSegment({ key, elementDepth }: Occurrence): string {
  return escapeKey(key) + ELEMENT_SUFFIX.repeat(elementDepth)
}

/** Splits a path or a use into its parent and its last segment. */
export function splitLastSegment(path: string): [parent: string, segment: string] {
  const dot = path.lastIndexOf('.')
  return [path.slice(0, Math.max(dot, 0)), path.slice(dot + 1)]
}

export function stripElementSuffix(path: string): string {
  const start = path.indexOf(ELEMENT_SUFFIX)
  return start < 0 ? path : path.slice(0, start)
}

/** Returns `occurrence` if it is an object, or else the object that its lists and maps contain. */
export function findObjectOccurrence(occurrence: Occurrence | undefined): Occurrence | undefined {
  return !occurrence || Array.isArray(occurrence.content)
    ? occurrence
    : findObjectOccurrence(getReferencedType(occurrence.content))
}

/**
 * Resolves lockfile paths to occurrences. If a field exists but needs no declaration, as when an object became a map of
 * strings, it returns a placeholder: an occurrence that no type references, and that is declared as an alias.
 */
export class PathResolver {
  readonly #roots: ReadonlyMap<string, Occurrence>
  readonly #parents = new Map<string, Occurrence | undefined>()
  readonly #placeholders = new Set<Occurrence>()
  readonly #getFields = memoize(({ content }: Occurrence): ReadonlyMap<string, OccurrenceField> => {
    return new Map(Array.isArray(content) ? content.map((field) => [field.name, field]) : [])
  })

  constructor(occurrences: readonly Occurrence[]) {
    this.#roots = new Map(occurrences.filter(({ depth }) => depth === 0).map((root) => [root.kind, root]))
  }

  isPlaceholder(occurrence: Occurrence): boolean {
    return this.#placeholders.has(occurrence)
  }

  resolvePath(path: string): Occurrence | undefined {
    // The parent is cached, so that siblings resolve it once.
    const dot = path.lastIndexOf('.')
    if (dot < 0) return this.#roots.get(path)
    const parentPath = path.slice(0, dot)
    const parent = this.#parents.getOrInsertComputed(parentPath, () => this.#resolveFromRoot(parentPath))
    return this.resolveSegment(parent, path.slice(dot + 1))
  }

  #resolveFromRoot(path: string): Occurrence | undefined {
    const [kind = '', ...segments] = path.split('.')
    return segments.reduce(
      (occurrence: Occurrence | undefined, segment) => this.resolveSegment(occurrence, segment),
      this.#roots.get(kind),
    )
  }

  /**
   * Resolves `segment` in the object at `owner`. If `segment` has more `[]` than the field has levels, returns the
   * innermost.
   */
  resolveSegment(owner: Occurrence | undefined, segment: string): Occurrence | undefined {
    const parent = findObjectOccurrence(owner)
    const escaped = stripElementSuffix(segment)
    const field = parent && this.#getFields(parent).get(unescapeKey(escaped))
    if (!field) return undefined
    const targetDepth = (segment.length - escaped.length) / ELEMENT_SUFFIX.length
    let { type, schema = EMPTY_SCHEMA } = field
    for (let elementDepth = 0; ; elementDepth++) {
      const nonNullType = type.form === 'nullable' ? type.of : type
      const occurrence = nonNullType.form === 'named' ? nonNullType.type : undefined
      const content = occurrence?.content ?? nonNullType
      const element = schema.items ?? schema.additionalProperties
      if (elementDepth === targetDepth || !('of' in content) || typeof element !== 'object') {
        return occurrence ?? this.#createPlaceholder(parent, field.name, { elementDepth, schema, content: nonNullType })
      }
      type = content.of
      schema = element
    }
  }

  #createPlaceholder(parent: Occurrence, key: string, value: PlaceholderValue): Occurrence {
    const { kind, depth, order } = parent
    const hasDefaults = getReferencedType(value.content)?.hasDefaults ?? false
    // Negative, because the ids of real shapes start at zero.
    const shape = -1 - this.#placeholders.size
    const occurrence: Occurrence = {
      kind,
      parent,
      key,
      depth: depth + 1,
      order,
      open: false,
      shapeId: shape,
      hasDefaults,
      ...value,
    }
    this.#placeholders.add(occurrence)
    return occurrence
  }
}

interface PlaceholderValue {
  readonly elementDepth: number
  readonly schema: Schema
  readonly content: TypeExpression<Occurrence>
}

/** Escapes the characters of `key` that are lockfile syntax, such as dots, brackets, spaces and line breaks. */
function escapeKey(key: string): string {
  return key.replace(/[^\w$@/:*+-]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

function unescapeKey(text: string): string {
  if (!text.includes('\\')) return text
  return text.replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
}
