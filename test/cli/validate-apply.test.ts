// Compares `validate --apply` with kubectl: for the same files, both must accept and reject the same objects.

import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readDocuments } from 'crdkit'
import { describe, expect, test } from 'vitest'
import { KUBECTL } from '../apply/kubectl.ts'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import { createCrdYaml, joinDocuments } from './fixtures.ts'

const int64 = { type: 'integer', format: 'int64' }
const KILN_SPEC = {
  type: 'object',
  'x-kubernetes-validations': [{ rule: '!has(oldSelf.bay) || has(self.bay)', message: 'bay stays' }],
  properties: {
    heat: { type: 'integer' },
    bay: { type: 'string' },
    note: { type: 'string' },
    shelves: { type: 'array', items: { type: 'string' } },
    ids: { type: 'array', items: int64, 'x-kubernetes-list-type': 'set' },
    even: { ...int64, 'x-kubernetes-validations': [{ rule: 'self % 2 == 0' }] },
    third: { ...int64, multipleOf: 3 },
    bounded: { ...int64, maximum: 2 ** 60 },
    any: int64,
  },
}
const KILN = createCrdYaml('Kiln', { spec: KILN_SPEC })

/** v1 is the storage version. It lacks a field of v2, and has its own default for a field that both have. */
const OVEN = (() => {
  const [oven] = readDocuments(createCrdYaml('Oven', { versions: ['v1', 'v2'] })) as any[]
  const [v1, v2] = oven.spec.versions.map((version: any) => version.schema.openAPIV3Schema.properties.spec)
  const text = { type: 'string' }
  v1.properties = { kept: text, filled: { ...text, default: 'stored' }, old: { ...text, default: 'a' } }
  v2.properties = { kept: text, filled: text, lost: text, lostDefault: { ...text, default: 'b' } }
  return JSON.stringify(oven)
})()

