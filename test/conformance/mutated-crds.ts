// Random CRDs that are a few mutations away from a valid one, so that the server rejects about half of them.
import * as fc from 'fast-check'

type Json = any
type Edits = Record<string, Json[]>

const STRING = { type: 'string' }
const INT_OR_STRING = [{ type: 'integer' }, STRING]
const RESOURCE = { apiVersion: 'v1', kind: 'Pod' }
const WRONG_TYPES = [null, '', 'x', 0, 1.5, true, false, [], {}, [null], [1], ['a'], [{}], { a: null }]

function createValidCrd(): Json {
  const item = { type: 'object', required: ['a'], properties: { a: STRING, b: { type: 'integer' } } }
  const meta = { name: STRING, labels: { type: 'object', additionalProperties: STRING } }
  const spec = {
    a: STRING,
    b: { type: 'integer' },
    number: { type: 'number' },
    port: { 'x-kubernetes-int-or-string': true },
    any: { 'x-kubernetes-preserve-unknown-fields': true },
    list: { type: 'array', maxItems: 5, items: item },
    keyed: { type: 'array', items: item, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['a'] },
    set: { type: 'array', items: STRING, 'x-kubernetes-list-type': 'set' },
    map: { type: 'object', maxProperties: 5, additionalProperties: item },
    choice: { ...item, oneOf: [{ required: ['a'] }, { properties: { b: { minimum: 1 } } }] },
    template: {
      type: 'object',
      'x-kubernetes-embedded-resource': true,
      properties: { kind: STRING, metadata: { type: 'object', properties: meta }, a: STRING },
    },
  }
  const metadata = { type: 'object', properties: { name: STRING } }
  const version = {
    name: 'v1',
    served: true,
    storage: true,
    schema: {
      openAPIV3Schema: {
        type: 'object',
        properties: { kind: STRING, metadata, spec: { type: 'object', properties: spec } },
      },
    },
    subresources: { status: {}, scale: { specReplicasPath: '.spec.b', statusReplicasPath: '.status.b' } },
    additionalPrinterColumns: [{ name: 'A', type: 'string', jsonPath: '.spec.a' }],
    // No selectable fields: with those, the server drops the connection if the schema is missing or has a `$ref`.
  }
  const clientConfig = { service: { name: 'a', namespace: 'b' } }
  const crd = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [version],
      conversion: { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } },
    },
  }
  // A JSON round trip, so that no two fields share an object.
  return JSON.parse(JSON.stringify(crd))
}

const VALUES = [
  ...['a', 'A_', '', '2024-01-01', '1.2.3.4', 0, 1, -1, 2.5, 3e9, 1e39, 1e19, true, false, null],
  ...[[], ['a', 'a'], [1], [null], [{ a: 'x' }], [{ a: 'x', c: 1 }], [{}]],
  ...[{}, { a: 'x' }, { a: null }, { a: 'x', b: null }, { a: 'x', c: 1 }, { k: { a: 'x' } }, { k: {} }, { port: true }],
  ...[{ name: 'a/b' }, { name: 'a' }, { name: 1 }, { labels: { '!': '' } }, { '!': 'x' }, { b: 3e9 }],
  ...[RESOURCE, { ...RESOURCE, kind: '' }, { ...RESOURCE, metadata: { c: 1 } }, { ...RESOURCE, metadata: { name: 1 } }],
  ...[{ template: RESOURCE }, { template: {} }, { ...RESOURCE, spec: {} }],
]
const BRANCHES = [
  ...[{}, STRING, { required: ['a'] }, { minimum: 1 }, { nullable: true }, { default: 1 }, { description: 'x' }],
  ...[{ properties: { a: {} } }, { properties: { c: {} } }, { properties: { metadata: {} } }, { items: {} }],
  ...[
    { properties: { spec: { properties: { c: {} } } } },
    { properties: { spec: { properties: { set: { items: {} } } } } },
  ],
  ...[{ additionalProperties: false }, { additionalProperties: true }, { anyOf: INT_OR_STRING }, { format: 'int32' }],
  ...[{ not: { properties: { c: {} } } }, { pattern: '(' }, { 'x-kubernetes-validations': [{ rule: 'true' }] }],
]
const RULES = [
  ...['true', 'false', 'self == oldSelf', 'self != oldSelf', 'has(self.a)', 'self > 0', "self == 'a'", '', 'self.'].map(
    (rule) => ({ rule }),
  ),
  ...[
    { rule: 'has(self.metadata.name)' },
    { rule: "self.kind == 'Pod'" },
    { rule: 'oldSelf.hasValue()', optionalOldSelf: true },
  ],
  ...[
    { reason: '' },
    { fieldPath: '.a' },
    { message: ' ' },
    { optionalOldSelf: false },
    { messageExpression: '1' },
  ].map((keys) => ({ rule: 'true', ...keys })),
]
const FORMATS = ['int32', 'int64', 'float', 'double', 'date', 'ipv4', 'password', 'k8s-short-name', 'other', 'uint32']

