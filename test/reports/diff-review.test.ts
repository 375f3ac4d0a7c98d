// `crdkit diff` as a reviewer uses it: entries, additions, a baseline, and objects of their own.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runCrdkit } from '../support/cli.ts'
import { createTempDirectory } from '../support/files.ts'
import { describeWithServer } from '../support/server.ts'
import { createWidget, createWidgetDocument, integer, list, object, rules, string } from './support/crds.ts'
import { renderMarkdown } from './support/markdown.ts'

const createCrdJson = (spec: object): string => JSON.stringify(createWidgetDocument(spec))
const createEndpointSchema = (url: object, keywords: object = {}): object => object({ url, ...keywords })
const createSpecSchema = (url: object, size: object, keywords: object = {}): object =>
  object({ read: createEndpointSchema(url, keywords), write: list(createEndpointSchema(url, keywords)), size })
const createWidgetJson = (name: string, body: object): string =>
  JSON.stringify({ ...createWidget(body as never), metadata: { name, namespace: 'default' } })
const createIntegerWithRule = (rule: string, message: string): object =>
  integer({ 'x-kubernetes-validations': [{ rule, message }] })

const HTTP = string({ pattern: '^http' })
const FILES = {
  'old.json': createCrdJson(createSpecSchema(string(), createIntegerWithRule('self < 10', 'below ten'))),
  'new.json': createCrdJson(
    createSpecSchema(HTTP, createIntegerWithRule('self < 5', 'below five'), { proxy: string() }),
  ),
  'objects/a.json': createWidgetJson('a', { size: 7, write: [{ url: 'http://a' }, { url: 'ftp://a' }] }),
  'objects/b.json': createWidgetJson('b', { size: 1, read: { url: 'http://b' } }),
  'objects/other.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n',
}
const DIFF = ['diff', 'old.json', 'new.json']
const getAffectedObjects = (stdout: string): object =>
  Object.fromEntries(JSON.parse(stdout).findings.map(({ path, objects }: any) => [path, objects]))

describe.concurrent('a report', () => {
  const cwd = createTempDirectory({
    ...FILES,
    'plain.json': createCrdJson(integer()),
    'unproved.json': createCrdJson(integer(rules('self % 2 < 2'))),
    'fixed.json': createCrdJson(integer(rules('self == oldSelf'))),
  })

  it('has one entry for a change at several paths, the old and new rule, the additions and affected objects', async () => {
    expect((await runCrdkit([...DIFF, '--objects', 'objects/a.json'], { cwd })).stdout).toBe(`Added
  widgets.example.com v1
    spec.read.proxy
    spec.write[*].proxy

widgets.example.com v1
  breaking  spec.size: a rule changed [rule-changed]
            from     self < 10
            to       self < 5
            message  below five
            example  {spec: {size: 5}}
            affects  Widget default/a (objects/a.json:1)

In several places
  breaking  …url: pattern ^http was added [pattern-changed]
            example  {spec: {read: {url: example}}}
            affects  Widget default/a (objects/a.json:1)
            in       widgets.example.com v1
                       spec.read.url
                       spec.write[*].url

2 breaking changes in 3 places, no warnings, 2 additions
`)
  })

  it('has the same in Markdown', async () => {
    const page = renderMarkdown((await runCrdkit([...DIFF, '--format', 'markdown'], { cwd })).stdout)
    expect(page.getRows().at(-1)).toEqual([
      'breaking',
      '…url in 2 places',
      'pattern ^http was added',
      'pattern-changed',
    ])
    expect(page.getTexts('li')).toEqual([
      'widgets.example.com v1 spec.read.url spec.write[*].url',
      'widgets.example.com v1: spec.read.proxy, spec.write[*].proxy',
    ])
    expect(page.getTexts('pre').map((json) => JSON.parse(json).spec)).toEqual([
      { size: 5 },
      { read: { url: 'example' } },
    ])
  })

  it('lists in JSON the objects that each finding affects', async () => {
    const { stdout } = await runCrdkit([...DIFF, '--objects', 'objects', '--format', 'json'], { cwd })
    const a = { kind: 'Widget', namespace: 'default', name: 'a', file: join('objects', 'a.json'), line: 1 }
    expect(getAffectedObjects(stdout)).toEqual({ 'spec.read.url': [], 'spec.size': [a], 'spec.write[*].url': [a] })
  })

  it('gives an old and a new object for a rule on oldSelf', async () => {
    const { stdout } = await runCrdkit(['diff', 'plain.json', 'fixed.json', '--format', 'json'], { cwd })
    const [{ example, exampleStored }] = JSON.parse(stdout).findings
    expect([typeof example.spec, typeof exampleStored.spec]).toEqual(['number', 'number'])
    expect(example.spec).not.toBe(exampleStored.spec)
  })

  it('fails for a finding with neither proof nor counterexample, and marks it unproved', async () => {
    const { status, stdout } = await runCrdkit(['diff', 'plain.json', 'unproved.json', '--format', 'json'], { cwd })
    expect([status, JSON.parse(stdout).findings]).toMatchObject([1, [{ unproved: true }]])
  })
})

