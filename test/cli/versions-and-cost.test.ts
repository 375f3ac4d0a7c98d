import { admit, kindOf, parseCrd } from 'crdkit'
import { describe, expect, it } from 'vitest'
import { createWidgetCrd } from '../support/arbitraries/crd.ts'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'
import { describeWithServer } from '../support/server.ts'
import { createWidget } from '../support/widget.ts'

const createSpecCrd = (spec: any) => createWidgetCrd({ type: 'object', properties: { spec } })
const createRuleCrd = (rule: string, rest?: object) =>
  createSpecCrd({ type: 'string', ...rest, 'x-kubernetes-validations': [{ rule }] })

const FILES = {
  'cheap.json': createRuleCrd('self.contains(self)', { maxLength: 100 }),
  'expensive.json': createRuleCrd('self.contains(self)', { maxLength: 9000 }),
  'semver.json': createRuleCrd('isSemver(self)'),
  'name.json': createSpecCrd({ type: 'string', format: 'k8s-short-name' }),
  'widget.json': createWidget('Not a name'),
}

function runCommand(line: string) {
  const files = Object.entries(FILES).map(([name, value]) => [name, JSON.stringify(value)])
  return runCrdkit(line.split(' '), { cwd: createTempDirectory(Object.fromEntries(files)) })
}

it.each<[string, number, RegExp]>([
  ['cost cheap.json', 0, /0\.1% +1,602 +1 +spec: self\.contains\(self\)\n[\s\S]*within budget/],
  ['cost expensive.json', 1, /129\.7%[\s\S]*lower maxLength of spec, at most 7905/],
  ['diff cheap.json expensive.json --format json', 1, /"check": "over-budget"[\s\S]*"path": "spec"/],
  ['diff name.json semver.json --kubernetes-version 1.33', 2, /isSemver\(\) needs Kubernetes 1\.34/],
  ['diff expensive.json expensive.json', 0, /No breaking/],
  ['diff expensive.json cheap.json', 1, /^(?![\s\S]*over-budget)/],
  ['validate expensive.json --old expensive.json', 0, /1 valid/],
  ['validate widget.json --crds expensive.json', 0, /1 valid/],
  ['schema expensive.json -o out', 0, /warning: .*estimated cost/],
  ['validate semver.json --kubernetes-version v1.33.4-eks-1', 1, /--kubernetes-version 1\.34/],
  ['validate semver.json --kubernetes-version 1.33 --skip-unsupported-rules', 0, /1 valid/],
  ['validate widget.json --crds semver.json --kubernetes-version 1.33', 1, /failed rule|isSemver/],
  ['validate widget.json --crds semver.json --kubernetes-version 1.32', 2, /needs Kubernetes 1\.34/],
  ['validate widget.json --crds name.json --kubernetes-version 1.35', 1, /k8s-short-name/],
  ['validate widget.json --kubernetes-version 1.3', 2, /from 1\.30 to 1\.38[\s\S]*quotes/],
])('crdkit %s exits with %i', async (line, status, output) => {
  const result = await runCommand(line)
  expect(result.stdout + result.stderr).toMatch(output)
  expect(result.status).toBe(status)
})

it('prints estimates as JSON', async () => {
  const expression = {
    field: 'spec',
    key: 'rule',
    text: 'self.contains(self)',
    line: 1,
    each: 1602,
    times: 1,
    cost: 1602,
  }
  expect(JSON.parse((await runCommand('cost cheap.json --format json')).stdout)).toMatchObject({
    ok: true,
    schemas: [{ crd: 'widgets.example.com', version: 'v1', total: 1602, expressions: [expression], issues: [] }],
  })
})

describe('the formats that newer versions enforce', () => {
  it.each<[object, unknown, first: string | undefined]>([
    [{ type: 'string', format: 'k8s-short-name' }, 'a.b', '1.35'],
    [{ type: 'string', format: 'k8s-long-name' }, 'a.b', undefined],
    [{ type: 'string', format: 'k8s-long-name' }, 'a_b', '1.35'],
    [{ type: 'integer', format: 'int32' }, 2 ** 31 - 1, undefined],
    [{ type: 'array', items: { type: 'integer', format: 'int32' } }, [1, 2 ** 31], '1.36'],
    [{ type: 'integer', format: 'int32', maximum: 2 ** 32 - 1 }, 1, '1.36'],
    [{ type: 'number', format: 'float' }, 1e39, '1.36'],
    [{ type: 'number', format: 'int32' }, 1e39, undefined],
  ])('%j rejects %j from %s on', (schema, spec, first) => {
    const kind = kindOf(parseCrd(createSpecCrd(schema)), 'v1')
    const versions = ['1.34', '1.35', '1.36'] as const
    expect(versions.find((kubernetesVersion) => !admit(kind, createWidget(spec), { kubernetesVersion }).ok)).toBe(first)
  })

  it("ratchets a number that is out of range, and uses the CRD's Kubernetes version by default", () => {
    const kind = kindOf(
      parseCrd(createSpecCrd({ type: 'integer', format: 'int32' }), { kubernetesVersion: '1.36' }),
      'v1',
    )
    expect(admit(kind, createWidget(2 ** 31))).toMatchObject({
      issues: [{ path: ['spec'], message: expect.stringContaining('type integer with format int32 in spec') }],
    })
    expect(admit(kind, createWidget(2 ** 31), { old: createWidget(2 ** 31) }).ok).toBe(true)
  })

  it.each<[object, string]>([
    [{ type: 'string', format: 'k8s-short-name', default: 'A' }, '1.34'],
    [{ type: 'integer', format: 'int32', default: 2 ** 31 }, '1.36'],
  ])('%j is rejected from %s on', (schema, first) => {
    const [before, firstVersion] = [`1.${Number(first.slice(2)) - 1}`, first] as any[]
    expect(() => parseCrd(createSpecCrd(schema), { kubernetesVersion: before })).not.toThrow()
    expect(() => parseCrd(createSpecCrd(schema), { kubernetesVersion: firstVersion })).toThrow(/default/)
  })

  it.each([1.3, '1.29', ''])('%j is not a valid version', (kubernetesVersion: any) => {
    expect(() => parseCrd(FILES['name.json'], { kubernetesVersion })).toThrow(TypeError)
    const kind = kindOf(parseCrd(FILES['name.json']), 'v1')
    expect(() => admit(kind, createWidget('a'), { kubernetesVersion })).toThrow(TypeError)
  })
})

describeWithServer('a cluster', { crds: FILES['cheap.json'], args: ['--emulated-version=1.33'] }, (server) => {
  it('provides its emulated version, unless --kubernetes-version is set', async () => {
    const cluster = `--crds cluster: --kubeconfig ${server().kubeconfig}`
    expect(await runCommand(`validate semver.json ${cluster}`)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('needs Kubernetes 1.34'),
    })
    expect(await runCommand(`validate semver.json ${cluster} --kubernetes-version 1.34`)).toMatchObject({ status: 0 })
  })
})
