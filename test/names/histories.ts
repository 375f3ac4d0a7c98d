// Random histories of a group's CRDs. They use few keys, kinds and shapes, so that names conflict and shapes merge and
// split.
import { type Json, list, map, object, string, strings } from '../generated/crds.ts'
import { createArbitrary, type RandomSource } from '../support/arbitraries/random.ts'

/** The schemas of one release by kind, and its `names` setting. */
export interface Snapshot {
  readonly schemas: Record<string, Json>
  readonly names: Record<string, string>
}

const KINDS = ['Widget', 'Gadget', 'WidgetPort', 'WidgetSpec', 'WidgetList', 'DefaultedWidget']
const KEYS = ['auth', 'web', 'webAuth', 'port', 'ports', 'spec', 'list', 'secretRef', 'tolerations', 'a.b []', '']
const TITLES = ['Port', 'Plan', 'WidgetAuth', 'Toleration']
const LEAVES = ['a', 'b', 'name', 'effect key operator tolerationSeconds value']
/** Copies double a schema, so one that has grown to this many fields gets no more. */
const MAX_FIELDS = 150

/** A field, as the `properties` that hold it and its key. */
interface FieldRef {
  readonly properties: Record<string, any>
  readonly key: string
  readonly path: string
}

function getObjectSchema(schema: any): any {
  const element = schema.items ?? schema.additionalProperties
  return element ? getObjectSchema(element) : schema
}

function listFields(schema: Json, path: string): FieldRef[] {
  const { properties = {} } = getObjectSchema(schema)
  return Object.keys(properties).flatMap((key) => {
    return [{ properties, key, path: `${path}.${key}` }, ...listFields(properties[key], `${path}.${key}`)]
  })
}

function listAllFields(schemas: Snapshot['schemas']): FieldRef[] {
  return Object.entries(schemas).flatMap(([kind, schema]) => listFields(schema, kind))
}

function generateSchema(random: RandomSource, depth: number): Json {
  const keys = depth > 0 ? random.pickSubset(KEYS, 0, 3) : []
  const fields = Object.fromEntries(keys.map((key) => [key, generateSchema(random, depth - 1)]))
  const schema = keys.length > 0 ? object(fields) : strings(random.pick(LEAVES))
  return random.pickBoolean(0.2) ? list(schema) : schema
}

function generateKindSchema(random: RandomSource): Json {
  return object({
    spec: generateSchema(random, 3),
    ...(random.pickBoolean(0.3) && { status: generateSchema(random, 1) }),
  })
}

function mutateSchemas(random: RandomSource, schemas: Snapshot['schemas']): void {
  const fields = listAllFields(schemas)
  const kind = random.pick(KINDS)
  if (fields.length === 0 || random.pickBoolean(0.1)) {
    if (schemas[kind] && Object.keys(schemas).length > 1) delete schemas[kind]
    else schemas[kind] = generateKindSchema(random)
    return
  }
  const { properties, key } = random.pick(fields)
  const field = properties[key]
  const other = random.pick(fields)
  const copy = fields.length < MAX_FIELDS ? structuredClone(other.properties[other.key]) : strings('a')
  const addField = (value: Json): void => {
    Object.assign(getObjectSchema(field).properties ?? {}, { [random.pick(KEYS)]: value })
  }
  const replaceField = (value: Json): void => {
    properties[key] = structuredClone(value)
  }
  random.pick([
    () => delete properties[key],
    () => delete properties[key],
    () => addField(generateSchema(random, 1)),
    () => addField(copy),
    () => addField(copy),
    () => addField({ ...string, default: 'x' }),
    () => replaceField(copy),
    () => replaceField(random.pick([string, map(string), list(field), map(field), field.items ?? field])),
    () => replaceField({ ...field, nullable: !field.nullable }),
    () => replaceField({ ...field, title: field.title ? undefined : random.pick(TITLES) }),
  ])()
}

export const historyArbitrary = createArbitrary((random): Snapshot[] => {
  const history: Snapshot[] = [{ schemas: { Widget: generateKindSchema(random) }, names: {} }]
  random.generateArray(2, 7, () => {
    // Reverting to an earlier release restores removed paths.
    const schemas = structuredClone((random.pickBoolean(0.15) ? random.pick(history) : history.at(-1)!).schemas)
    random.generateArray(1, 5, () => mutateSchemas(random, schemas))
    const objects = listAllFields(schemas).filter(
      ({ properties, key }) => Object.keys(getObjectSchema(properties[key]).properties ?? {}).length > 0,
    )
    const configuredFields = random.pickBoolean(0.2) ? random.pickSubset(objects, 1, 2) : []
    const names = Object.fromEntries(
      configuredFields.map(({ path }, index) => [path, `Chosen${history.length}x${index}`]),
    )
    history.push({ schemas: JSON.parse(JSON.stringify(schemas)), names })
  })
  return history
})
