// The behaviour of `admit` that the recorded server responses in test/conformance do not cover.
import { describe, expect, it } from 'vitest'
import {
  admitSpec,
  anything,
  createWidget,
  createWidgetKind,
  expectAccepted,
  expectRejected,
  integer,
  string,
  structSchema,
} from '../../../../test/support/widget.ts'
import type { RuleRequest, SchemaNode } from '../model/descriptor.ts'
import { admit } from './admit.ts'

const kind = createWidgetKind(
  structSchema({ size: { type: 'integer', maximum: 9 }, tags: { type: 'array', items: string, default: ['a'] } }),
)
const system = { uid: 'u1', resourceVersion: '7', generation: 2, creationTimestamp: '2024-01-01T00:00:00Z' }
const stored = createWidget(
  { size: 1, tags: [] },
  { metadata: { name: 'w', namespace: 'n', ...system }, status: { phase: 'Ready' } },
)

function listContainers(value: unknown): object[] {
  return typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(listContainers)] : []
}

describe('a create', () => {
  it('drops status and the metadata that the server owns', () => {
    const value = expectAccepted(admit(kind, stored))
    expect(value).toStrictEqual(createWidget({ size: 1, tags: [] }, { metadata: { name: 'w', namespace: 'n' } }))
  })

  it('leaves the name to the server if there is only generateName', () => {
    const metadata = { generateName: 'w-' }
    expect(expectAccepted(admit(kind, createWidget({}, { metadata }))).metadata).toStrictEqual(metadata)
  })
})

describe('an update', () => {
  it('gives an object that can be sent, with what the server keeps of the old one', () => {
    const next = createWidget(
      { size: 2 },
      { metadata: { name: 'w', resourceVersion: '6' }, status: { phase: 'Failed' } },
    )
    const { metadata, status } = expectAccepted(admit(kind, next, { old: stored }))
    expect(metadata).toStrictEqual({ name: 'w', ...system, resourceVersion: '6', generation: 3 })
    expect(status).toStrictEqual({ phase: 'Ready' })
  })

  it('needs no resourceVersion, and keeps the generation if only metadata changes', () => {
    const { metadata } = expectAccepted(admit(kind, createWidget(stored.spec), { old: stored }))
    expect([metadata.resourceVersion, metadata.generation]).toEqual([undefined, 2])
  })

  it('of status takes nothing else from the object', () => {
    const next = createWidget({ size: 99 }, { status: { phase: 'Failed' } })
    const value = expectAccepted(admit(kind, next, { old: stored, subresource: 'status' }))
    expect(value).toStrictEqual({ ...stored, status: { phase: 'Failed' } })
  })

  it('of status is rejected without the subresource', () => {
    const plain = createWidgetKind(anything, { subresources: {} })
    expect(expectRejected(admit(plain, stored, { old: stored, subresource: 'status' }))).toMatchObject([
      { reason: 'NotFound' },
    ])
  })

  it.each([
    ['name', 'BadRequest'],
    ['namespace', 'BadRequest'],
    ['uid', 'Conflict'],
  ])('of an object with another %s is rejected', (key, reason) => {
    const next = { ...stored, metadata: { ...stored.metadata, [key]: 'other' } }
    expect(expectRejected(admit(kind, next, { old: stored }))).toMatchObject([{ reason, path: ['metadata', key] }])
  })

  it('reports that it is the old object that cannot be decoded', () => {
    expect(expectRejected(admit(kind, stored, { old: [] }))[0]?.message).toMatch(/^in the old object: /)
  })
})

describe('a stored object', () => {
  it('keeps its metadata and status', () => {
    expect(expectAccepted(admit(kind, stored, { stored: true }))).toStrictEqual(stored)
  })

  it('has its status checked', () => {
    const result = admit(kind, { ...stored, status: { phase: 'Odd' } }, { stored: true })
    expect(expectRejected(result)).toMatchObject([{ reason: 'FieldValueNotSupported', field: 'status.phase' }])
  })

  it('is marked as such for the rules', () => {
    const requests: RuleRequest[] = []
    const rules = (request: RuleRequest) => {
      requests.push(request)
      return { issues: [], warnings: [] }
    }
    for (const options of [{ stored: true }, {}]) admit(createWidgetKind(anything, { rules }), stored, options)
    expect(requests.map((request) => request.stored)).toEqual([true, false])
  })
})

it.each([
  { subresource: 'status' },
  { stored: true, old: stored },
  { subresource: 'scale', old: stored },
  { unknownFields: 'ignore' },
])('throws for invalid or conflicting options: %#', (options) =>
  expect(() => admit(kind, stored, options as object)).toThrow(TypeError),
)

describe('unknown fields', () => {
  const object = createWidget({ szie: 1, size: 10 }, { metadata: { name: 'w', label: {} } })

  it('are issues, ahead of the others', () => {
    expect(expectRejected(admit(kind, object))).toEqual([
      {
        reason: 'BadRequest',
        field: 'metadata.label',
        message: 'unknown field "metadata.label"',
        path: ['metadata', 'label'],
      },
      { reason: 'BadRequest', field: 'spec.szie', message: 'unknown field "spec.szie"', path: ['spec', 'szie'] },
      expect.objectContaining({ field: 'spec.size' }),
    ])
  })

  it('are pruned with a warning on request', () => {
    const result = admit(kind, createWidget({ szie: 1 }), { unknownFields: 'warn' })
    expect(result).toEqual({ ok: true, value: createWidget({ tags: ['a'] }), warnings: ['unknown field "spec.szie"'] })
  })
})

