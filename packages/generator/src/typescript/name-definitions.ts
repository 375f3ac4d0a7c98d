// Builds the declarations of built-in kinds. The OpenAPI names their types, so each is declared once, in its own
// module.
import { formatApiVersion } from '@crdkit/runtime/internal'
import type { CrdModel, CrdVersion } from '@crdkit/schema/internal/model'
import {
  type ApiPackage,
  collectTypeDefinitions,
  EMPTY_SCHEMA,
  getPackageDirectory,
  type Schema,
  type TypeDefinition,
} from '@crdkit/schema/internal/model'
import { nameKinds, toTypeName } from './names/kind-names.ts'
import { NameTable } from './names/name-table.ts'
import { splitWords } from './names/words.ts'
import { getReferencedType, getScalarType, isDefaultedField } from './types/expression.ts'
import type { ApiTypes, Field, KindNames, KindTypes, NamedType, TypeBody, TypeExpression } from './types/model.ts'

export interface BuiltInKind {
  readonly crd: CrdModel
  readonly version: CrdVersion
  readonly apiPackage: ApiPackage
}

/** Types reference each other, so each is completed after all types exist. */
type Draft = { -readonly [Key in keyof NamedType]: NamedType[Key] }

/** The runtime declares these for every kind. */
const RUNTIME_TYPES: ReadonlyMap<string, 'ObjectMeta' | 'ListMeta'> = new Map([
  ['io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta', 'ObjectMeta'],
  ['io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta', 'ListMeta'],
])

const RESOURCE_FIELDS = ['apiVersion', 'kind', 'metadata']

/** Returns the built-in kinds among the versions in `served`. */
export function filterBuiltInKinds(served: readonly Pick<BuiltInKind, 'crd' | 'version'>[]): BuiltInKind[] {
  return served.flatMap(({ crd, version }): BuiltInKind[] =>
    version.builtIn ? [{ crd, version, apiPackage: version.builtIn.apiPackage }] : [],
  )
}

/**
 * Returns a module for each group and version of `kinds`, and for each other one that declares a type that they use.
 */
export function nameDefinitions(kinds: readonly BuiltInKind[]): ApiTypes[] {
  const types = createFieldTypeDrafts(kinds)
  const roots = new Map(
    kinds.map((kind) => [kind, createDraft(getRootDefinition(kind), kind.apiPackage, [kind.crd.names.kind])]),
  )
  for (const [{ schema }, type] of types)
    type.body = { ...createObjectBody(createFields(schema, types)), asAlias: true }
  for (const [kind, type] of roots) type.body = createObjectBody(createRootFields(kind, types))
  const defaultedTypes = findDefaultedTypes([...types.values(), ...roots.values()])

  const definitions = [...collectTypeDefinitions(kinds.map(({ version }) => version.schema))]
  const apiPackages = [
    ...kinds.map((kind) => kind.apiPackage),
    ...definitions.map((definition) => definition.apiPackage),
  ]
  const kindsByDirectory = Map.groupBy(roots, ([{ apiPackage }]) => getPackageDirectory(apiPackage))
  const typesByDirectory = Map.groupBy(types.values(), ({ directory }) => directory)
  return [...Map.groupBy(apiPackages, getPackageDirectory)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([directory, [apiPackage]]) => {
      return {
        ...apiPackage,
        ...nameModule(kindsByDirectory.get(directory) ?? [], typesByDirectory.get(directory) ?? [], defaultedTypes),
      }
    })
}

function getRootDefinition({ version }: BuiltInKind): TypeDefinition {
  return version.schema.definition as TypeDefinition
}

/** Returns a draft type for each struct that is the type of a field of `kinds`. */
function createFieldTypeDrafts(kinds: readonly BuiltInKind[]): Map<TypeDefinition, Draft> {
  const kindLabels = new Map<TypeDefinition, string[]>()
  for (const kind of kinds) {
    const getLabel = createKindLabeler(kind)
    const fields = [...kind.version.schema.properties].filter(([name]) => !RESOURCE_FIELDS.includes(name))
    const schemas = fields.map(([, schema]) => schema)
    for (const definition of collectTypeDefinitions(schemas, ({ id }) => !RUNTIME_TYPES.has(id))) {
      kindLabels.getOrInsert(definition, []).push(getLabel(definition))
    }
  }
  const sorted = [...kindLabels].sort(([a], [b]) => (a.id < b.id ? -1 : 1))
  return new Map(
    sorted.map(([definition, labels]) => [definition, createDraft(definition, definition.apiPackage, labels)]),
  )
}

