import type { JsonObject, JsonValue } from '@crdkit/runtime'
import type { RandomSource } from './random.ts'

const owner = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'd', uid: 'u1' }
const controller = { ...owner, uid: 'u2', controller: true }

/** For each field, values that the server accepts, and values that it rejects or normalizes. */
const FIELDS: Record<string, [valid: JsonValue[], invalid: JsonValue[]]> = {
  labels: [
    [{ app: 'web' }, { 'example.com/a': '' }, {}],
    [{ a: null }, { '-': 'x y' }, { a: 1 }, null],
  ],
  annotations: [
    [{ note: '<é>' }, { 'Example.com/A': '' }],
    [{ 'a b': '' }, { İ: '' }, []],
  ],
  finalizers: [
    [['example.com/f'], ['bare', 'a.b'], []],
    [['orphan', 'foregroundDeletion'], [null], ['a b']],
  ],
  ownerReferences: [
    [[owner], [owner, controller], [owner, owner]],
    [[{}], [null], [controller, { ...controller, name: '<e>' }], [{ ...owner, apiVersion: 'v1', kind: 'Event', x: 1 }]],
  ],
  generateName: [['w-'], ['W_', 'a/', 'a_-']],
  generation: [
    [0, 7],
    [-1, 1.5],
  ],
  creationTimestamp: [
    [null, '2024-03-09T12:00:00.75+02:00'],
    ['today', '0001-01-01T00:00:00Z'],
  ],
  deletionGracePeriodSeconds: [[null], [0, 30]],
  selfLink: [[''], ['/x']],
  colour: [[], ['red', null]],
}

/** Returns random fields of an `ObjectMeta`, other than its name and namespace. */
export function generateMetadata(random: RandomSource, errorRate: number): JsonObject {
  const metadata: JsonObject = {}
  for (const [name, [valid, invalid]] of Object.entries(FIELDS)) {
    if (random.pickBoolean(errorRate / 3)) metadata[name] = random.pick(invalid)
    else if (valid.length > 0 && random.pickBoolean(0.1)) metadata[name] = random.pick(valid)
  }
  return structuredClone(metadata)
}