describe.concurrent('a baseline', () => {
  const BASELINE = ['--baseline', 'accepted.yaml']

  /** Creates a project whose findings are all accepted. Returns functions to diff another CRD and read the baseline. */
  async function createReviewedProject() {
    const cwd = createTempDirectory(FILES)
    const file = join(cwd, 'accepted.yaml')
    expect(await runCrdkit([...DIFF, ...BASELINE, '--update-baseline'], { cwd })).toMatchObject({ status: 0 })
    writeFileSync(file, readFileSync(file, 'utf8').replace("reason: ''", 'reason: Only HTTP ever worked.'))
    const runDiff = async (next: object, ...flags: string[]) => {
      const run = await runCrdkit(['diff', 'old.json', '-', ...BASELINE, '--format', 'json', ...flags], {
        cwd,
        stdin: createCrdJson(next),
      })
      return { status: run.status, ...JSON.parse(run.stdout) }
    }
    return { diff: runDiff, text: () => readFileSync(file, 'utf8') }
  }

  it('survives rewording', async () => {
    const { diff } = await createReviewedProject()
    const report = await diff(
      createSpecSchema({ ...HTTP, description: 'A URL.' }, createIntegerWithRule('(self<5) // a few', 'below ten')),
    )
    expect(report).toMatchObject({ status: 0, breaking: 0, findings: [], stale: [] })
    expect(report.accepted.map(({ reason }: any) => reason)).toEqual([
      'Only HTTP ever worked.',
      '',
      'Only HTTP ever worked.',
    ])
  })

  it('hides no other change at the same path, and reports the entry as stale', async () => {
    const { diff } = await createReviewedProject()
    const stale = [{ place: 'widgets.example.com v1 spec.size' }]
    expect(await diff(createSpecSchema(HTTP, createIntegerWithRule('self < 4', 'below five')))).toMatchObject({
      status: 1,
      findings: [{ path: 'spec.size' }],
      stale,
    })
  })

  it('does not hide the same change at another path, and an update adds a separate entry for it', async () => {
    const cwd = createTempDirectory({
      ...FILES,
      'one.json': createCrdJson(
        object({ read: createEndpointSchema(HTTP), write: list(createEndpointSchema(string())), size: integer() }),
      ),
    })
    await runCrdkit(['diff', 'old.json', 'one.json', ...BASELINE, '--update-baseline'], { cwd })
    const { stdout } = await runCrdkit([...DIFF, ...BASELINE, '--format', 'json'], { cwd })
    expect(Object.keys(getAffectedObjects(stdout))).toEqual(['spec.size', 'spec.write[*].url'])
    await runCrdkit([...DIFF, ...BASELINE, '--update-baseline'], { cwd })
    expect(readFileSync(join(cwd, 'accepted.yaml'), 'utf8').match(/change: pattern/g)).toHaveLength(2)
  })

  it('loses its stale entries in an update, and keeps its reasons', async () => {
    const { diff, text } = await createReviewedProject()
    expect(await diff(createSpecSchema(HTTP, integer()), '--update-baseline')).toMatchObject({ status: 0, stale: [] })
    expect(text()).toContain('Only HTTP ever worked.')
    expect(text()).not.toContain('spec.size')
  })

  it('keeps the entries of CRDs that a filter excludes', async () => {
    const baseline = 'format: 1\naccepted: [{id: a, places: [gadgets.example.com]}]\n'
    const cwd = createTempDirectory({ ...FILES, 'accepted.yaml': baseline })
    await runCrdkit([...DIFF, ...BASELINE, '--update-baseline', '--kind', 'Widget'], { cwd })
    expect(readFileSync(join(cwd, 'accepted.yaml'), 'utf8')).toContain('gadgets.example.com')
  })

  it.each([
    ['format: 2\n', /accepted.yaml:1:9: error: .*needs a newer crdkit/],
    ['kind: Widget\n', /accepted.yaml:1:1: error: .*Is this file a baseline/],
    ['format: 1\naccepted:\n  - {id: a, reson: b, places: []}\n', /accepted.yaml:3:13: [\s\S]*Did you mean "reason"/],
    ['format: 1\naccepted:\n  - {id: a}\n', /accepted.yaml:3:5: error: .*needs a list for "places"/],
  ])('is rejected, and not overwritten, if it is %j', async (text, message) => {
    const cwd = createTempDirectory({ ...FILES, 'accepted.yaml': text })
    const run = await runCrdkit([...DIFF, ...BASELINE, '--update-baseline'], { cwd })
    expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(message) })
    expect(readFileSync(join(cwd, 'accepted.yaml'), 'utf8')).toBe(text)
  })

  it.each([[BASELINE], [['--update-baseline']]])('must exist for %j', async (flags) => {
    expect(await runCrdkit([...DIFF, ...flags], { cwd: createTempDirectory(FILES) })).toMatchObject({
      status: 2,
      stdout: '',
    })
  })
})

const cwd = createTempDirectory(FILES)

describeWithServer('a live cluster', { crds: [join(cwd, 'old.json')] }, (server) => {
  it('has its objects listed by the findings that affect them', async () => {
    for (const body of [FILES['objects/a.json'], FILES['objects/b.json']]) {
      const path = '/apis/example.com/v1/namespaces/default/widgets'
      await server().cluster.request({ method: 'POST', path, body: JSON.parse(body) })
    }
    const flags = ['--objects', 'cluster:', '--kubeconfig', server().kubeconfig, '--format', 'json']
    const { stdout } = await runCrdkit(['diff', 'cluster:', 'new.json', ...flags], { cwd })
    const a = { kind: 'Widget', namespace: 'default', name: 'a' }
    expect(getAffectedObjects(stdout)).toEqual({ 'spec.read.url': [], 'spec.size': [a], 'spec.write[*].url': [a] })
  })
})
