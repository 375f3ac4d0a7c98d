// Integers beyond 2^53 in CRDs and manifests, in every command.
import { join } from 'node:path'
import { parseJson, stringifyJson } from '@crdkit/runtime'
import { describe, expect, it } from 'vitest'
import { getCompileErrors } from '../generated/compiler.ts'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'

/** `EVEN` is the `number` that `ODD` is rounded to. */
const [EVEN, ODD, MAX] = [2n ** 53n, 2n ** 53n + 1n, 2n ** 63n - 1n]
const integer = { type: 'integer' }

function createCrd(properties: object, rules?: string[]): string {
  const spec = { type: 'object', properties, 'x-kubernetes-validations': rules?.map((rule) => ({ rule })) }
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } }
  return stringifyJson({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'ledgers.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Ledger', plural: 'ledgers' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  })
}

const createLedger = (spec: string, name = 'a') =>
  `apiVersion: example.com/v1\nkind: Ledger\nmetadata: {name: ${name}}\nspec: {${spec}}\n`

const CRD = createCrd(
  {
    seed: { ...integer, default: ODD, example: MAX - 1n },
    evenSeed: { ...integer, default: EVEN },
    limit: { ...integer, enum: [1, MAX] },
    port: { 'x-kubernetes-int-or-string': true, enum: ['auto', ODD] },
    bounded: { ...integer, maximum: 2n ** 62n },
    nested: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true, default: { ids: [-MAX] } },
  },
  ['self.seed % 2 == 1'],
)

describe('validate', () => {
  it('prints exact defaults and values, also from the cache', async () => {
    const cwd = createTempDirectory({
      'crd.json': CRD,
      'a.yaml': createLedger('limit: 0x7fffffffffffffff, bounded: 1e18'),
    })
    const env = { CRDKIT_CACHE_DIR: join(cwd, 'cache') }
    for (const format of ['text', 'json']) {
      const run = await runCrdkit(['validate', 'a.yaml', '--crds', 'crd.json', '--print', '--format', format], {
        cwd,
        env,
      })
      expect(run.status).toBe(0)
      for (const value of [ODD, EVEN, MAX, -MAX, 10n ** 18n])
        expect(run.stdout).toMatch(new RegExp(` ${value},?$`, 'm'))
    }
  })

  it('reports exact values of custom and built-in kinds', async () => {
    const createPod = (spec: string) =>
      `apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a}], ${spec}}\n`
    const cwd = createTempDirectory({
      'crd.json': CRD,
      'ledger.yaml': createLedger(`limit: ${MAX - 1n}`),
      'valid.yaml': createPod(`terminationGracePeriodSeconds: ${MAX}`),
      'user.yaml': createPod(`securityContext: {runAsUser: ${ODD}}`),
      'overflow.yaml': createPod(`terminationGracePeriodSeconds: ${MAX + 1n}`),
    })
    const [valid, overflow, user, ledger] = await Promise.all(
      ['valid.yaml', 'overflow.yaml', 'user.yaml', 'ledger.yaml'].map((file) =>
        runCrdkit(['validate', file, '--crds', 'crd.json', '--strict'], { cwd }),
      ),
    )
    expect([valid!.status, overflow!.status, ledger!.status]).toEqual([0, 1, 1])
    expect(user!.stdout).toContain(`runAsUser: Invalid value: ${ODD}`)
    expect(ledger!.stdout).toContain(`${MAX - 1n} is not one of 1, ${MAX}`)
  })

  it.each([
    { ...integer, default: MAX + 1n },
    { ...integer, default: EVEN, enum: [ODD] },
    { type: 'string', maxLength: MAX + 1n },
  ])('rejects a CRD with the property %o', async (id) => {
    const cwd = createTempDirectory({ 'crd.json': createCrd({ id }) })
    expect(await runCrdkit(['validate', 'crd.json'], { cwd })).toMatchObject({ status: 1 })
  })
})

it('generate writes bigint literals in a descriptor of format 2, which compiles', async () => {
  const cwd = createTempDirectory({ 'crd.json': CRD })
  expect(await runCrdkit(['generate', 'crd.json', '-o', 'out'], { cwd })).toMatchObject({ status: 0 })
  const code = readFiles(cwd)['out/example.com/v1/Ledger.ts']
  for (const text of [`default: ${ODD}n`, `default: ${EVEN}n`, `enum: [1, ${MAX}n]`, 'limit?: number', 'format: 2']) {
    expect(code).toContain(text)
  }
  expect(getCompileErrors(cwd)).toEqual([])
})

it.each(['docs', 'schema'])('%s writes exact defaults, enum members, examples and bounds', async (command) => {
  const cwd = createTempDirectory({ 'crd.json': CRD })
  expect(await runCrdkit([command, 'crd.json', '-o', 'out'], { cwd })).toMatchObject({ status: 0 })
  const text = Object.values(readFiles(join(cwd, 'out'))).join()
  for (const value of [ODD, MAX, MAX - 1n, -MAX, 2n ** 62n]) expect(text).toContain(String(value))
})

describe('diff', () => {
  async function runDiff(before: object, after: object, objects = createLedger('')) {
    const cwd = createTempDirectory({
      'old.json': createCrd(before),
      'new.json': createCrd(after),
      'objects.yaml': objects,
    })
    const run = await runCrdkit(['diff', 'old.json', 'new.json', '--objects', 'objects.yaml', '--format', 'json'], {
      cwd,
    })
    return (parseJson(run.stdout) as any).findings
  }

  it('finds changes that rounding hides, and the objects that they affect', async () => {
    const createProperties = (id: bigint) => ({
      a: { ...integer, default: id },
      b: { ...integer, enum: [id] },
      c: { ...integer, anyOf: [{ enum: [id] }, { enum: [1] }] },
    })
    const objects = `${createLedger(`b: ${ODD}`, 'odd')}---\n${createLedger(`b: ${EVEN}`, 'even')}`
    const findings = await runDiff(createProperties(ODD), createProperties(EVEN), objects)
    const findByCheck = (check: string) => findings.find((finding: any) => finding.check === check)
    expect(findByCheck('default-changed').message).toContain(`from ${ODD} to ${EVEN}`)
    expect(findByCheck('enum-narrowed')).toMatchObject({ example: { spec: { b: ODD } }, objects: [{ name: 'odd' }] })
    expect(findByCheck('combinator-tightened')).toMatchObject({ example: { spec: { c: ODD } } })
  })

  it('keeps the ids that stored baselines have for such findings', async () => {
    const findings = await runDiff(
      { a: { ...integer, default: 1 }, b: { ...integer, enum: [1, MAX] }, c: integer, d: integer },
      {
        a: { ...integer, default: ODD + 2n },
        b: { ...integer, enum: [1, ODD] },
        c: { ...integer, not: { enum: [ODD] } },
        d: { ...integer, maximum: 2n ** 62n },
      },
    )
    expect(findings.map(({ id }: any) => id).sort()).toEqual([
      '87e3552f3adf026d',
      'a9adeda9df3b8633',
      'da83e403b77bf2ab',
      'fed6c4342f0d1c46',
    ])
  })
})
