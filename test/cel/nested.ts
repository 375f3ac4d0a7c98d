// Random bounds for a schema, and random loops over nested lists and maps, for tests of the cost estimate.

import type { RandomSource } from '../support/arbitraries/random.ts'
import type { OpenApiSchema } from '../support/arbitraries.ts'

/** Returns a copy of `schema` in which most strings, lists and maps have a bound, and some fields are required. */
export function addRandomBounds(random: RandomSource, schema: OpenApiSchema): OpenApiSchema {
  const { type, properties, items, additionalProperties: values } = schema
  const copy = { ...schema }
  const addBounds = (inner: OpenApiSchema): OpenApiSchema => addRandomBounds(random, inner)
  if (items) copy.items = addBounds(items)
  if (typeof values === 'object') copy.additionalProperties = addBounds(values)
  if (properties) {
    copy.properties = Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, addBounds(field)]))
    copy.required ??= random.pickSubset(Object.keys(properties), 0, 3)
  }
  if (random.pickBoolean(0.1)) return copy
  if (type === 'string' || schema['x-kubernetes-int-or-string']) copy.maxLength = random.pickInteger(0, 300)
  if (items) copy.maxItems = random.pickInteger(0, 25)
  if (values) copy.maxProperties = random.pickInteger(0, 25)
  return copy
}

/**
 * Returns a schema with strings and a list, a map and an object of itself, `depth` levels deep, so that every path has
 * many siblings of other sizes.
 */
export function createNestedSchema(depth: number): OpenApiSchema {
  const text: OpenApiSchema = { type: 'string' }
  const leaves = {
    s: text,
    namespace: text,
    texts: { type: 'array', items: text },
    labels: { type: 'object', additionalProperties: text },
  } as const
  if (depth === 0) return { type: 'object', properties: leaves }
  const inner = createNestedSchema(depth - 1)
  const list = { type: 'array', items: inner } as const
  return {
    type: 'object',
    properties: { ...leaves, list, map: { type: 'object', additionalProperties: inner }, o: inner },
  }
}

/** An expression whose value has the schema `createNestedSchema(depth)`. */
type Nested = readonly [expression: string, depth: number]

/** Returns a boolean expression on the values in `scope`, inside up to three loops. */
export function generateLoops(random: RandomSource, scope: readonly Nested[]): string {
  const pickObject = (): Nested => {
    const [start, depth] = random.pick([...scope, scope.at(-1)!])
    if (depth === 0 || random.pickBoolean(0.6)) return [start, depth]
    const accessForms = ['#.o', '#.list[0]', '#.map[#.s]', '#.map.key', '#.?o.value()', 'dyn(#).o', '[#.o][0]']
    return [random.pick(accessForms).replaceAll('#', start), depth - 1]
  }
  const pickField = (forms: readonly string[]): string => random.pick(forms).replaceAll('#', pickObject()[0])
  const pickText = (): string =>
    pickField(['#.s', '#.s', '#.__namespace__', '#.namespace', '#.texts[0]', '#.labels[#.s]', "'ab'"])
  const texts = (): string =>
    pickField(['#.texts', '#.texts', '#.labels.map(k, k)', '#.texts.map(t, t + #.s)', '[#.s]'])

  const [parent, depth] = pickObject()
  if (depth > 0 && scope.length < 4 && random.pickBoolean(0.8)) {
    const name = `v${scope.length}`
    const loops = ['list.all(#, ', 'list.exists(#, ', 'list.exists_one(#, ', 'map.all(k, #, ', 'list.all(i, #, ']
    const loop = random.pick([...loops, 'list.filter(f, true).all(#, ']).replace('#', name)
    const body = random.generateArray(1, 2, () => generateLoops(random, [...scope, [name, depth - 1]]))
    return `${parent}.${loop}${body.join(' && ')})`
  }
  return random.pick([
    () => `${pickText()} == ${pickText()}`,
    () => `${pickText()}.contains(${pickText()} + ${pickText()})`,
    () => `${pickText()}.replace(${pickText()}, ${pickText()}).matches(${pickText()})`,
    () => `${pickText()} in ${texts()}`,
    () => `${texts()}.all(t, t.startsWith(${pickText()}) && ${pickText()}.endsWith(t))`,
    () => `${pickField(['#.labels'])}.all(k, l, k.contains(l) || ${pickText()}.endsWith(k))`,
    () => `${texts()}.join(${pickText()}).contains('a')`,
    () => `${texts()}.isSorted() && sets.contains(${texts()}, ${texts()})`,
    () => `${texts()}.sortBy(t, ${pickText()}).slice(1, size(${texts()})).all(t, t == ${pickText()})`,
  ])()
}
