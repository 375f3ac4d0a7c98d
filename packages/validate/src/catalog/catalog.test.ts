import { readSource } from '@crdkit/schema/internal/read'
import picomatch from 'picomatch'
import { describe, expect, it } from 'vitest'
import { findChart, resolveChartVersion } from './charts.ts'
import { CATALOG } from './entries.ts'
import type { CatalogProject, CrdRange, RepositoryReader } from './entry.ts'
import { readRelease } from './read-release.ts'
import { RELEASES } from './releases.ts'
import { compareVersions, findCrdRange } from './versions.ts'

const REPOSITORY = 'https://github.com/example/widgets'

function createProject(...crds: CrdRange[]): CatalogProject {
  return { name: 'widgets', title: 'Widgets', repository: REPOSITORY, license: 'MIT', crds }
}

/** `trees` has the files by path for each `REPOSITORY#TAG`. */
function createReader(trees: Record<string, Record<string, string>>): RepositoryReader {
  return async (repository, tag, patterns) =>
    Object.entries(trees[`${repository}#${tag}`] ?? {})
      .filter(([path]) => picomatch.isMatch(path, [...patterns]))
      .map(([path, text]) => ({ repository, tag, path, bytes: Buffer.from(text) }))
}

async function readValues(range: Omit<CrdRange, 'since'>, files: Record<string, string>, otherTrees = {}) {
  const reader = createReader({ [`${REPOSITORY}#v1.0.0`]: files, ...otherTrees })
  const release = await readRelease(createProject({ since: '1.0.0', ...range }), '1.0.0', reader)
  return release.flatMap(({ path, bytes }) => readSource(path, bytes)).map(({ value }) => value)
}

describe('the entries', () => {
  it('are sorted, and each has recorded releases', () => {
    const names = CATALOG.map(({ name }) => name)
    expect(names).toEqual([...new Set(names)].sort())
    expect(Object.keys(RELEASES)).toEqual(names)
    expect(CATALOG.filter((entry) => !findCrdRange(entry, entry.latest))).toEqual([])
  })

  it('list their newest range first', () => {
    for (const { crds } of CATALOG) expect(crds).toEqual(crds.toSorted((a, b) => compareVersions(b.since, a.since)))
  })

  it('share a kind only with a variant', () => {
    const owners = CATALOG.flatMap(({ name, variantOf = name, kinds }) =>
      Object.entries(kinds).flatMap(([group, names]) => names.map((kind) => [`${group}/${kind}`, variantOf] as const)),
    )
    const ownerByKind = new Map(owners)
    expect(owners.filter(([kind, owner]) => ownerByKind.get(kind) !== owner)).toEqual([])
  })
})