const SCHEMA_EDITS: Edits = {
  type: ['string', 'integer', 'number', 'boolean', 'object', 'array', 'null', undefined],
  default: VALUES,
  enum: VALUES.map((value) => [value]),
  format: FORMATS,
  nullable: [true],
  description: ['x'],
  example: [1],
  externalDocs: [{ url: 'x' }, { url: 1 }],
  required: [['a'], ['c']],
  pattern: ['^a', '(', '(?=a)'],
  minimum: [1, 0.5, -3e9],
  maximum: [1, 1.5, 3e9, 1e19, 1e39],
  multipleOf: [2, 0, -1, 0.5, 3e9],
  exclusiveMaximum: [true],
  maxLength: [0, -1],
  minItems: [1],
  minProperties: [0, 2],
  uniqueItems: [true],
  properties: [{ a: STRING }, { metadata: STRING }, { apiVersion: { type: 'integer' } }, undefined],
  additionalProperties: [true, false, STRING, { type: 'string', default: 1 }, undefined],
  items: [STRING, [STRING], { type: 'object' }, { type: 'object', 'x-kubernetes-map-type': 'atomic' }, undefined],
  allOf: BRANCHES.map((branch) => [branch]),
  anyOf: [
    INT_OR_STRING,
    INT_OR_STRING.toReversed(),
    [{ type: 'integer', required: [] }, STRING],
    [{ type: 'integer', enum: [] }, STRING],
  ],
  oneOf: BRANCHES.map((branch) => [branch, {}]),
  not: BRANCHES,
  ...Object.fromEntries(
    ['id', '$ref', '$schema', 'definitions', 'dependencies', 'patternProperties', 'additionalItems'].map((key) => [
      key,
      ['', {}],
    ]),
  ),
  'x-kubernetes-int-or-string': [true, undefined],
  'x-kubernetes-preserve-unknown-fields': [true, undefined],
  'x-kubernetes-embedded-resource': [true],
  'x-kubernetes-list-type': ['atomic', 'set', 'map', undefined],
  'x-kubernetes-list-map-keys': [['a'], ['b'], ['a', 'a'], ['c']],
  'x-kubernetes-map-type': ['atomic', 'granular'],
  'x-kubernetes-validations': RULES.map((rule) => [rule]),
}

const NAMES = ['a', 'A', 'a-', '1a', 'a.b', 'Widget', 'widgets', 'K', 'a'.repeat(60), 'a'.repeat(64), undefined]
const PATHS = ['.', '.spec', '.spec.', '.spec.b', '.status.a', 'spec.a', '.spec.number', '.spec.port', '.spec.map.k.a']
const MORE_PATHS = [
  '.metadata.name',
  '.kind',
  '.spec.list.a',
  ".spec['a']",
  '.spec..a',
  '.spec.map...a',
  '.spec.map.[.a',
]
const URLS = [
  'https://a',
  'http://a',
  'https://a/b?',
  'https://a?b',
  'https://a#b',
  'https://@a',
  'https:///a',
  'https://a:b',
]
const VERSION = ['spec', 'versions', 0]
const WEBHOOK = ['spec', 'conversion', 'webhook']