const createObject = (apiVersion: string, kind: string, name: string, rest: string) =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: ${name}}\n${rest}\n`
const createKilnFactory = (spec: string) => (name: string) =>
  createObject('example.com/v1', 'Kiln', name, `spec: {${spec}}`)
const createConfigMapFactory = (data: string) => (name: string) =>
  createObject('v1', 'ConfigMap', name, `data: {${data}}`)
const createDeploymentFactory =
  (spec: string, image = 'image: a') =>
  (name: string) =>
    createObject(
      'apps/v1',
      'Deployment',
      name,
      `spec: {${spec}, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, ${image}}]}}}`,
    )
const createCrdFactory = (description: string) => (name: string) =>
  createCrdYaml(
    name.replaceAll('-', '').replace(/^./, (first) => first.toUpperCase()),
    { spec: { type: 'object', description } },
  )

type ManifestFactory = (name: string) => string
interface Case {
  /** Applied first, in the same way. */
  before?: ManifestFactory
  /** Applied after that by another manager, with force. */
  other?: ManifestFactory
  next: ManifestFactory
}

const LONG = 'x'.repeat(270_000)
const CASES: Record<string, Case> = {
  new: { next: createKilnFactory('heat: 1') },
  null: { next: createKilnFactory('shelves: null') },
  'null-later': { before: createKilnFactory('shelves: [a]'), next: createKilnFactory('shelves: null') },
  unknown: { next: createKilnFactory('haet: 1') },
  changed: { before: createKilnFactory('heat: 1'), next: createKilnFactory('heat: 2') },
  dropped: { before: createKilnFactory('bay: a'), next: createKilnFactory('heat: 2') },
  kept: {
    before: createKilnFactory('heat: 1'),
    other: createKilnFactory('bay: a'),
    next: createKilnFactory('heat: 2'),
  },
  taken: {
    before: createKilnFactory('heat: 1'),
    other: createKilnFactory('heat: 5'),
    next: createKilnFactory('heat: 2'),
  },
  long: { next: createKilnFactory(`note: ${LONG}`) },
  huge: { next: createKilnFactory(`note: ${LONG.repeat(12)}`) },
  'int-limits': { next: createKilnFactory('any: 9223372036854775807, even: -9223372036854775808') },
  'int-beyond': { next: createKilnFactory('any: 9223372036854775808') },
  'int-near': { next: createKilnFactory('ids: [1152921504606846977, 1152921504606846978]') },
  'int-twice': { next: createKilnFactory('ids: [1152921504606846977, 1152921504606846977]') },
  'int-odd': { next: createKilnFactory('even: 1152921504606846977') },
  'int-third': { next: createKilnFactory('third: 1152921504606846978') },
  'int-no-third': { next: createKilnFactory('third: 1152921504606846979') },
  'int-bound': { next: createKilnFactory('bounded: 1152921504606846976') },
  'int-over': { next: createKilnFactory('bounded: 1152921504606846977') },
  'map-taken': {
    before: createConfigMapFactory('a: a'),
    other: createConfigMapFactory('a: b'),
    next: createConfigMapFactory('a: c'),
  },
  'map-long': { next: createConfigMapFactory(`a: ${LONG}`) },
  recreate: {
    before: createDeploymentFactory('replicas: 1'),
    next: createDeploymentFactory('strategy: {type: Recreate}'),
  },
  scaled: {
    before: createDeploymentFactory('replicas: 1'),
    other: createDeploymentFactory('replicas: 3'),
    next: createDeploymentFactory('replicas: 2'),
  },
  'image-kept': {
    before: createDeploymentFactory('replicas: 1'),
    other: createDeploymentFactory('paused: true'),
    next: createDeploymentFactory('replicas: 1', 'tty: true'),
  },
  'crd-long': { next: createCrdFactory(LONG) },
  'crd-taken': { before: createCrdFactory('a'), other: createCrdFactory('b'), next: createCrdFactory('c') },
}

describeWithServer(
  'validate compared with kubectl',
  { crds: readDocuments(joinDocuments(KILN, `${OVEN}\n`)) },
  (server) => {
    /** Runs kubectl with `input` as its manifests. Resolves to its stdout, which lists the accepted objects. */
    function runKubectl(args: string[], input: string): Promise<string> {
      const { kubeconfig } = server()
      const kubectlArgs = [
        '--kubeconfig',
        kubeconfig,
        '--cache-dir',
        join(dirname(kubeconfig), 'cache'),
        ...args,
        '-f',
        '-',
      ]
      return new Promise((resolve) => execFile(KUBECTL, kubectlArgs, (_, stdout) => resolve(stdout)).stdin!.end(input))
    }

    async function runValidate(flags: string[], files: Record<string, string>) {
      const cwd = createTempDirectory({ 'crds.yaml': joinDocuments(KILN, `${OVEN}\n`), ...files })
      const args = ['validate', 'next.yaml', '--crds', 'crds.yaml', '--format', 'json', ...flags]
      const version = ['--kubernetes-version', SERVER_VERSION]
      const { stdout, stderr } = await runCrdkit([...args, ...version, '--kubeconfig', server().kubeconfig], { cwd })
      expect(stderr).toBe('')
      return JSON.parse(stdout)
    }

    describe.skipIf(!existsSync(KUBECTL))('with the same files', () => {
      test.each([
        ['client', [], []],
        ['server', ['--server-side'], []],
        ['server', ['--server-side'], ['--field-manager=ci', '--force-conflicts']],
      ])('--apply %s %j %j', async (side, kubectlFlags, sharedFlags) => {
        const prefix = `${side}${sharedFlags.length}`
        const cases = Object.entries(CASES).map(([name, each]) => {
          const text = each.next(`${prefix}-${name}`)
          return {
            ...each,
            name: `${prefix}-${name}`,
            text,
            id: (readDocuments(text)[0] as any).metadata.name as string,
          }
        })
        const createManifests = (phase: 'before' | 'other') =>
          joinDocuments(...cases.flatMap((each) => each[phase]?.(each.name) ?? []))
        const apply = ['apply', '-o', 'name', ...kubectlFlags, ...sharedFlags]
        await runKubectl(apply, createManifests('before'))
        await runKubectl(
          ['apply', '--server-side', '--force-conflicts', '--field-manager=other'],
          createManifests('other'),
        )

        const files = {
          'next.yaml': joinDocuments(...cases.map(({ text }) => text)),
          'before.yaml': createManifests('before'),
        }
        const [live, fromFiles] = await Promise.all(
          ['cluster:', 'before.yaml'].map((old) => runValidate(['--old', old, '--apply', side, ...sharedFlags], files)),
        )
        const applied = (await runKubectl(apply, files['next.yaml'])).split('\n').map((line) => line.split('/')[1])

        const findRejectedCases = ({ findings }: any) =>
          cases.filter(({ id }) => findings.some((each: any) => each.severity === 'error' && each.object?.name === id))
        const rejected = cases.filter(({ id }) => !applied.includes(id))
        const getNames = (subset: typeof cases) => subset.map(({ name }) => name)
        expect(rejected.length).toBeGreaterThan(5)
        expect(getNames(findRejectedCases(live))).toEqual(getNames(rejected))
        expect(live.summary.updates).toBe(cases.filter(({ before }) => before).length)
        // An old manifest has no `managedFields`, so the cases with another manager are excluded.
        const getSingleManagerNames = (subset: typeof cases) => getNames(subset.filter(({ other }) => !other))
        expect(getSingleManagerNames(findRejectedCases(fromFiles))).toEqual(getSingleManagerNames(rejected))
      })

      test('an object whose GET is forbidden is validated as a create', async () => {
        const { kubeconfig, token, cluster } = server()
        const accounts = '/api/v1/namespaces/default/serviceaccounts'
        await cluster.request({ method: 'POST', path: accounts, body: { metadata: { name: 'ci' } } })
        const { status } = await cluster.request<any>({
          method: 'POST',
          path: `${accounts}/ci/token`,
          body: { spec: {} },
        })
        const cwd = createTempDirectory({
          kubeconfig: readFileSync(kubeconfig, 'utf8').replace(token, status.token),
          'next.yaml': createConfigMapFactory('a: a')('a'),
        })
        expect(
          await runCrdkit(['validate', 'next.yaml', '--old', 'cluster:', '--kubeconfig', 'kubeconfig'], { cwd }),
        ).toMatchObject({
          status: 0,
          stderr: expect.stringContaining('forbids reading them: ConfigMap/a'),
        })
      })

      test('--print omits the fields that the storage version prunes', async () => {
        const oven = createObject('example.com/v2', 'Oven', 'a', 'spec: {kept: a, lost: b}')
        const { objects } = await runValidate(['--print'], { 'next.yaml': oven })
        const stored = JSON.parse(await runKubectl(['create', '-o', 'json'], oven))
        expect(stored.spec).not.toHaveProperty('lost')
        expect(objects[0].spec).toEqual(stored.spec)
      })
    })
  },
)