describe('readRelease', () => {
  const project = createProject({ since: '1.10.0', paths: ['new/*'] }, { since: '1.2.0', paths: ['old/*'] })
  const files = { 'new/a.yaml': '', 'old/a.yaml': '' }
  const reader = createReader({ [`${REPOSITORY}#v1.9.0`]: files, [`${REPOSITORY}#v1.10.0-rc.1`]: files })

  it('uses the paths of the range that includes the version', async () => {
    expect(await readRelease(project, '1.9.0', reader)).toMatchObject([{ path: 'old/a.yaml' }])
    expect(await readRelease(project, 'v1.10.0-rc.1', reader)).toMatchObject([{ path: 'new/a.yaml' }])
    await expect(readRelease(project, '1.1.0', reader)).rejects.toThrow('from release 1.2.0, not 1.1.0')
    await expect(readRelease(project, '2.0.0', reader)).rejects.toThrow('widgets 2.0.0 has no file at new/*')
  })

  it.each(['\n', '\r\n'])(
    'removes Helm actions, but not braces in descriptions, with the line ending %j',
    async (lineEnding) => {
      const template = `{{- if .Values.enabled }}
kind: CustomResourceDefinition # {{ .Chart.Name }}
metadata:
  name: widgets.example.com
  labels:
    app: '{{ template "name" . }}'
    {{- include "labels" . | nindent 4 }}
    tier: fixed
spec:
  description: |
    {{ .example }}
    is replaced.
{{- end }}
`
      const values = await readValues(
        { paths: ['crd.yaml'], format: 'helm' },
        { 'crd.yaml': template.replaceAll('\n', lineEnding) },
      )
      expect(values).toEqual([
        {
          kind: 'CustomResourceDefinition',
          metadata: { name: 'widgets.example.com', labels: { tier: 'fixed' } },
          spec: { description: '{{ .example }}\nis replaced.\n' },
        },
      ])
    },
  )

  it("applies a kustomization's patches to the resources that it lists", async () => {
    const createCrd = (name: string, spec: object) => ({ kind: 'CustomResourceDefinition', metadata: { name }, spec })
    const conversion = { strategy: 'Webhook' }
    const values = await readValues(
      { paths: ['crd'], format: 'kustomize' },
      {
        'crd/kustomization.yaml': JSON.stringify({
          resources: ['bases/a.yaml', 'bases/b.yaml'],
          patchesStrategicMerge: ['conversion.yaml'],
          patches: [{ patch: '[{op: add, path: /spec/maximum, value: 9}]', target: { name: 'b.*' } }],
        }),
        'crd/conversion.yaml': JSON.stringify(createCrd('a.io', { conversion })),
        'crd/bases/a.yaml': JSON.stringify(createCrd('a.io', { scope: 'Cluster' })),
        'crd/bases/b.yaml': JSON.stringify(createCrd('b.io', {})),
        'crd/bases/unlisted.yaml': JSON.stringify(createCrd('c.io', {})),
      },
    )
    expect(values).toEqual([createCrd('a.io', { scope: 'Cluster', conversion }), createCrd('b.io', { maximum: 9 })])
  })

  it('reads each pinned repository once, at its own tag', async () => {
    const pins = `- ${REPOSITORY}-a/releases/download/v0.3.0/crds.yaml
- ${REPOSITORY}-a/releases/download/v0.3.0/deployment.yaml
- ${REPOSITORY}-b/releases/download/v2.1.0/crds.yaml`
    const values = await readValues(
      { paths: ['pins.yaml'], format: 'pins', pinnedPaths: ['crd.yaml'] },
      { 'pins.yaml': pins },
      { [`${REPOSITORY}-a#v0.3.0`]: { 'crd.yaml': 'name: a' }, [`${REPOSITORY}-b#v2.1.0`]: { 'crd.yaml': 'name: b' } },
    )
    expect(values).toEqual([{ name: 'a' }, { name: 'b' }])
  })
})

describe('charts', () => {
  const project: CatalogProject = {
    ...createProject(),
    charts: [
      { name: 'same' },
      { name: 'shifted', publisher: 'example', majorVersions: { 1: 2 } },
      { name: 'operator', appVersion: { tag: 'operator-{version}', path: 'Chart.yaml' } },
      {
        name: 'stack',
        appVersion: { tag: 'stack-{version}', path: 'Chart.lock', pattern: 'operator: (.*)', dependency: 'operator' },
      },
    ],
  }
  const reader = createReader({
    [`${REPOSITORY}#operator-7.0.0`]: { 'Chart.yaml': 'version: 7.0.0\nappVersion: "v1.4.0"\n' },
    [`${REPOSITORY}#stack-30.0.0`]: { 'Chart.lock': 'operator: 7.0.0\n' },
  })

  it.each([
    ['same', 'v1.4.0', '1.4.0'],
    ['shifted', '1.4.0', '2.4.0'],
    ['shifted', '3.1.0', '3.1.0'],
    ['operator', '7.0.0', '1.4.0'],
    ['stack', '30.0.0', '1.4.0'],
  ])('resolves %s %s to %s', async (name, chartVersion, expected) => {
    const chart = findChart(project, name, 'https://charts.example.com')!
    expect(await resolveChartVersion(project, chart, chartVersion, reader)).toBe(expected)
  })

  it("does not match another publisher's chart of the same name", () => {
    expect(findChart(project, 'shifted', 'https://charts.other.test')).toBeUndefined()
    expect(findChart(project, 'same', 'oci://registry.test/bitnamicharts')).toBeUndefined()
  })
})