/** Edits outside the schema, with the path of the object that they apply to. */
const OTHER_EDITS: [(string | number)[], Edits][] = [
  [
    [],
    {
      status: [
        { storedVersions: ['v9'] },
        { conditions: [{ lastTransitionTime: 'x' }] },
        { acceptedNames: { kind: '!' } },
      ],
    },
  ],
  [
    ['metadata'],
    {
      name: NAMES,
      generateName: NAMES,
      namespace: NAMES,
      generation: [-1],
      labels: [{ a: '!' }],
      finalizers: [['a'], ['a/b'], ['!']],
    },
  ],
  [
    ['spec'],
    {
      scope: ['Cluster', 'cluster'],
      group: NAMES,
      preserveUnknownFields: [true],
      conversion: [{ strategy: 'None' }],
      versions: [[]],
    },
  ],
  [
    ['spec', 'names'],
    { kind: NAMES, listKind: NAMES, singular: NAMES, shortNames: NAMES.map((name) => [name]), categories: [['A']] },
  ],
  [
    VERSION,
    {
      name: NAMES,
      served: [false],
      storage: [false],
      deprecated: [true],
      deprecationWarning: ['a', 'a\n', 'é'.repeat(129)],
    },
  ],
  [
    VERSION,
    {
      subresources: [undefined],
      schema: [{}],
      selectableFields: [...PATHS, ...MORE_PATHS].map((jsonPath) => [{ jsonPath: '.spec.b' }, { jsonPath }]),
    },
  ],
  [[...VERSION, 'subresources'], { status: [undefined], scale: [undefined] }],
  [
    [...VERSION, 'subresources', 'scale'],
    { specReplicasPath: PATHS, statusReplicasPath: PATHS, labelSelectorPath: PATHS },
  ],
  [
    [...VERSION, 'additionalPrinterColumns', 0],
    { name: NAMES, type: ['date', 'object'], format: FORMATS, jsonPath: PATHS, priority: [-1, 3e9] },
  ],
  [['spec', 'conversion'], { strategy: ['None', 'none'], webhook: [undefined] }],
  [
    WEBHOOK,
    { conversionReviewVersions: [['v2'], ['v1', 'v1'], ['v1beta1', 'V']], clientConfig: URLS.map((url) => ({ url })) },
  ],
  [[...WEBHOOK, 'clientConfig'], { url: URLS, caBundle: ['Cg==', 'Cg', 'C\ng==', [256]] }],
  [
    [...WEBHOOK, 'clientConfig', 'service'],
    { name: NAMES, port: [1, 65536], path: ['/', '//', '/a/', 'a', '/A', '/a//b'] },
  ],
]

function listSchemas(schema: Json): Json[] {
  if (typeof schema !== 'object' || schema === null || Array.isArray(schema)) return []
  const branches = Array.isArray(schema.oneOf) ? schema.oneOf : []
  const children = [...Object.values(schema.properties ?? {}), schema.items, schema.additionalProperties, ...branches]
  return [schema, ...children.flatMap(listSchemas)]
}

/** A CRD, and a description of each mutation. */
export interface MutatedCrd {
  readonly crd: Json
  readonly edits: string[]
}

/** Returns `count` mutated CRDs. The same `seed` reproduces them. */
export async function generateMutatedCrds(count: number, seed: number): Promise<MutatedCrd[]> {
  const randomNumbers = fc.array(fc.noBias(fc.nat(1e9)), { minLength: 40, maxLength: 40 })
  const samples = await fc.sample(randomNumbers, { numRuns: count, seed })
  return samples.map((numbers) => mutateCrd((choices) => choices[numbers.pop()! % choices.length]))
}

function mutateCrd(pick: (choices: Json[]) => Json): MutatedCrd {
  const crd = createValidCrd()
  const schemas = listSchemas(crd.spec.versions[0].schema.openAPIV3Schema)
  const edits: string[] = []
  const edit = (target: Json, choices: Edits, key = pick(Object.keys(choices))): void => {
    const value = pick(pick([...Array(5).fill(choices[key]), WRONG_TYPES]))
    edits.push(`${key}: ${JSON.stringify(value)} in ${JSON.stringify(target).slice(0, 150)}`)
    target[key] = structuredClone(value)
  }
  const schema = pick(schemas)
  const kind = pick(['other', 'keywords', 'keywords', 'default'])
  edits.push(`schema ${schemas.indexOf(schema)}`)
  if (kind === 'other') {
    const [path, choices] = pick(OTHER_EDITS)
    edit(
      path.reduce((value: Json, segment: string) => value[segment], crd),
      choices,
    )
    return { crd, edits }
  }
  if (pick([true, false])) delete crd.spec.versions[0].subresources
  if (kind === 'default') {
    edit(schema, SCHEMA_EDITS, 'default')
    edit(
      pick(listSchemas(schema).slice(0, 2)),
      SCHEMA_EDITS,
      pick(['format', 'format', 'enum', 'maximum', 'multipleOf', 'nullable', 'x-kubernetes-validations']),
    )
  }
  for (let remaining = kind === 'default' ? pick([0, 0, 1]) : pick([1, 1, 2]); remaining > 0; remaining--)
    edit(schema, SCHEMA_EDITS)
  return { crd: JSON.parse(JSON.stringify(crd)), edits }
}
