import { expect, test } from 'vitest'
import { findClosestMatch } from './format.ts'

const CANDIDATES = ['replicas', 'replicaSets', 'high', 'low', 'imagePullPolicy', 'a', 'TCP', 'UDP']

test.each([
  ['replcas', 'replicas'],
  ['replica', 'replicas'],
  ['hihg', 'high'],
  ['tcp', 'TCP'],
  ['image_pull_policy', 'imagePullPolicy'],
  ['b', undefined],
  ['', undefined],
  ['colour', undefined],
])('the closest match of %j is %j', (input, expected) => {
  expect(findClosestMatch(input, CANDIDATES)).toBe(expected)
})