/**
 * Returns a function that labels the kind in a struct's `kinds`. A struct that belongs to another module, or is
 * reachable from one, must not be in the kind's own file, so its label is `<directory>/<Kind>`, which matches no file.
 */
export function createKindLabeler({ crd, version, apiPackage }: BuiltInKind): (definition: TypeDefinition) => string {
  const directory = getPackageDirectory(apiPackage)
  const external = [...collectTypeDefinitions([version.schema])].filter(
    (definition) => getPackageDirectory(definition.apiPackage) !== directory,
  )
  const externallyReachable = collectTypeDefinitions(external.map(({ schema }) => schema))
  return (definition) => (externallyReachable.has(definition) ? `${directory}/${crd.names.kind}` : crd.names.kind)
}

/** Returns the Go name of a struct, converted to a valid type name. */
export function getGoTypeName({ id }: TypeDefinition): string {
  const name = id.slice(id.lastIndexOf('.') + 1)
  return /^[A-Z][A-Za-z\d]*$/.test(name)
    ? name
    : splitWords(name)
        .join('')
        .replace(/^(?![A-Z])/, 'Type')
}

function createDraft(definition: TypeDefinition, apiPackage: ApiPackage, kinds: readonly string[]): Draft {
  const { schema, link } = definition
  const name = getGoTypeName(definition)
  // In an embedded object, `apiVersion`, `kind` and `metadata` are optional, so it needs a separate type.
  const isEmbedded = RESOURCE_FIELDS.every((field) => schema.properties.has(field))
  return {
    name: isEmbedded ? `Embedded${name}` : name,
    defaultedName: undefined,
    body: createObjectBody([]),
    description: schema.description?.trim(),
    path: name,
    schema,
    kinds,
    directory: getPackageDirectory(apiPackage),
    link,
  }
}

function createObjectBody(fields: readonly Field[]): Extract<TypeBody, { form: 'object' }> {
  return { form: 'object', fields, open: false }
}

function createFields({ properties, checks }: Schema, types: ReadonlyMap<TypeDefinition, NamedType>): Field[] {
  return [...properties].map(([name, schema]): Field => {
    const { description, zeroFilled, definition } = schema
    const type = createTypeExpression(schema, types)
    return {
      name,
      type: schema.nullable ? { form: 'nullable', of: type } : type,
      required: checks.required?.includes(name) === true && schema.default === undefined,
      // The runtime documents the fields of its own types.
      schema: definition && type.form === 'runtime' ? { ...EMPTY_SCHEMA, description, zeroFilled } : schema,
      descriptions: description ? [{ text: description, appliesTo: [] }] : [],
    }
  })
}

function createRootFields({ crd, version }: BuiltInKind, types: ReadonlyMap<TypeDefinition, NamedType>): Field[] {
  const { schema } = version
  const createResourceField = (name: string, type: TypeExpression): Field => {
    const text = schema.properties.get(name)?.description
    return { name, type, required: true, schema: undefined, descriptions: text ? [{ text, appliesTo: [] }] : [] }
  }
  const properties = new Map([...schema.properties].filter(([name]) => !RESOURCE_FIELDS.includes(name)))
  return [
    createResourceField('apiVersion', {
      form: 'enum',
      values: [formatApiVersion({ group: crd.group, version: version.name })],
    }),
    createResourceField('kind', { form: 'enum', values: [crd.names.kind] }),
    createResourceField('metadata', { form: 'runtime', name: 'ObjectMeta' }),
    ...createFields({ ...schema, properties }, types),
  ]
}

function createTypeExpression(schema: Schema, types: ReadonlyMap<TypeDefinition, NamedType>): TypeExpression {
  const { definition, items, additionalProperties: values, extensions } = schema
  const name = definition && RUNTIME_TYPES.get(definition.id)
  if (name) return { form: 'runtime', name }
  if (definition) return { form: 'named', type: types.get(definition) as NamedType }
  if (items) return { form: 'array', of: createTypeExpression(items, types) }
  if (typeof values === 'object') return { form: 'map', of: createTypeExpression(values, types) }
  if (schema.type !== 'object') return getScalarType(schema)
  return { form: 'map', of: { form: 'keyword', name: extensions.preserveUnknownFields ? 'unknown' : 'never' } }
}

