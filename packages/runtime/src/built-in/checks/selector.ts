// The paths with which a check selects values, such as `containers|initContainers[].env[].name`.
import { isObject } from '../../json/values.ts'
import type { SchemaNode } from '../../model/descriptor.ts'
import { getSchemaPlan } from '../../schema/plan.ts'
import { createChildContext, type FieldContext, getChildValue, listChildSegments } from './field-context.ts'

/** Alternative field names, `[]` for every item or map value, or `[key]` for every map key. */
type SelectorSegment = readonly string[] | '[]' | '[key]'

export type Selector = readonly SelectorSegment[]

const KEY: SchemaNode = { type: 'string' }

export function parseSelector(text = ''): Selector {
  const segments = text.match(/\[\]|\[key\]|[^.[]+/g) ?? []
  return segments.map((segment) => (segment === '[]' || segment === '[key]' ? segment : segment.split('|')))
}

/** Returns the fields that `selector` matches under `start` and that have a new or an old value. */
export function selectFields(start: FieldContext, selector: Selector): FieldContext[] {
  const matches: FieldContext[] = []
  addMatches(start, selector, 0, matches)
  return matches
}

/** Adds what the segments of `selector` from `depth` on match under `context` to `matches`. */
function addMatches(context: FieldContext, selector: Selector, depth: number, matches: FieldContext[]): void {
  const { value, old } = context
  if (depth === selector.length) {
    matches.push(context)
    return
  }
  const segment = selector[depth] as SelectorSegment
  if (segment === '[key]') {
    for (const key of listChildSegments(value))
      addMatches(
        { plan: getSchemaPlan(KEY), value: key, old: undefined, segment: key, parent: context },
        selector,
        depth + 1,
        matches,
      )
    return
  }
  for (const child of segment === '[]' ? listElementSegments(context) : segment) {
    const childValue = getChildValue(value, child)
    if ((childValue ?? getChildValue(old, child)) !== undefined)
      addMatches(createChildContext(context, child, childValue), selector, depth + 1, matches)
  }
}

/** Returns the indexes of a list or the keys of a map. The old map's keys are included, so that a removal is detected. */
function listElementSegments({ value, old }: FieldContext): Iterable<string | number> {
  const segments = listChildSegments(value)
  return isObject(old) ? new Set([...segments, ...Object.keys(old)]) : segments
}

/** Returns the schema nodes that `selector` matches, with undefined for each path that the schema lacks. */
export function selectNodes(start: SchemaNode, selector: Selector): (SchemaNode | undefined)[] {
  let nodes: (SchemaNode | undefined)[] = [start]
  for (const segment of selector)
    nodes = nodes.flatMap((node) => (node ? selectChildNodes(node, segment) : [undefined]))
  return nodes
}

function selectChildNodes(node: SchemaNode, segment: SelectorSegment): (SchemaNode | undefined)[] {
  if (typeof segment !== 'string') return segment.map((field) => getSchemaPlan(node).getField(field)?.node)
  const values = typeof node.additionalProperties === 'object' ? node.additionalProperties : undefined
  return segment === '[]' ? [node.items ?? values] : [values && KEY]
}
