import { expect, it } from 'vitest'
import {
  anything,
  createWidget,
  createWidgetKind,
  integer,
  string,
  structSchema,
} from '../../../../test/support/widget.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import { isKind } from './guard.ts'

const pod = { apiVersion: 'v1', kind: 'Pod' }
const embedded: SchemaNode = { type: 'object', embeddedResource: true, preserveUnknownFields: true }

it.each<[SchemaNode, unknown[], unknown[]]>([
  [{ type: 'integer', maximum: 1 }, [5, 1.5, undefined], ['1', null, 1n]],
  [{ type: 'string', nullable: true, enum: ['a', 1] }, ['a', null], ['b', 1]],
  [{ type: 'string', format: 'date-time' }, ['soon'], [new Date(), ['x']]],
  [{ type: 'string', intOrString: true }, [1, 'a'], [true, {}]],
  [anything, [null, 1, []], []],
  [{ ...anything, enum: [1, 'a'] }, [1, 'a'], [2, null]],
  [{ ...anything, enum: [1, {}] }, [2], []],
  [{ ...anything, properties: { a: integer } }, [{}], [1, { a: 'x' }]],
  [{ type: 'array', items: string }, [[], ['a']], [[null], [undefined], Array(1), {}]],
  [{ type: 'object', additionalProperties: integer }, [{ a: 1 }], [{ a: 'x' }, { a: undefined }, []]],
  [
    structSchema({ a: integer, b: { ...integer, default: 1 } }, { required: ['a', 'b', 'c'] }),
    [{ a: 1, x: 1 }],
    [{}, { a: 1, b: null }],
  ],
  [structSchema({ constructor: string }), [{}], [{ constructor: 1 }]],
  [embedded, [pod, { ...pod, metadata: {} }], [{ kind: 'Pod' }, { ...pod, metadata: { name: 1 } }]],
  [{ ...embedded, properties: { kind: { ...string, default: 'Pod' } } }, [{ apiVersion: 'v1' }], [{ ...pod, kind: 1 }]],
])('follows the type of %j', (schema, matching, others) => {
  const isAccepted = (spec: unknown): boolean => isKind(createWidgetKind(schema), createWidget(spec))
  expect(matching.filter((spec) => !isAccepted(spec))).toEqual([])
  expect(others.filter(isAccepted)).toEqual([])
})

it.each([
  null,
  [],
  createWidget(1, { kind: 'Gadget' }),
  createWidget(1, { apiVersion: 'example.com/v2' }),
  createWidget(1, { metadata: undefined }),
  createWidget(1, { metadata: { creationTimestamp: null } }),
  createWidget(1, { metadata: { ownerReferences: [pod] } }),
  createWidget(1, { status: { phase: 'Odd' } }),
])('rejects %j', (value) => {
  expect(isKind(createWidgetKind(integer), value)).toBe(false)
})

it('terminates for a cyclic value', () => {
  const object = createWidget({})
  object.spec.self = object
  expect(isKind(createWidgetKind(anything), object)).toBe(true)
})
