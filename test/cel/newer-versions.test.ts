// The differences of Kubernetes 1.37 and 1.38 for which CI has no server. The expected values come from their source.
import { KUBERNETES_VERSIONS, type KubernetesVersion } from '@crdkit/runtime/internal'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { createKindFromModel } from '@crdkit/schema/internal/model'
import { admit } from 'crdkit'
import { expect, it } from 'vitest'
import { createWidgetCrd } from '../support/arbitraries/crd.ts'
import { createWidget } from '../support/widget.ts'

const RULES = 'x-kubernetes-validations'
const TEXT = { type: 'string', maxLength: 300 }
const PROPERTIES = {
  text: TEXT,
  zones: { type: 'array', items: TEXT },
  ports: { type: 'array', items: { type: 'integer' }, 'x-kubernetes-list-type': 'set' },
  delays: { type: 'array', items: { type: 'string', format: 'duration' }, 'x-kubernetes-list-type': 'set' },
  labels: { type: 'object', additionalProperties: TEXT },
}
const SPEC = { text: 'a', zones: ['a', 'b'], ports: [1, 2], delays: ['1s'], labels: { 'app/name': 'web' } }

function admitSpec(schema: object, spec: unknown, kubernetesVersion: KubernetesVersion) {
  const crd = createWidgetCrd({ type: 'object', properties: { spec: schema } } as any)
  const kind = createKindFromModel(parseCrdModel(crd, { kubernetesVersion: '1.38', isInstalled: true }), 'v1')
  return admit(kind, createWidget(spec), { kubernetesVersion })
}

function isRuleTrue(rule: string, version: KubernetesVersion): boolean {
  return admitSpec({ type: 'object', properties: PROPERTIES, [RULES]: [{ rule }] }, SPEC, version).ok
}

function estimateRootRule(rule: string, kubernetesVersion: KubernetesVersion): number {
  const crd = createWidgetCrd({ type: 'object', properties: PROPERTIES, [RULES]: [{ rule }] } as any)
  let total = Number.NaN
  parseCrdModel(crd, { kubernetesVersion, onCost: (_, cost) => (total = cost.total) })
  return total
}

it.each([
  "self.zones.includes('b') && !self.zones.includes('c')",
  "self.text.includes('a') && !'ab'.includes('a') && [1].includes(1.0)",
  "cidr('192.0.2.0/24').isMask() && !cidr('192.0.2.1/24').isMask()",
  "self.labels.`app/name` == 'web' && !has(self.labels.`a.b`)",
])('%s is true on 1.38', (rule) => {
  expect(isRuleTrue(rule, '1.38')).toBe(true)
})

it.each<[string, KubernetesVersion]>([
  ['self.delays == self.delays', '1.37'],
  ['self.ports != [1, 1]', '1.37'],
  ['[self.ports].all(ports, ports + [3] == [3, 2, 1] && ports != [3, 1])', '1.37'],
  ["'a'.indexOf('', 5) == 1", '1.37'],
  ['!(double("NaN") < 1.0)', '1.38'],
  ["quantity('9223372036854775807').isInteger()", '1.38'],
])('%s is true from %s on', (rule, since) => {
  expect(KUBERNETES_VERSIONS.slice(-3).find((version) => isRuleTrue(rule, version))).toBe(since)
})

it.each<[string, KubernetesVersion, number]>([
  ["self.metadata.name.contains('a')", '1.37', 105],
  ["url(self.text).getHostname().matches('^[a-z]+$')", '1.38', 365],
  ["url(self.text).getEscapedPath().matches('^/[a-z]+$')", '1.38', 1206],
  ['type(self) == type(self)', '1.38', 5],
])('the estimate of %s is bounded from %s on', (rule, since, cost) => {
  expect(estimateRootRule(rule, since)).toBe(cost)
  expect(estimateRootRule(rule, KUBERNETES_VERSIONS[KUBERNETES_VERSIONS.indexOf(since) - 1]!)).toBeGreaterThan(100_000)
})

it.each<[object, unknown, string, string]>([
  [{ type: 'string', minLength: 2 }, 'a', 'FieldValueTooShort', 'Too short: must be at least 2 characters'],
  [{ ...PROPERTIES.zones, minItems: 1 }, [], 'FieldValueTooFew', 'Too few: 0: must have at least 1 item'],
  [{ ...PROPERTIES.labels, minProperties: 2 }, { a: '' }, 'FieldValueTooFew', 'Too few: 1: must have at least 2 items'],
])('%j has its own reason from 1.38 on', (schema, spec, reason, message) => {
  expect(admitSpec(schema, spec, '1.38')).toMatchObject({ issues: [{ field: 'spec', reason, message }] })
  expect(admitSpec(schema, spec, '1.37')).toMatchObject({ issues: [{ reason: 'FieldValueInvalid' }] })
})
