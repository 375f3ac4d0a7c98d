import { expect, it } from 'vitest'
import {
  admitSpec,
  createWidget,
  createWidgetKind,
  expectRejected,
  integer,
  string,
  structSchema,
} from '../../../../test/support/widget.ts'
import { checkValue } from '../schema/index.ts'
import { admit } from '../write/admit.ts'
import { getExplanation } from './explain.ts'

it('names the check and its node, and the fields that an unknown one might have meant', () => {
  const schema = structSchema({ size: integer, name: string }, { required: ['name'] })
  expect(expectRejected(admitSpec(schema, { size: 'x', nmae: 'a' })).map(getExplanation)).toEqual([
    { check: 'unknownField', node: schema, knownFields: ['size', 'name'] },
    { check: 'type', node: integer },
    { check: 'required', node: schema },
  ])
})

it('knows the fields of metadata', () => {
  const [issue] = expectRejected(
    admit(createWidgetKind(integer), createWidget(1, { metadata: { name: 'w', lables: {} } })),
  )
  expect(getExplanation(issue!)?.knownFields).toContain('labels')
})

it('distinguishes the summary of a combinator from the issues in its branch', () => {
  const schema = structSchema({ a: integer }, { oneOf: [{ required: ['a'] }] })
  expect(expectRejected(admitSpec(schema, {})).map(getExplanation)).toMatchObject([
    { check: 'oneOf', branchOf: undefined },
    { check: 'required', branchOf: 'oneOf' },
  ])
})

it('marks the notice that rules were not run', () => {
  const kind = createWidgetKind(integer, { rules: () => expect.unreachable() })
  const issues = expectRejected(admit(kind, createWidget('x', { metadata: { name: 'W' } })))
  expect(issues.map((issue) => getExplanation(issue)?.check)).toEqual(['metadata', 'type', 'rulesNotRun'])
})

it('checkValue validates a value without defaulting or pruning', () => {
  const schema = structSchema({ a: { ...integer, default: 1 } }, { required: ['a'] })
  expect(checkValue(schema, { b: 1 }, {}, ['default'])).toMatchObject([{ field: 'default.a', path: ['default', 'a'] }])
})