/** Returns the `types` that defaulting changes: those with a defaulted field, and those that contain one of them. */
function findDefaultedTypes(types: readonly NamedType[]): Set<NamedType> {
  const fields = types.flatMap((owner) =>
    owner.body.form === 'object' ? owner.body.fields.map((field) => ({ owner, field })) : [],
  )
  const uses = Map.groupBy(fields, ({ field }) => getReferencedType(field.type))
  const defaultedTypes = new Set(fields.filter(({ field }) => isDefaultedField(field)).map(({ owner }) => owner))
  for (const type of defaultedTypes) for (const { owner } of uses.get(type) ?? []) defaultedTypes.add(owner)
  return defaultedTypes
}

/**
 * Assigns the names of one module. A Go type name takes precedence over `<Kind>Spec` and `<Kind>Status`:
 * `PodTemplateSpec` is the Go type of that name, although a PodTemplate has no `spec`.
 */
function nameModule(
  roots: readonly (readonly [BuiltInKind, Draft])[],
  types: readonly Draft[],
  defaultedTypes: ReadonlySet<NamedType>,
): Pick<ApiTypes, 'kinds' | 'types'> {
  const specAndStatusTypes = new Set<NamedType | undefined>(
    roots.flatMap(([{ crd }, root]) =>
      SPEC_AND_STATUS.map(([field, suffix]) => {
        const fieldType = getNamedType(getFieldType(root, field))
        return fieldType?.directory === root.directory && fieldType?.name === toTypeName(crd.names.kind) + suffix
          ? fieldType
          : undefined
      }),
    ),
  )
  const others = types.filter((type) => !specAndStatusTypes.has(type))
  const kindTypeNames = new Set(roots.map(([{ crd }]) => toTypeName(crd.names.kind)))
  const table = new NameTable()
  for (const type of others) type.name = table.reserve(kindTypeNames.has(type.name) ? `${type.name}_` : type.name)
  const kindNames = nameKinds(
    roots.map(([{ crd }]) => crd.names),
    table,
  )
  for (const type of others) if (defaultedTypes.has(type)) type.defaultedName = table.reserve(`Defaulted${type.name}`)

  const aliases: NamedType[] = []
  const kinds = roots.map(([{ crd, version }, type]): KindTypes => {
    const names = kindNames.get(crd.names.kind) as KindNames
    const setNames = (draft: Draft, name: string, defaultedName: string): Draft =>
      Object.assign(draft, { name, defaultedName: defaultedTypes.has(draft) ? defaultedName : undefined })
    const [spec, status] = SPEC_AND_STATUS.map(([field, suffix]) => {
      const fieldType = getFieldType(type, field)
      const [name, defaultedName] = [names[field], names[`defaulted${suffix}`]]
      if (!fieldType) return undefined
      if (fieldType.form === 'named' && specAndStatusTypes.delete(fieldType.type))
        return setNames(fieldType.type, name, defaultedName)
      const referencedType = getReferencedType(fieldType)
      aliases.push({
        ...type,
        name,
        defaultedName: referencedType && defaultedTypes.has(referencedType) ? defaultedName : undefined,
        body: { form: 'alias', type: fieldType },
        description: undefined,
        schema: version.schema.properties.get(field) as Schema,
        link: undefined,
      })
      return aliases.at(-1)
    })
    return { crd, version, names, type: setNames(type, names.type, names.defaulted), spec, status }
  })
  return { kinds, types: [...roots.map(([, type]) => type), ...aliases, ...types] }
}

const SPEC_AND_STATUS = [
  ['spec', 'Spec'],
  ['status', 'Status'],
] as const

function getFieldType({ body }: NamedType, name: string): TypeExpression | undefined {
  return body.form === 'object' ? body.fields.find((field) => field.name === name)?.type : undefined
}

function getNamedType(type: TypeExpression | undefined): NamedType | undefined {
  return type?.form === 'named' ? type.type : undefined
}