it.each([
  [undefined, []],
  [null, []],
  ['text', []],
  [[], []],
  [{}, ['kind']],
  [createWidget({}, { kind: 1 }), ['kind']],
  [createWidget({}, { apiVersion: 'example.com/v2' }), ['apiVersion']],
  [createWidget({}, { metadata: { labels: { a: 1 } } }), ['metadata', 'labels', 'a']],
  [createWidget({}, { metadata: { creationTimestamp: 'today' } }), ['metadata', 'creationTimestamp']],
])('reports the 400 as an issue for %j', (object, path) => {
  expect(expectRejected(admit(kind, object))).toMatchObject([{ reason: 'BadRequest', path }])
})

it('gives the exact path where the field is imprecise', () => {
  const schema = structSchema({ 'a.b': { type: 'array', items: { type: 'integer', not: { minimum: 0 } } } })
  const object = createWidget({ 'a.b': [-1, 1] }, { metadata: { name: 'w', labels: { good: '-' } } })
  expect(expectRejected(admit(createWidgetKind(schema), object))).toMatchObject([
    { field: 'metadata.labels', path: ['metadata', 'labels', 'good'] },
    { field: '<nil>', path: ['spec', 'a.b', 1] },
  ])
})

it('repeats the deprecation and the skipped rules in every result', () => {
  const old = createWidgetKind(integer, { deprecationWarning: 'deprecated', skippedRules: ['skipped:\nrule'] })
  for (const object of [createWidget(1), createWidget('x'), null]) {
    expect(admit(old, object).warnings).toEqual(['deprecated', 'skipped:\nrule'])
  }
})

it.each([{}, { old: stored }, { old: stored, subresource: 'status' as const }, { stored: true }])(
  'neither changes nor shares its arguments or the schema: %#',
  (options) => {
    const object = createWidget(
      {},
      { metadata: { ...stored.metadata, labels: { a: 'b' } }, status: { phase: 'Failed' } },
    )
    const inputs = new Set([object, options, kind.schema].flatMap(listContainers).map(Object.freeze))
    const previous = listContainers(admit(kind, object, options))
    const result = admit(kind, object, options)
    expect(result.ok).toBe(true)
    expect(listContainers(result).filter((part) => inputs.has(part) || previous.includes(part))).toEqual([])
  },
)

it('finds an issue regardless of the key order in earlier objects', () => {
  const schema = structSchema({ a: integer, b: string, c: { type: 'integer', default: 3 } }, { required: ['a', 'b'] })
  expect(expectAccepted(admitSpec(schema, { a: 1, b: 'x' })).spec).toEqual({ a: 1, b: 'x', c: 3 })
  expect(expectRejected(admitSpec(schema, { b: 1, a: 1 }))).toMatchObject([{ field: 'spec.b' }])
  expect(expectRejected(admitSpec(schema, { c: 1, b: 'x', a: null }))).toMatchObject([{ field: 'spec.a' }])
})

describe('an embedded resource', () => {
  const pod = { apiVersion: 'v1', kind: 'Pod' }
  const createEmbeddedSchema = (metadata: SchemaNode): SchemaNode =>
    structSchema({ metadata }, { embeddedResource: true })

  it('has the defaults of its metadata decoded like provided values', () => {
    const name = { ...string, default: '' }
    const schema = createEmbeddedSchema(structSchema({ name }, { default: { labels: { a: null }, colour: 'red' } }))
    expect(expectAccepted(admitSpec(schema, pod)).spec.metadata).toEqual({ labels: { a: '' } })
  })

  it('gets a default instead of an empty name', () => {
    const schema = createEmbeddedSchema(structSchema({ name: { ...string, default: 'p' } }))
    expect(expectAccepted(admitSpec(schema, { ...pod, metadata: { name: '' } })).spec.metadata).toEqual({ name: 'p' })
  })

  it.each([
    [{ a: null }, ['kind']],
    [{ a: 1, b: 2 }, ['kind', 'spec.metadata']],
  ])('is checked undecoded in an object of another kind: labels %j', (labels, fields) => {
    const object = createWidget({ ...pod, metadata: { labels } }, { kind: 'Gadget' })
    expect(
      expectRejected(admit(createWidgetKind(createEmbeddedSchema(structSchema({}))), object)).map(({ field }) => field),
    ).toEqual(fields)
  })
})

it('prunes a default before the checks see it', () => {
  const values = structSchema({ a: integer }, { default: { a: 1, z: 2 }, maxProperties: 1 })
  expect(expectAccepted(admitSpec({ type: 'object', additionalProperties: values }, { k: null })).spec).toEqual({
    k: { a: 1 },
  })
})

it('checks a null inside a default, but does not return it', () => {
  const map: SchemaNode = { type: 'object', additionalProperties: anything, default: { k: null }, minProperties: 1 }
  expect(expectAccepted(admitSpec(structSchema({ map }), {})).spec).toEqual({ map: {} })
})
