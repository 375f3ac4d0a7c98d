import { admit } from '@crdkit/runtime'
import { describe, expect, it } from 'vitest'
import { kindOf, parseCrd } from '../index.ts'
import { type CrdModel, compareVersionNames, describeKind, isImmutabilityRule } from '../model/index.ts'
import { dumpYaml, InputError, type Problem, readSource } from '../read/index.ts'
import { CrdError, collectCrds, parseCrdModel } from './index.ts'

const STRING = { type: 'string' }
const SPEC = 'spec.versions[0].schema.openAPIV3Schema.properties.spec'

const createObjectSchema = (properties: object, overrides: object = {}): object => ({
  type: 'object',
  properties,
  ...overrides,
})
const addRule = (schema: object, rule: string): object => ({ ...schema, 'x-kubernetes-validations': [{ rule }] })

function createVersion(name: string, spec: object, overrides: object = {}): object {
  return { name, served: true, storage: true, schema: { openAPIV3Schema: createObjectSchema({ spec }) }, ...overrides }
}

function createCrd(versions: object[], kind = 'Widget', plural = `${kind.toLowerCase()}s`): any {
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.example.com` },
    spec: { group: 'example.com', scope: 'Cluster', names: { kind, plural }, versions },
  }
}

const createSpecCrd = (spec: object, kind?: string): any => createCrd([createVersion('v1', spec)], kind)

function collectFromYaml(...crds: object[]): CrdModel[] {
  const texts = crds.map((crd) => dumpYaml(crd))
  return collectCrds(texts.flatMap((text, index) => readSource(`${index}.yaml`, text)))
}

function getDiagnostics(...crds: object[]): readonly Problem[] {
  try {
    collectFromYaml(...crds)
  } catch (error) {
    if (error instanceof InputError) return error.problems
    throw error
  }
  return []
}

describe('the model', () => {
  it("has the server's defaults, sorted properties, and versions by priority", () => {
    const old = createVersion('v1beta1', STRING, { storage: false, deprecated: true })
    const crd = parseCrdModel(
      createCrd([old, createVersion('v1', createObjectSchema({ b: STRING, a: { ...STRING, default: null } }))]),
    )
    expect(crd.names).toMatchObject({ singular: 'widget', listKind: 'WidgetList' })
    expect(crd.versions.map(({ deprecationWarning }) => deprecationWarning)).toEqual([
      undefined,
      'example.com/v1beta1 Widget is deprecated; use example.com/v1 Widget',
    ])
    const { properties } = crd.versions[0]!.schema.properties.get('spec')!
    expect([...properties.keys()]).toEqual(['a', 'b'])
    expect(properties.get('a')?.default).toBeUndefined()
  })

  it('orders versions as Kubernetes does', () => {
    const names = ['v10', 'v2', 'v1', 'v11beta2', 'v10beta3', 'v3beta1', 'v12alpha1', 'v11alpha2', 'foo1', 'foo10']
    expect(names.toReversed().sort(compareVersionNames)).toEqual(names)
  })

  it('recognises immutability', () => {
    const rules = ['self == oldSelf', ' (oldSelf==self)\n', 'self.a == oldSelf.a', 'self == oldSelf || true']
    expect(rules.map((rule) => isImmutabilityRule({ rule }))).toEqual([true, true, false, false])
  })

  it('interns equal nodes across CRDs, regardless of descriptions and keyword order', () => {
    const [gadget, widget] = collectFromYaml(
      createSpecCrd(createObjectSchema({ a: { type: 'string', pattern: '^a', maxLength: 3, description: 'One' } })),
      createSpecCrd(
        createObjectSchema({ a: { maxLength: 3, pattern: '^a', type: 'string', description: 'Two' } }),
        'Gadget',
      ),
    )
    const getSpecNode = (crd?: CrdModel): unknown => describeKind(crd!, 'v1').data.schema.properties?.spec
    expect(getSpecNode(gadget)).toBe(getSpecNode(widget))
  })

  it('does not intern nodes that are only similar', () => {
    const free = { 'x-kubernetes-preserve-unknown-fields': true }
    const branch = { minLength: 1 }
    const keywords = [{ items: STRING }, { additionalProperties: STRING }, { properties: { items: STRING } }]
    const branches = [{ allOf: [branch] }, { anyOf: [branch] }, { oneOf: [branch] }, { not: branch }]
    const values = [{ default: 1 }, { default: '1' }, { default: new Date(0) }, { default: new Date(1) }]
    const schemas = [...keywords, ...branches, ...values].map((overrides) =>
      createObjectSchema({ a: { ...free, ...overrides } }),
    )
    const { data } = describeKind(parseCrdModel(createSpecCrd(createObjectSchema({ ...schemas }))), 'v1')
    expect(new Set(Object.values(data.schema.properties!.spec!.properties!)).size).toBe(schemas.length)
  })

  it('names the formats and libraries that a kind needs', () => {
    const times = { type: 'array', items: { ...STRING, format: 'date-time' } }
    const schema = createObjectSchema({
      times,
      size: { type: 'integer', format: 'int32' },
      ip: addRule(STRING, 'isIP(self)'),
    })
    expect(describeKind(parseCrdModel(createSpecCrd(schema)), 'v1')).toMatchObject({
      formats: ['datetime'],
      celLibraries: ['ip'],
    })
    expect(describeKind(parseCrdModel(createSpecCrd(STRING)), 'v1')).toMatchObject({
      formats: [],
      celLibraries: undefined,
    })
  })

  it('lists the versions when asked for another', () => {
    expect(() => kindOf(parseCrd(createSpecCrd(STRING)), 'v2')).toThrow('has no version "v2"; it has v1')
  })

  it('calls onUnknownField for the unknown keys that the server detects', () => {
    const spec = createObjectSchema({ list: { type: 'array', items: { ...STRING, typo: 1 } } }, { requried: [] })
    const reported: unknown[] = []
    parseCrdModel(createSpecCrd(spec), {
      onUnknownField: (path, known) => reported.push([path.at(-1), known.includes('required')]),
    })
    expect(reported).toEqual([['requried', true]])
  })
})

describe('rejections', () => {
  it.each([
    [{ type: 'text' }, `${SPEC}.type: Unsupported value: "text"`, 'text'],
    [{ type: 'string', description: true }, `${SPEC}.description: must be a string, not the boolean true`, 'true'],
    [createObjectSchema({ a: { minimum: 1 } }), `${SPEC}.properties.a.type: Required value`, 'a:'],
    [{ type: 'string', pattern: '(?=a)' }, `${SPEC}.pattern: Invalid value: "(?=a)": must be a valid regular`, '(?=a)'],
    [
      createObjectSchema({ a: STRING }, { default: { b: 1 } }),
      `${SPEC}.default: Invalid value: "b": must not have`,
      'b: 1',
    ],
    [{ type: 'integer', maximum: 1, default: 2 }, `${SPEC}.default: Invalid value: 2: should be less than or`, '2'],
    [addRule({ ...STRING, default: 'a' }, 'self != oldSelf'), `${SPEC}.default: Invalid value`, 'a'],
  ])('locates the error in %j', (spec, message, text) => {
    const [diagnostic, ...others] = getDiagnostics(createSpecCrd(spec))
    expect(others).toEqual([])
    expect(diagnostic?.message.slice(0, message.length)).toBe(message)
    expect(diagnostic?.location?.lineText.slice(diagnostic.location.column - 1)).toBe(text)
  })

  it('ignores additionalProperties: false in a branch when it checks a default, as the server does', () => {
    const spec = (overrides: object): object => createObjectSchema({ a: STRING }, { default: { a: 'x' }, ...overrides })
    expect(getDiagnostics(createSpecCrd(spec({ allOf: [{ additionalProperties: false }] })))).toEqual([])
    expect(getDiagnostics(createSpecCrd(spec({ not: { additionalProperties: false } })))).toHaveLength(1)
  })

  it('drops the empty metadata of an embedded resource before it checks a default', () => {
    const resource = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a', selfLink: '' } }
    const embedded = createObjectSchema({ a: STRING }, { 'x-kubernetes-embedded-resource': true, default: resource })
    expect(getDiagnostics(createSpecCrd({ ...embedded, enum: [resource] }))).toHaveLength(1)
    expect(getDiagnostics(createSpecCrd({ ...embedded, enum: [{ ...resource, metadata: { name: 'a' } }] }))).toEqual([])
  })

  it('points into a rule', () => {
    const [diagnostic] = getDiagnostics(createSpecCrd(addRule(createObjectSchema({ a: STRING }), 'self.a == self.b')))
    expect(diagnostic?.message).toMatch(/validations\[0\]\.rule: .*'b'\n {2}\| self\.a == self\.b\n {2}\| {15}\^$/)
    expect(diagnostic?.location?.lineText.slice(diagnostic.location.column - 1)).toBe('.b')
    expect(diagnostic?.hint).toBeUndefined()
  })

  it('validates each copy of a schema at its own path', () => {
    const immutable = createObjectSchema({ a: addRule(STRING, 'self == oldSelf') })
    expect(
      getDiagnostics(createSpecCrd(createObjectSchema({ fine: immutable, list: { type: 'array', items: immutable } }))),
    ).toMatchObject([
      { message: expect.stringMatching(/list\.items\.properties\.a\.x-kubernetes-validations.*uncorrelatable/) },
    ])
    const named = createObjectSchema({ name: { ...STRING, default: 'a' } })
    const crd = createSpecCrd(STRING)
    crd.spec.versions[0].schema.openAPIV3Schema = createObjectSchema({ before: named, metadata: named })
    expect(() => parseCrd(crd)).toThrow(/metadata\.properties\.name\.default: Forbidden/)
  })

  it('gives a hint for v1beta1 and for a template that is valid YAML', () => {
    const crd = createSpecCrd(STRING)
    expect(getDiagnostics({ ...crd, apiVersion: 'apiextensions.k8s.io/v1beta1' })[0]?.message).toMatch(/v1beta1 since/)
    expect(getDiagnostics({ ...crd, metadata: { name: 'widgets.{{ .Values.group }}' } })[0]?.hint).toMatch(/template/)
  })

  it.each(['items', 'default'])('rejects a cycle through %s', (keyword) => {
    const spec: any = { type: 'array' }
    spec[keyword] = spec
    expect(() => parseCrd(createSpecCrd(spec))).toThrow(/cyclic/)
  })

  it.each([undefined, null, 'text', [], {}, { kind: 'CustomResourceDefinition' }])('rejects %j', (document) => {
    expect(() => parseCrd(document)).toThrow(CrdError)
  })
})

describe('a rule for a newer server', () => {
  const item = createObjectSchema({ a: addRule(STRING, 'self.isShiny()'), b: addRule(STRING, "self != 'x'") })
  const crd = createSpecCrd(createObjectSchema({ one: item, many: { type: 'array', items: item } }))

  it('is rejected with a hint that names the option', () => {
    expect(getDiagnostics(crd)[0]?.hint).toContain('--skip-unsupported-rules')
    expect(() => parseCrd(crd)).toThrow(/isShiny[\s\S]*skipUnsupportedRules/)
  })

  it('is named in the warnings of every validation when it is skipped, and the other rules run', () => {
    const kind = kindOf(parseCrd(crd, { skipUnsupportedRules: true }), 'v1')
    const object = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' } }
    expect(admit(kind, { ...object, spec: { one: { a: 'x', b: 'x' } } })).toMatchObject({
      issues: [{ field: 'spec.one.b' }],
      warnings: [expect.stringContaining('"self.isShiny()" on spec.many[*].a'), expect.stringContaining('spec.one.a')],
    })
  })

  it('is not confused with a type error', () => {
    expect(() => parseCrd(createSpecCrd(addRule(STRING, 'self > 1')), { skipUnsupportedRules: true })).toThrow(CrdError)
  })
})

describe('several CRDs', () => {
  const v1 = createSpecCrd(STRING)
  const v2 = createCrd([createVersion('v2', { type: 'integer' })])
  const both = createCrd([createVersion('v1', STRING, { storage: false }), createVersion('v2', { type: 'integer' })])

  it('collapses copies and merges versions, in any order, and skips other kinds', () => {
    const merged = collectFromYaml(both)
    expect(collectFromYaml(v1, v2, v1, { apiVersion: 'v1', kind: 'ConfigMap' })).toEqual(merged)
    expect(collectFromYaml(v2, both, v1)).toEqual(merged)
  })

  it.each([
    [createSpecCrd({ ...STRING, maxLength: 1 }), 'they differ in version v1, at schema.properties.spec.maxLength'],
    [{ ...v2, spec: { ...v2.spec, scope: 'Namespaced' } }, 'they differ in spec.scope'],
    [createCrd([createVersion('v1', STRING)], 'Widget', 'things'), 'both define the kind Widget'],
  ])('names both files of a conflict (%#)', (other, cause) => {
    expect(getDiagnostics(v1, other)).toMatchObject([
      { message: expect.stringContaining(`at 0.yaml:4: ${cause}`), location: { file: '1.yaml', line: 4 } },
    ])
  })
})
