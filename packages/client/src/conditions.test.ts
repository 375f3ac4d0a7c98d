import { afterEach, expect, it, vi } from 'vitest'
import { isConditionTrue, withCondition } from './conditions.ts'

afterEach(() => void vi.useRealTimers())

it('updates lastTransitionTime only when the status changes', () => {
  vi.setSystemTime('2030-01-01T00:00:00.500Z')
  const other = { type: 'Other', status: 'True', reason: 'x', lastTransitionTime: '2020-01-01T00:00:00Z' }
  const first = withCondition([other], { type: 'Ready', status: 'False', reason: 'Starting' })
  expect(first).toEqual([
    other,
    { type: 'Ready', status: 'False', reason: 'Starting', lastTransitionTime: '2030-01-01T00:00:00Z' },
  ])

  vi.setSystemTime('2031-01-01T00:00:00Z')
  expect(withCondition(first, { type: 'Ready', status: 'False', reason: 'Slow' })[1]).toEqual({
    ...first[1],
    reason: 'Slow',
  })
  expect(withCondition(first, { type: 'Ready', status: 'True', reason: 'Up' })[1]?.lastTransitionTime).toBe(
    '2031-01-01T00:00:00Z',
  )
  expect(first[1]?.status).toBe('False')
})

it.each([
  [{ type: 'Ready', status: 'True' }, true],
  [{ type: 'Ready', status: 'True', observedGeneration: 2 }, true],
  [{ type: 'Ready', status: 'True', observedGeneration: 1 }, false],
  [{ type: 'Ready', status: 'Unknown' }, false],
  [{ type: 'Other', status: 'True' }, false],
])('at generation 2, %j is Ready: %j', (condition, expected) => {
  expect(isConditionTrue({ metadata: { generation: 2 }, status: { conditions: [condition] } }, 'Ready')).toBe(expected)
})
