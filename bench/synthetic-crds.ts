// CRDs that grow in one dimension, for the benchmarks of growth.

type Schema = Record<string, unknown>

export interface SyntheticInput {
  /** The smaller of the two sizes that are compared. */
  readonly size: number
  createCrds(size: number): object[]
}

const createObject = (properties: Record<string, Schema>): Schema => ({ type: 'object', properties })
const createString = (index: number): Schema => ({
  type: 'string',
  maxLength: 10 + index,
  description: `Field ${index}.`,
})

function createFields(count: number, createField: (index: number) => Schema, prefix = 'field'): Record<string, Schema> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index}`, createField(index)]))
}

function createCrd(kind: string, spec: Schema): object {
  const plural = `${kind.toLowerCase()}s`
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.example.com` },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: createObject({ spec }) } }],
    },
  }
}

/** An object that differs for each `index`, with a list, a default and a rule. */
function createSection(index: number): Schema {
  return {
    ...createObject({
      name: createString(index),
      size: { type: 'integer', default: 1 },
      tags: { type: 'array', maxItems: 8, items: createString(0) },
    }),
    'x-kubernetes-validations': [{ rule: `self.size <= ${index + 1}` }],
  }
}

function createChain(depth: number, offset: number): Schema {
  const fields = { ...createFields(4, createString), section: createSection(offset + depth) }
  return depth === 0
    ? createObject(fields)
    : { ...createObject({ ...fields, child: createChain(depth - 1, offset) }), required: ['child'] }
}

/** By the unit of their size. */
export const SYNTHETIC_INPUTS: Record<string, SyntheticInput> = {
  'CRDs in one group': {
    size: 100,
    createCrds: (size) =>
      Array.from({ length: size }, (_, index) =>
        createCrd(`Widget${index}`, createObject({ shared: createSection(0), own: createSection(index) })),
      ),
  },
  'fields of one object': {
    size: 200,
    createCrds(size) {
      const fields = createFields(size, createSection)
      return [createCrd('Widget', { ...createObject(fields), required: Object.keys(fields) })]
    },
  },
  'levels of nesting': {
    size: 20,
    createCrds: (size) =>
      ['Widget', 'Gadget', 'Gizmo'].map((kind, index) => createCrd(kind, createChain(size, index * size))),
  },
  'different types with one name': {
    size: 200,
    // Punctuation is not part of a type's name, so all these keys and titles compete for the same one.
    createCrds(size) {
      const fields = Array.from({ length: size }, (_, index) => [
        `port${index.toString(2).replaceAll('0', '_').replaceAll('1', '-')}`,
        createObject({ config: { ...createSection(index), title: 'Config' }, options: createSection(size + index) }),
      ])
      return [createCrd('Widget', createObject(Object.fromEntries(fields)))]
    },
  },
}
