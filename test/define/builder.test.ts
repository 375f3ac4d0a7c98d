import { DeploymentKind } from '@crdkit/kubernetes/apps/v1'
import { admit, kindOf, parseCrd } from 'crdkit'
import { type AnySchema, defineCrd, k8s, s } from 'crdkit/define'
import { describe, expect, it } from 'vitest'
import { getCompileErrors } from '../generated/compiler.ts'
import { createTempDirectory } from '../support/files.ts'
import { defineWidget, SITE_MODULE } from './support.ts'

/** Returns a function that validates a Widget's `spec`, and returns the issues as `field: message`. */
function createValidator(schema: AnySchema) {
  const kind = kindOf(parseCrd(defineWidget({ spec: schema })), 'v1')
  const createWidget = (spec: unknown) => {
    return { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a', resourceVersion: '1' }, spec }
  }
  return (spec: unknown, oldSpec?: unknown): string[] => {
    const widget = createWidget(spec)
    const result = oldSpec
      ? admit(kind, widget, { old: createWidget(oldSpec) })
      : admit(kind, { ...widget, metadata: { name: 'a' } })
    return result.ok ? [] : result.issues.map(({ field, message }) => `${field}: ${message}`)
  }
}

describe('defineCrd', () => {
  it('returns plain data with several versions, and omits zero values', () => {
    const crd = defineCrd({
      group: 'example.com',
      kind: 'Widget',
      plural: 'widgets',
      scope: 'Cluster',
      shortNames: [],
      labels: { team: 'a' },
      conversion: { strategy: 'None' },
      versions: {
        v1alpha1: { schema: s.object({}, { preserveUnknownFields: true }), served: false, deprecated: 'Use v1' },
        v1: {
          storage: true,
          spec: s.object({ count: s.integer({ default: 0, nullable: false, minimum: 0 }), tier: s.string() }),
          status: s.object({ count: s.integer().optional() }),
          scale: { specReplicasPath: '.spec.count', statusReplicasPath: '.status.count' },
          printerColumns: [{ name: 'Tier', type: 'string', jsonPath: '.spec.tier', priority: 0 }],
          selectableFields: ['.spec.tier'],
        },
      },
    })
    const count = { type: 'integer', default: 0, minimum: 0 }
    const properties = {
      apiVersion: { type: 'string' },
      kind: { type: 'string' },
      metadata: { type: 'object' },
      spec: { type: 'object', required: ['tier'], properties: { count, tier: { type: 'string' } } },
      status: { type: 'object', properties: { count: { type: 'integer' } } },
    }
    expect(crd.metadata).toStrictEqual({ name: 'widgets.example.com', labels: { team: 'a' } })
    expect(crd.spec).toStrictEqual({
      group: 'example.com',
      names: { kind: 'Widget', plural: 'widgets' },
      scope: 'Cluster',
      conversion: { strategy: 'None' },
      versions: [
        {
          ...{ name: 'v1alpha1', served: false, storage: false, deprecated: true, deprecationWarning: 'Use v1' },
          schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
        },
        {
          ...{ name: 'v1', served: true, storage: true, selectableFields: [{ jsonPath: '.spec.tier' }] },
          subresources: { status: {}, scale: { specReplicasPath: '.spec.count', statusReplicasPath: '.status.count' } },
          additionalPrinterColumns: [{ name: 'Tier', type: 'string', jsonPath: '.spec.tier' }],
          schema: { openAPIV3Schema: { type: 'object', required: ['spec'], properties } },
        },
      ],
    })
  })
})

describe('rules that options stand for', () => {
  it('ties the fields of a union to its discriminator, also in an unbounded list', () => {
    const path = s.string()
    const storage = s.union('type', { S3: { bucket: s.string(), path: path.optional() }, Disk: { path }, None: {} })
    const validate = createValidator(s.object({ stores: s.array(storage) }))
    expect(validate({ stores: [{ type: 'S3', bucket: 'b' }, { type: 'Disk', path: '/' }, { type: 'None' }] })).toEqual(
      [],
    )
    expect(validate({ stores: [{ type: 'Disk', bucket: 'b' }] })).toEqual([
      'spec.stores[0].bucket: Forbidden: may be set only if type is S3',
      'spec.stores[0].path: Required value: must be set if type is Disk',
    ])
  })

  it('rejects changing, adding and removing an immutable field', () => {
    const spec = s.object({ 'zone.name': s.string({ immutable: true }).optional(), size: s.integer().optional() })
    const validate = createValidator(spec)
    expect(validate({ 'zone.name': 'a', size: 1 }, { 'zone.name': 'a' })).toEqual([])
    expect(validate({ 'zone.name': 'b' }, { 'zone.name': 'a' })).toEqual([expect.stringContaining('is immutable')])
    expect(validate({ 'zone.name': 'a' }, {})).toEqual([expect.stringContaining('cannot be added or removed')])
    expect(validate({}, { 'zone.name': 'a' })).toEqual([expect.stringContaining('cannot be added or removed')])
    expect(createValidator(spec.omit('zone.name'))({ size: 1 }, {})).toEqual([])
    expect(createValidator(spec.at('size', { immutable: true }))({ size: 1 }, {})).toHaveLength(1)
  })

  it.each([
    ['exactlyOneOf', [1, 0, 1]],
    ['atMostOneOf', [0, 0, 1]],
    ['atLeastOneOf', [1, 0, 0]],
  ])('%s counts the fields that are set', (option, issueCounts) => {
    const field = s.string().optional()
    const validate = createValidator(s.object({ namespace: field, 'a-b': field }, { [option]: ['namespace', 'a-b'] }))
    const specs = [{}, { namespace: '' }, { namespace: '', 'a-b': '' }]
    expect(specs.map((spec) => validate(spec).length)).toEqual(issueCounts)
  })
})

describe('composition', () => {
  it('unrolls recursion to its depth', () => {
    const validate = createValidator(s.recursive(2, (self) => s.object({ name: s.string(), next: self.optional() })))
    expect(validate({ name: 'a', next: { name: 'b', next: { name: 3 } } })).toEqual([])
    expect(validate({ name: 'a', next: { name: 2 } })).toEqual([expect.stringContaining('spec.next.name')])
  })

  it('sets options inside a built-in type, and leaves the type unchanged', () => {
    const template = k8s.podTemplateSpec().at('spec.containers', { maxItems: 1 })
    const pod = { spec: { containers: [{ name: 'a' }, { name: 'b' }] } }
    expect(createValidator(template)(pod)).toEqual([expect.stringContaining('spec.spec.containers: Too many')])
    expect(createValidator(k8s.podTemplateSpec())(pod)).toEqual([])
  })

  it('embeds a part of another kind, with its rules and patterns', () => {
    const port = s.object({ name: s.string({ pattern: '^p' }) }, { rules: [{ rule: "self.name != 'pp'" }] })
    const other: any = s.from(kindOf(parseCrd(defineWidget({ spec: s.object({ ports: s.array(port) }) })), 'v1'))
    expect(other.get('spec.ports[]').toJSON()).toEqual(port.toJSON())
    expect(s.from(DeploymentKind).get('spec.template').toJSON()).toEqual(k8s.podTemplateSpec().toJSON())
  })
})

const NAMES = "group: 'example.com', kind: 'A', plural: 'as', scope: 'Cluster'"

/** Source that both the compiler and the builder reject, with a part of the builder's message. */
const INVALID_CALLS = [
  ['s.string({ maxLenght: 3 })', 'has no option "maxLenght"'],
  ["s.string({ default: 'a', maxLenght: 3 })", 'has no option "maxLenght"'],
  ['s.integer({ maxLength: 3 })', 'type integer has no option "maxLength"'],
  ["s.integer({ minimum: '3' })", 'minimum of a schema of type integer must be a finite number, not "3"'],
  ['s.string({ pattern: /a/ })', 'must be a string'],
  ["s.integer({ default: '1' })", 'default must be of type integer, not "1"'],
  ["s.enum(['A', 'B'], { default: 'C' })", 'default must be one of "A", "B", not "C"'],
  ['s.array(s.string(), { default: [1] })', 'default[0] must be of type string'],
  ['s.map(s.string(), { default: { a: 1 } })', 'default.a must be of type string'],
  ['s.object({ a: s.string() }, { default: {} })', 'default lacks the required field "a"'],
  ["s.object({ a: s.string() }, { default: { a: '', b: 1 } })", 'default has the unknown field "b"'],
  ["s.array(s.object({ name: s.string() }), { listMapKeys: ['nmae'] })", 'unknown field "nmae"'],
  ["s.array(s.string(), { listType: 'sets' })", 'must be one of atomic, set, map'],
  ["s.object({ a: s.string().optional() }, { exactlyOneOf: ['a', 'b'] })", 'unknown field "b"'],
  ["s.object({}, { rules: [{ rule: 'true', mesage: '' }] })", 'a rule has no option "mesage"'],
  ['s.object({ a: s.string })', 'a must be a schema'],
  ["s.union('type', { A: { a: s.string() }, C: {} }, { default: { type: 'B' } })", 'default.type must be one of "A"'],
  ['k8s.podTemplateSpec({ descripton: "" })', 'has no option "descripton"'],
  ["k8s.podSpec().at('containers[].imag', {})", 'no field "imag"'],
  ["k8s.podSpec().at('containers[].image', { maxItems: 1 })", 'has no option "maxItems"'],
  ["k8s.container().pick('imag')", 'no field "imag"'],
  ["s.from(DeploymentKind).get('spec.stratgy')", 'no field "stratgy"'],
  [`defineCrd({ ${NAMES}, shortnames: [], versions: {} })`, 'defineCrd has no option "shortnames"'],
  [`defineCrd({ ${NAMES} })`, 'defineCrd needs the option versions'],
  [`defineCrd({ ${NAMES}, versions: { v1: { storge: true } } })`, 'version v1 has no option "storge"'],
  [
    `defineCrd({ ${NAMES}, versions: { v1: { printerColumns: [{ name: 'A', type: 'text', jsonPath: '.a' }] } } })`,
    'type of a printer column must be one of',
  ],
] as const

const VALID_CALLS = `
const port = s.object({ name: s.string(), number: s.integer({ default: 80 }), tls: s.boolean().optional() })
export const value: Infer<typeof port> = { name: 'web' }
s.array(port, { listMapKeys: ['name', 'number'], default: [{ name: 'web' }] })
s.object({ port: port.with({ default: { name: 'a' } }), tags: s.map(s.string(), { default: {} }) }, { default: {} })
s.union('type', { A: { a: s.string() }, B: {} }, { default: { type: 'A', a: '' } })
s.integer({ maximum: 9223372036854775807n })
k8s.podSpec().at('containers[].image', { maxLength: 9 }).at('nodeSelector[]', { maxLength: 9 }).omit('volumes')
k8s.container().pick('name').extend({ weight: s.integer() }).with({ default: { name: 'a', weight: 1 } })
s.from(DeploymentKind).get('spec.strategy').with({ default: { type: 'Recreate' } })
k8s.conditions({ maxItems: 8 })
k8s.quantity({ default: '1Gi' })
`

describe('invalid options', () => {
  it.each(INVALID_CALLS)('%s throws', (source, message) => {
    const call = new Function('s', 'k8s', 'defineCrd', 'DeploymentKind', source)
    expect(() => call(s, k8s, defineCrd, DeploymentKind)).toThrow(message)
  })

  it('are compile errors, and valid ones are not', () => {
    const imports = "import { DeploymentKind } from '@crdkit/kubernetes/apps/v1'; import { k8s, s, "
    const errors = getCompileErrors(
      createTempDirectory({
        'site.crd.ts': SITE_MODULE,
        'valid.ts': `${imports} type Infer } from 'crdkit/define'${VALID_CALLS}`,
        'invalid.ts': [`${imports} defineCrd } from 'crdkit/define'`, ...INVALID_CALLS.map(([source]) => source)].join(
          '\n',
        ),
      }),
    )
    expect(errors.filter((error) => !error.startsWith('invalid.ts'))).toEqual([])
    const compilingCalls = INVALID_CALLS.filter(
      (_, index) => !errors.some((error) => error.startsWith(`invalid.ts(${index + 2},`)),
    )
    expect(compilingCalls).toEqual([])
  })

  it('rejects a default in a field that only some variants have', () => {
    expect(() => s.union('type', { A: { a: s.string({ default: '' }) }, B: {} })).toThrow('cannot have a default')
  })
})
