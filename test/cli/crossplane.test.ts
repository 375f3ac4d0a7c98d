import { dump, loadAll } from 'js-yaml'
import { describe, expect, test } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'
import { createCrdYaml, joinDocuments } from './fixtures.ts'

const SPEC = { type: 'object', required: ['heat'], properties: { heat: { type: 'integer' } } }

function createXrd(version: string, settings: object = {}, spec: object = SPEC): string {
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } }
  const versions = [{ name: 'v1', served: true, referenceable: true, schema }]
  return dump({
    apiVersion: `apiextensions.crossplane.io/${version}`,
    kind: 'CompositeResourceDefinition',
    metadata: { name: 'kilns.example.com' },
    spec: { group: 'example.com', names: { kind: 'Kiln', plural: 'kilns' }, ...settings, versions },
  })
}

function createObject(spec: object, kind = 'Kiln', name = 'a'): string {
  return dump({ apiVersion: 'example.com/v1', kind, metadata: { name }, spec })
}

const CLAIM = { claimNames: { kind: 'KilnClaim', plural: 'kilnclaims' } }
const GAS = { compositionRef: { name: 'gas' } }
const INVALID_XRD = createXrd('v1', CLAIM, { type: 'object', properties: { heat: { type: 'int' } } })

const cwd = createTempDirectory({
  'v1.yaml': createXrd('v1', CLAIM),
  'v2.yaml': createXrd('v2'),
  'faulty.yaml': INVALID_XRD,
  'real.yaml': createCrdYaml('Kiln'),
  'xrd-crd.yaml': createCrdYaml('CompositeResourceDefinition', {
    group: 'apiextensions.crossplane.io',
    versions: ['v2'],
  }),
  'status.yaml': `${createObject({ heat: 1 })}status: {crossplane: {deletionPolicy: Pipeline}}`,
  'modern.yaml': createObject({ heat: 1, crossplane: GAS }),
  'legacy.yaml': joinDocuments(
    createObject({ heat: 1, ...GAS }),
    createObject({ heat: 1, writeConnectionSecretToRef: { name: 's' } }, 'KilnClaim'),
  ),
  'long.yaml': createObject({ heat: 1 }, 'Kiln', 'a'.repeat(64)),
})

describe.concurrent('an XRD', () => {
  test.each([
    [
      'validate legacy.yaml --crds v2.yaml',
      1,
      /unknown field "spec.compositionRef".*no CRD defines the kind KilnClaim/s,
    ],
    ['validate modern.yaml --crds v1.yaml', 1, /unknown field "spec.crossplane"/],
    ['validate status.yaml --crds v2.yaml --strict', 0, /1 valid/],
    ['validate long.yaml v2.yaml', 1, /metadata.name.*63.*1 valid, 1 invalid/s],
    ['validate modern.yaml --crds v2.yaml --crds real.yaml', 1, /unknown field "spec.heat"/],
    ['cost v2.yaml real.yaml', 0, /in 1 CRD/],
    [
      'validate faulty.yaml',
      0,
      /^faulty.yaml:25:\d+: warning: [^\n]*"int"(?!.*warning).*1 invalid only with --strict/s,
    ],
    ['validate faulty.yaml --strict', 1, /1 invalid/],
    ['validate v2.yaml --crds xrd-crd.yaml', 1, /unknown field "spec.group"/],
    ['diff v1.yaml v2.yaml', 1, /crd-removed.*scope-changed/s],
  ])('%s exits with %i', async (command, status, expectedOutput) => {
    const run = await runCrdkit(command.split(' '), { cwd })
    expect(run.stderr + run.stdout).toMatch(expectedOutput)
    expect(run.status).toBe(status)
  })

  test("sets Crossplane's defaults on its objects", async () => {
    const { stdout } = await runCrdkit(['validate', 'legacy.yaml', '--crds', 'v1.yaml', '--print'], { cwd })
    expect(loadAll(stdout).map((stored: any) => stored.spec)).toEqual([
      { heat: 1, ...GAS, compositionUpdatePolicy: 'Automatic' },
      { heat: 1, writeConnectionSecretToRef: { name: 's' }, compositeDeletePolicy: 'Background' },
    ])
  })

  test('generates code for the composite resource and its claim', async () => {
    const out = createTempDirectory()
    await runCrdkit(['generate', 'v1.yaml', '-o', out], { cwd })
    expect(readFiles(out)).toMatchObject({
      'example.com/v1/Kiln.ts': expect.stringMatching(/claimRef.*scope: .Cluster/s),
      'example.com/v1/KilnClaim.ts': expect.stringMatching(/resourceRef\b.*scope: .Namespaced/s),
    })
  })
})
