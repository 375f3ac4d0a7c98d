import type { SchemaNode } from '@crdkit/runtime/internal'
import { getOwn } from '@crdkit/runtime/internal'

/** One segment of a field path: a field name, a map key or a list index. */
export interface FieldPathSegment {
  readonly key: string | number
  readonly isField: boolean
}

/** Formats `segments` as the server does: `spec.ports[0]`, and `labels[app]` for a map. */
export function formatSegments(segments: readonly FieldPathSegment[]): string {
  return segments
    .map(({ key, isField }, index) => (isField && key !== '' ? `${index ? '.' : ''}${key}` : `[${key}]`))
    .join('')
}

const SEGMENT = /\.('.*?(?<!\\)'|[.[\]]|[^.[\]]+)|\['(.*?)(?<!\\)'\]/sy

/** Parses a rule's `fieldPath`, such as `.a['b.c']`. Returns undefined unless the path exists in the schema `start`. */
export function parseFieldPath(text: string, start: SchemaNode): FieldPathSegment[] | undefined {
  const segments: FieldPathSegment[] = []
  let node: SchemaNode | boolean | undefined = start
  for (SEGMENT.lastIndex = 0; SEGMENT.lastIndex < text.length;) {
    const [, name, quoted] = SEGMENT.exec(text) ?? []
    const key = quoted === undefined ? name : unquote(quoted)
    if (key === undefined || typeof node !== 'object') return undefined
    const isField: boolean = Object.keys(node.properties ?? {}).length > 0
    node = isField ? getOwn(node.properties, key) : node.additionalProperties
    segments.push({ key, isField })
  }
  return node === undefined ? undefined : segments
}

function unquote(text: string): string | undefined {
  let isValid = true
  const key = text.replace(/\\(.)/g, (_, letter: string) => {
    const character = "\x07\b\f\n\r\t\v'\\"["abfnrtv'\\".indexOf(letter)]
    isValid &&= character !== undefined
    return character ?? ''
  })
  return isValid ? key : undefined
}
