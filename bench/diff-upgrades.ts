// Generated upgrades for the benchmark of `diff`. Each makes `size` changes along one dimension.

type OpenApiSchema = Record<string, unknown>

/** Returns the CRDs before the upgrade, or after it if `isNew`. */
type UpgradeGenerator = (size: number, isNew: boolean) => object[]

function createCrd(spec: OpenApiSchema, kind = 'Widget', versionCount = 1): object {
  const plural = `${kind.toLowerCase()}s`
  const versions = Array.from({ length: versionCount }, (_, index) => ({
    name: `v${index + 1}`,
    served: true,
    storage: index === 0,
    schema: { openAPIV3Schema: { type: 'object', properties: { spec } } },
  }))
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.example.com` },
    spec: { group: 'example.com', scope: 'Namespaced', names: { kind, plural }, versions },
  }
}

function createNames(count: number, prefix = 'field'): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}${index}`)
}

/** Each field has its own description, so that no two are interned. */
function createObject(names: readonly string[], field: OpenApiSchema, keywords: OpenApiSchema = {}): OpenApiSchema {
  const properties = Object.fromEntries(names.map((name) => [name, { ...field, description: name }]))
  return { type: 'object', properties, ...keywords }
}

function createRules(rules: readonly string[]): OpenApiSchema {
  return { 'x-kubernetes-validations': rules.map((rule) => ({ rule })) }
}

const createString = (isNew: boolean): OpenApiSchema => ({ type: 'string', minLength: isNew ? 10 : 1 })
const getLimit = (isNew: boolean): number => (isNew ? 5 : 10)
const createInteger = (isNew: boolean): OpenApiSchema => ({
  type: 'integer',
  ...createRules([`self < ${getLimit(isNew)}`]),
})

/** The generators by name, each with the smaller of the two sizes that are timed. */
export const GENERATED_UPGRADES: Record<string, readonly [size: number, generate: UpgradeGenerator]> = {
  'tightened required fields': [
    200,
    (size, isNew) => [createCrd(createObject(createNames(size), createString(isNew), { required: createNames(size) }))],
  ],
  'tightened optional fields': [
    500,
    (size, isNew) => [createCrd(createObject(createNames(size), createString(isNew)))],
  ],
  'newly required fields': [
    200,
    (size, isNew) => [
      createCrd(createObject(createNames(size), { type: 'string' }, isNew ? { required: createNames(size) } : {})),
    ],
  ],
  'changed rules, one on each field': [
    500,
    (size, isNew) => [createCrd(createObject(createNames(size), createInteger(isNew)))],
  ],
  'changed rules on one object': [
    500,
    (size, isNew) => {
      const rules = createNames(size).map((name) => `!has(self.${name}) || self.${name} < ${getLimit(isNew)}`)
      return [createCrd(createObject(createNames(size), { type: 'integer' }, createRules(rules)))]
    },
  ],
  'changed CRDs': [
    100,
    (size, isNew) =>
      createNames(size, 'Widget').map((kind) => createCrd(createObject([kind], createInteger(isNew)), kind)),
  ],
  'changed versions': [30, (size, isNew) => [createCrd(createObject(['size'], createInteger(isNew)), 'Widget', size)]],
  'changed levels of nesting': [
    10,
    (size, isNew) => {
      const addLevel = (child: OpenApiSchema): OpenApiSchema => ({
        type: 'object',
        properties: { child, size: createInteger(isNew) },
      })
      return [createCrd(createNames(size).reduce(addLevel, { type: 'string' }))]
    },
  ],
  'enum members, of which half are removed': [
    2000,
    (size, isNew) => {
      const members = createNames(isNew ? size / 2 : size, 'member')
      return [createCrd(createObject(['mode'], { type: 'string', enum: members }))]
    },
  ],
}
