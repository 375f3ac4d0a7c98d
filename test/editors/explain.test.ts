import { join } from 'node:path'
import { Workspace } from '@crdkit/validate'
import { describe, expect, it } from 'vitest'
import { explainKind } from '../../packages/crdkit/src/explain/explain-kind.ts'
import { createUnknownKindError, findKind, parseKindQuery } from '../../packages/crdkit/src/explain/select-kind.ts'
import { CATALOG } from '../../packages/validate/src/catalog/entries.ts'
import { RESOURCES } from '../../packages/validate/src/catalog/resources.ts'
import { createCrdYaml } from '../cli/fixtures.ts'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'
import { TestRepository, writeGitConfig } from '../support/git.ts'
import { HOSTILE_DESCRIPTION, SITE_CRD } from './fixtures.ts'

const rootDirectory = createTempDirectory({
  '.git/HEAD': '',
  'crds/sites.yaml': SITE_CRD,
  'crds/broken.yaml': 'kind: CustomResourceDefinition\nspec: [',
  'crds/services.yaml': createCrdYaml('Service'),
  'crds/gateways.yaml': createCrdYaml('Gateway'),
  'deploy/backup.yaml': 'apiVersion: velero.io/v1\nkind: Schedule\n',
})
const index = await new Workspace({ rootDirectory, offline: true }).indexKinds({}, true)
const summaries = await index.listKinds()

function selectKind(argument: string, apiVersion?: string) {
  const query = parseKindQuery(argument, apiVersion)
  const match = findKind(summaries, query)
  if (!match) throw createUnknownKindError(summaries, query)
  return match
}

const explain = async (argument: string, apiVersion?: string, depth = 1) =>
  explainKind(index, selectKind(argument, apiVersion), depth)

it.each([
  ['sites', undefined, 'example.com/v1 Site'],
  ['ST.spec.ports[0].name', undefined, 'example.com/v1 Site spec ports name'],
  ['site.spec.zones.weight', 'example.com/v1beta1', 'example.com/v1beta1 Site spec zones weight'],
  ['site.spec.example.com/note', undefined, 'example.com/v1 Site spec example.com/note'],
  ['site.spec.template.metadata.labels', undefined, 'example.com/v1 Site spec template metadata labels'],
  ['service', undefined, 'v1 Service'],
  ['service', 'example.com/v1', 'example.com/v1 Service'],
  ['services.example.com.spec', undefined, 'example.com/v1 Service spec'],
  ['gateway', undefined, 'example.com/v1 Gateway'],
  ['events', undefined, 'v1 Event'],
  ['hpa', undefined, 'autoscaling/v2 HorizontalPodAutoscaler'],
  ['hpa.v1.autoscaling.spec', undefined, 'autoscaling/v1 HorizontalPodAutoscaler spec'],
])('resolves %s in %s', async (argument, apiVersion, expected) => {
  const explanation = await explain(argument, apiVersion)
  expect([explanation.apiVersion, explanation.kind, ...explanation.path].join(' ')).toBe(expected)
})

it.each([
  ['Certificate', 'cert-manager.io'],
  ['backup', 'velero.io'],
  ['hr', 'helm.toolkit.fluxcd.io'],
  ['ingressroutes', 'traefik.io'],
])('finds %s in the catalog without a download', (argument, group) => {
  expect(selectKind(argument).summary.group).toBe(group)
})

it('has the resources of every project of the catalog', () => {
  expect(Object.keys(RESOURCES).sort()).toEqual(CATALOG.map(({ name }) => name).sort())
})

it.each([
  ['Cluster.spec', undefined, /is ambiguous.*crdkit explain Cluster\.postgresql\.cnpg\.io\.spec/s],
  ['Deploymnet', undefined, 'unknown kind "Deploymnet"\nDid you mean "Deployment"?'],
  ['site.spec.replcas', undefined, 'Site.spec has no field "replcas"\nDid you mean "replicas"?'],
  ['site.spec.ports.constructor', undefined, 'Its fields are name, port.'],
  ['site.spec.tier.name', undefined, 'It has the type string'],
  [
    'site',
    'example.com/v2',
    'Site is not served in example.com/v2\nIt is served in example.com/v1, example.com/v1beta1.',
  ],
  ['deploy', 'v1', 'v1 has no kind "deploy"\nIt is served in apps/v1.'],
  ['.spec', undefined, 'expected KIND[.FIELD…]'],
])('rejects %s in %s', async (argument, apiVersion, message) => {
  await expect(explain(argument, apiVersion)).rejects.toThrow(message)
})

it("gives a built-in field the bounds of the server's checks", async () => {
  const expected = { required: true, minimum: 1, maximum: 65535 }
  expect(await explain('job.spec.template.spec.containers.ports.containerPort')).toMatchObject(expected)
  expect((await explain('deploy.spec.selector')).constraints).toContain('Immutable')
})

it('lists the fields of every built-in kind, including the recursive ones', async () => {
  for (const summary of index.listBuiltInKinds()) {
    const { fields } = await explainKind(index, { summary, version: undefined, fieldNames: [] }, Infinity)
    expect(fields?.find(({ name }) => name === 'metadata')?.fields?.length).toBeGreaterThan(10)
  }
})

describe('the command', () => {
  it('prints a field of a CRD of the repository, with control characters escaped', async () => {
    const { stdout, stderr } = await runCrdkit(['explain', 'site.spec'], { cwd: join(rootDirectory, 'deploy') })
    expect(stderr).toBe('')
    expect(stdout).toContain(
      'SOURCE:     ../crds/sites.yaml\n\nFIELD: spec <object>\n\nDESCRIPTION:\n    A web site.\n',
    )
    expect(stdout).toContain('  tier <string> -required-\n    Values: Free, Paid\n')
    expect(stdout).toContain('    \\u001b]0;title\\u0007 ![image]')
  })

  it('prints JSON for a kind of the catalog in an empty directory', async () => {
    const { repository, latest, crds } = CATALOG.find(({ name }) => name === 'cert-manager')!
    const vendor = new TestRepository()
    const crd = SITE_CRD.replaceAll('Site', 'Certificate').replace('group: example.com', 'group: cert-manager.io')
    vendor.commit({ [crds[0]!.paths[0]!.replace('*', 'certificates')]: crd }, `v${latest}`)
    const env = { GIT_CONFIG_GLOBAL: writeGitConfig({ [repository]: vendor }), CRDKIT_CACHE_DIR: createTempDirectory() }
    const args = ['explain', 'Certificate.spec', '--recursive', '--format', 'json']
    const { stdout } = await runCrdkit(args, { cwd: createTempDirectory(), env })
    expect(JSON.parse(stdout)).toMatchObject({
      source: `catalog:cert-manager@${latest}`,
      rules: [{ message: 'too many replicas' }],
      fields: expect.arrayContaining([
        expect.objectContaining({ description: HOSTILE_DESCRIPTION }),
        expect.objectContaining({ name: 'replicas', default: 2, minimum: 0 }),
        expect.objectContaining({
          type: '[]object',
          fields: [expect.anything(), expect.objectContaining({ required: true })],
        }),
      ]),
    })
  })
})
