// Checks the first Kubernetes version of each function and language feature against the installed real server.
// For an older one: KUBEBUILDER_ASSETS=DIR/bin npx vitest run test/cel/versions

import { checkRule } from '@crdkit/cel/internal'
import { ApiError } from '@crdkit/client'
import { KUBERNETES_VERSIONS, type KubernetesVersion } from '@crdkit/runtime/internal'
import { expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import { EVERY_CALL } from './overloads.ts'
import { SPEC } from './probe.ts'
import { createSubjectCrd } from './subject.ts'

const FIRST_VERSIONS: [expression: string, since: KubernetesVersion][] = [
  ['has(self.o.n) && self.ints.all(n, n > 0) && self.ints.exists_one(n, n < 1.5)', '1.30'],
  ['self.ints.filter(n, n > 0).map(n, n > 1, n)', '1.30'],
  ['[?self.?o.n, ?self.ints[?0]].map(n, {?n: self.?n})', '1.30'],
  ['self.?n.optMap(n, n).optFlatMap(n, self.?n).or(self.?i).orValue(0)', '1.30'],
  ['self.o.__namespace__', '1.30'],
  ['self.counts.namespace', '1.30'],
  ['self.ints.map(optional_type, optional_type)', '1.30'],
  ['string(self.v)', '1.30'],
  ['optional_type', '1.31'],
  ['net.IP', '1.31'],
  ['net.CIDR', '1.31'],
  ['isIP(self.s)', '1.31'],
  ['isCIDR(self.s)', '1.31'],
  ['format.uuid()', '1.32'],
  ['self.o.namespace', '1.32'],
  ['has(self.o.namespace)', '1.32'],
  ['self.?o.?namespace', '1.32'],
  ['self.ints.all(i, n, i < n)', '1.33'],
  ['self.ints.exists(i, n, i < n)', '1.33'],
  ['self.ints.existsOne(i, n, i < n)', '1.33'],
  ['self.ints.exists_one(i, n, i < n)', '1.33'],
  ['self.ints.transformList(i, n, n)', '1.33'],
  ['self.ints.transformMap(i, n, i < n, n)', '1.33'],
  ['self.ints.transformMapEntry(i, n, {n: i})', '1.33'],
  ['self.ints.first()', '1.33'],
  ['isSemver(self.s) || isIP(self.s)', '1.34'],
  ['self.ints.sortBy(n, -n)', '1.35'],
  ['lists.range(2)', '1.35'],
  ['self.counts.`a-b/c`', '1.37'],
  ['has(self.o.`n`)', '1.37'],
  ['self.ints.includes(1)', '1.38'],
]

const createRule = (expression: string) => ({ rule: `[${expression}].size() > 0` })
const createContext = (version: KubernetesVersion) => ({ isRoot: false, correlatable: true, version })

function isAccepted(expression: string, version: KubernetesVersion): boolean {
  return checkRule(SPEC, createRule(expression), createContext(version)).ok
}

it.each(FIRST_VERSIONS)('%s needs Kubernetes %s', (expression, since) => {
  expect(KUBERNETES_VERSIONS.find((version) => isAccepted(expression, version))).toBe(since)
})

it('accepts isMask() only in a stored rule on 1.38', () => {
  const rule = createRule('cidr(self.s).isMask()')
  expect(checkRule(SPEC, rule, createContext('1.38'))).toMatchObject({ errors: [{ since: '1.39' }] })
  expect(checkRule(SPEC, rule, { ...createContext('1.38'), isStored: true }).ok).toBe(true)
  expect(checkRule(SPEC, rule, { ...createContext('1.37'), isStored: true }).ok).toBe(false)
})

it('rejects duration(int) in new and stored rules from 1.37 on', () => {
  expect(KUBERNETES_VERSIONS.findLast((version) => isAccepted('duration(self.n)', version))).toBe('1.36')
  expect(isAccepted('duration(self.v)', '1.37')).toBe(true)
  expect(checkRule(SPEC, createRule('duration(self.n)'), { ...createContext('1.37'), isStored: true }).ok).toBe(false)
})

it('names the newest feature of a rule or its message, with its offset and its first version', () => {
  const rule = { rule: 'isIP(self.s)', messageExpression: "self.o.namespace + (isSemver('1') ? 'a' : 'b')" }
  expect(checkRule(SPEC, rule, createContext('1.30'))).toMatchObject({
    errors: [{ key: 'rule', message: 'compilation failed: isIP() needs Kubernetes 1.31 or later', offset: 4 }],
  })
  expect(checkRule(SPEC, rule, createContext('1.31'))).toMatchObject({
    errors: [{ key: 'messageExpression', since: '1.34', offset: 28 }],
  })
})

describeWithServer('a real server', {}, (server) => {
  it('compiles exactly the overloads and features that are not newer than it', async () => {
    // The last one is invalid on every version, which proves that the server compiled the rules.
    const expressions = [...FIRST_VERSIONS.map(([expression]) => expression), ...EVERY_CALL, 'nothing()']

    const crd = createSubjectCrd('example.com', expressions.map(createRule))
    const error = await server()
      .installCrds(crd)
      .catch((thrown: unknown) => thrown)
    if (!(error instanceof ApiError)) throw new Error('The CRD was not rejected', { cause: error })
    // Many of the rules are also over the cost budget, which is `Forbidden`.
    const failures = error.causes.filter(({ reason }) => reason !== 'FieldValueForbidden')
    const rejected = expressions.filter((_, index) => failures.some(({ field }) => field?.endsWith(`[${index}].rule`)))

    const tooNew = expressions.slice(0, -1).filter((text) => !isAccepted(text, SERVER_VERSION))
    expect(rejected).toEqual([...tooNew, 'nothing()'])
  })
})
