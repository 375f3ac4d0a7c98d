import { expect, it, vi } from 'vitest'
import { createWidget, createWidgetKind, integer, structSchema } from '../../../../test/support/widget.ts'
import { admit, applyDefaults } from '../index.ts'

const kind = createWidgetKind(
  structSchema({ size: { ...integer, default: 1 }, note: { type: 'string', nullable: true }, count: integer }),
)

it('describes the kind, with no list or flag left undefined', () => {
  expect(kind).toMatchObject({
    apiVersion: 'example.com/v1',
    plural: 'widgets',
    shortNames: [],
    printerColumns: [],
    subresources: { status: true },
  })
})

it('reports which runtime to install for a newer format', () => {
  const newer = { format: 3, since: '3.1.0', kind: 'Widget' } as object
  const expectedMessage = 'Install @crdkit/runtime 3.1.0 or later'
  expect(() => createWidgetKind(integer, newer)).toThrow(expectedMessage)
  expect(() => admit({ ...kind, schema: newer }, createWidget({}))).toThrow(expectedMessage)
})

it.each([undefined, {}, createWidget({})])('throws if the first argument is not a kind: %j', (notKind) => {
  expect(() => admit(notKind, createWidget({}))).toThrow('Expected a kind')
})

it('works with another copy of the runtime', async () => {
  vi.resetModules()
  const other = await import('../index.ts')
  expect(other.admit).not.toBe(admit)
  expect(other.admit(kind, createWidget({}))).toEqual({ ok: true, value: createWidget({ size: 1 }), warnings: [] })
})

it('is a Standard Schema that keeps status and metadata', () => {
  const rest = { metadata: { name: 'w', uid: 'u1' }, status: { phase: 'Ready' } }
  const { validate } = kind['~standard']
  expect(validate(createWidget({}, rest))).toEqual({ value: createWidget({ size: 1 }, rest) })
  expect(validate(createWidget({ size: 'x' }))).toMatchObject({ issues: [{ path: ['spec', 'size'] }] })
})

it('applyDefaults fills in defaults and treats nulls, but neither prunes nor checks', () => {
  const rest = { metadata: { labels: {} }, status: { phase: 'Odd' } }
  const object = createWidget({ size: null, note: null, count: null, extra: [1] }, rest)
  const defaulted = applyDefaults(kind, object)
  expect(defaulted).toStrictEqual(createWidget({ size: 1, note: null, extra: [1] }, rest))
  expect(object.spec.size).toBeNull()
  expect(defaulted.spec.extra).not.toBe(object.spec.extra)
})

it('applyDefaults throws for a cyclic object', () => {
  const object = createWidget({})
  object.spec.self = object
  expect(() => applyDefaults(kind, object)).toThrow(/cyclic/)
})

it('applyDefaults gives the metadata in a default as the server has read it', () => {
  const template = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' } }
  const rawDefault = { ...template, metadata: { name: 'a', labels: {} } }
  const node = { type: 'object', embeddedResource: true, preserveUnknownFields: true, default: rawDefault }
  expect(applyDefaults(createWidgetKind(structSchema({ template: node })), createWidget({})).spec).toStrictEqual({
    template,
  })
})
