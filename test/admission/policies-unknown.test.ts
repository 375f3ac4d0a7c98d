// What `validate` decides, and what it reports as undecided, where a policy reads something that only a cluster knows.
import { expect, it } from 'vitest'
import { validateFiles } from './manifests.ts'
import { createConfigMap, createMutatingPolicy, createValidatingPolicy } from './policies.ts'

/** Returns `accepted`, `rejected`, or the message of the warning about an undecided check. */
async function validateConfigMap(policies: object[], object = createConfigMap({ mode: 'on' })): Promise<string> {
  const { diagnostics } = await validateFiles({ 'policies.yaml': policies, 'settings.yaml': object })
  expect(diagnostics.filter(({ file }) => file !== 'settings.yaml')).toEqual([])
  if (diagnostics.some(({ severity }) => severity === 'error')) return 'rejected'
  return diagnostics.map(({ message }) => message).join('\n') || 'accepted'
}

const IS_ADMIN = "request.userInfo.username == 'admin'"

it.each([
  [IS_ADMIN, 'request.userInfo'],
  [`${IS_ADMIN} || object.data.mode == 'on'`, 'accepted'],
  [`${IS_ADMIN} && object.data.mode == 'off'`, 'rejected'],
  [`object.data.absent == 'a' || ${IS_ADMIN}`, 'request.userInfo'],
  [`['a', 'b'].exists(key, key == 'b' || ${IS_ADMIN})`, 'accepted'],
  ["sets.intersects(request.userInfo.groups, ['admins'])", 'request.userInfo'],
  ["authorizer.requestResource.check('delete').allowed()", 'authorizer'],
  ["request.operation == 'CREATE' && !request.dryRun && object != null", 'accepted'],
  ['has(object.metadata.uid)', 'object.metadata.uid'],
  ["object.metadata != {'name': 'settings'}", 'object.metadata.uid'],
  ["namespaceObject.metadata.name == 'default'", 'accepted'],
  ["namespaceObject.metadata.?labels.tier.orValue('') == 'web'", 'Namespace/default'],
])('%s: %s', async (expression, expected) => {
  expect(await validateConfigMap(createValidatingPolicy('check', expression))).toContain(expected)
})

it('is undecided under an unknown match condition only if a validation fails', async () => {
  const matchConditions = [{ name: 'admin', expression: IS_ADMIN }]
  expect(await validateConfigMap(createValidatingPolicy('check', 'true', { matchConditions }))).toBe('accepted')
  expect(await validateConfigMap(createValidatingPolicy('check', 'false', { matchConditions }))).toContain(
    'request.userInfo',
  )
})

it.each([
  [{ 'kubernetes.io/metadata.name': 'default' }, 'rejected'],
  [{ 'kubernetes.io/metadata.name': 'other', tier: 'web' }, 'accepted'],
  [{ tier: 'web' }, 'Namespace/default'],
])('matches the namespace selector %j without the Namespace: %s', async (matchLabels, expected) => {
  const policy = createValidatingPolicy(
    'check',
    'false',
    {},
    { matchResources: { namespaceSelector: { matchLabels } } },
  )
  expect(await validateConfigMap(policy)).toContain(expected)
})

it.each([
  ['Allow', 'true', 'accepted'],
  ['Allow', 'false', 'Secret/limits'],
  ['Deny', 'true', 'Secret/limits'],
  ['Deny', 'false', 'rejected'],
])('with an absent param, %s and the expression %s: %s', async (parameterNotFoundAction, expression, expected) => {
  const paramKind = { apiVersion: 'v1', kind: 'Secret' }
  const policy = createValidatingPolicy(
    'check',
    expression,
    { paramKind },
    { paramRef: { name: 'limits', parameterNotFoundAction } },
  )
  expect(await validateConfigMap(policy)).toContain(expected)
})

it.each([
  "Object{metadata: Object.metadata{labels: {'owner': request.userInfo.username}}}",
  "[JSONPatch{op: 'add', path: '/metadata/labels/' + 'owner', value: request.userInfo.username}]",
])('hides from later policies only what the undecided mutation %s could change', async (expression) => {
  const validate = (check: string) =>
    validateConfigMap([...createMutatingPolicy('owner', expression), ...createValidatingPolicy('check', check)])
  expect(await validate('has(object.metadata.labels.owner)')).toContain('ValidatingAdmissionPolicy/check')
  expect(await validate("object.data.mode == 'off'")).toBe('rejected')
})
