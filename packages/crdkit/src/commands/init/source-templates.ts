// The API, the code and the test of a new project. docs/operator.md shows them, and a test compares the two.
import { dumpYaml } from '@crdkit/schema/internal/read'
import type { ProjectNames } from './names.ts'
import type { ProjectFiles } from './write-new-files.ts'

const CONFIG = `# yaml-language-server: $schema=node_modules/crdkit/config.schema.json
targets:
  api:
    inputs: [api]
    outputs: { crd: crds, code: src/generated }
    importExtension: ts
validate:
  strict: true
  # The manifests of an operator with webhooks have an Issuer and a Certificate.
  skip: [cert-manager.io]
`

export function renderSourceFiles(names: ProjectNames): ProjectFiles {
  const { group, kind, singular } = names
  const sample = { apiVersion: `${group}/v1alpha1`, kind, metadata: { name: 'sample' }, spec: { text: 'Hello' } }
  return new Map([
    ['crdkit.config.yaml', CONFIG],
    [`api/${singular}.crd.ts`, renderCrd(names)],
    [`samples/${singular}.yaml`, dumpYaml(sample)],
    ['src/controller.ts', renderController(names)],
    ['src/operator.ts', renderOperator(names)],
    ['src/main.ts', renderMain(names)],
    ['src/manifests.ts', renderManifests(names)],
    ['test/operator.test.ts', renderTest(names)],
  ])
}

function renderCrd({ group, kind, plural }: ProjectNames): string {
  return `import { defineCrd, k8s, s } from 'crdkit/define'

const text = s.string({ maxLength: 4096, description: 'The content of the ConfigMap.' })
const status = s.object({ observedGeneration: s.integer().optional(), conditions: k8s.conditions() })

export default defineCrd({
  group: '${group}',
  kind: '${kind}',
  plural: '${plural}',
  scope: 'Namespaced',
  versions: {
    v1alpha1: { spec: s.object({ text }), status },
  },
})
`
}

function renderController({ group, kind }: ProjectNames): string {
  return `import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import type { Operator } from '@crdkit/operator'
import { ${kind}Kind } from './generated/${group}/v1alpha1/index.ts'

export function addController(operator: Operator): void {
  operator.control(${kind}Kind, {
    owns: [ConfigMapKind],
    async reconcile({ metadata: { name }, spec }, context) {
      await context.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: { text: spec.text } })
      context.setCondition({ type: 'Ready', status: 'True', reason: 'Applied' })
    },
  })
}
`
}

function renderOperator({ name, kind }: ProjectNames): string {
  return `import type { Connection } from '@crdkit/client'
import { createOperator, type Operator, type OperatorOptions } from '@crdkit/operator'
import { addController } from './controller.ts'

/** Declares the operator for main.ts, manifests.ts and the tests, which pass \`overrides\`. */
export function create${kind}Operator(connection: Connection, overrides: Partial<OperatorOptions> = {}): Operator {
  const operator = createOperator(connection, {
    name: '${name}',
    leaderElection: true,
    probes: { port: 8080 },
    ...overrides,
  })
  addController(operator)
  return operator
}
`
}

function renderMain({ kind }: ProjectNames): string {
  return `import { connect } from '@crdkit/client/node'
import { create${kind}Operator } from './operator.ts'

await create${kind}Operator(await connect()).run()
`
}

function renderManifests({ name, kind, singular }: ProjectNames): string {
  return `// Prints the manifests that install the operator, with the image in the first argument.
import { manifestsOf, toYaml } from '@crdkit/operator/manifests'
import crd from '../api/${singular}.crd.ts'
import { create${kind}Operator } from './operator.ts'

const [image] = process.argv.slice(2)
if (!image) throw new Error('Usage: node src/manifests.ts IMAGE')

const manifests = manifestsOf(create${kind}Operator, {
  namespace: '${name}',
  image,
  crds: [crd],
  // Used only if the operator has webhooks.
  certificate: 'cert-manager',
})
console.log(toYaml(manifests))
`
}

function renderTest({ group, kind }: ProjectNames): string {
  return `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isConditionTrue } from '@crdkit/client'
import { createConfigMapClient } from '@crdkit/kubernetes/core/v1'
import { hooksOf, startOperator } from '@crdkit/operator/testing'
import { startMemoryServer } from '@crdkit/testing'
import { create${kind}Client } from '../src/generated/${group}/v1alpha1/index.ts'
import { create${kind}Operator } from '../src/operator.ts'

test('applies a ConfigMap, and repairs drift', async () => {
  await using server = await startMemoryServer({ crds: 'crds' })
  const operator = create${kind}Operator(server.cluster, { probes: undefined, webhooks: undefined })
  for (const hook of hooksOf(operator)) server.addHook(hook)
  await using running = await startOperator(operator)
  const client = create${kind}Client(server.cluster)
  const configMaps = createConfigMapClient(server.cluster)

  const spec = { text: 'Hello' }
  await client.create({ apiVersion: '${group}/v1alpha1', kind: '${kind}', metadata: { name: 'sample' }, spec })
  await running.waitUntilIdle()
  assert.ok(isConditionTrue(await client.get('sample'), 'Ready'))

  await configMaps.patch('sample', { data: { text: 'Modified' } })
  await running.waitUntilIdle()
  assert.deepEqual((await configMaps.get('sample')).data, { text: 'Hello' })
})
`
}
