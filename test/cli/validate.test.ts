import { describe, expect, test } from 'vitest'
import { createTempDirectory, type Run, runCrdkit } from '../support/cli.ts'
import { createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD, WIDGET_SPEC } from './fixtures.ts'

const VALID = createWidgetYaml('a', 'size: 1')

/** Runs `crdkit validate` in a directory with the Widget CRD and `files`. */
function runValidate(line: string, files: Record<string, string | Uint8Array>): Promise<Run> {
  return runCrdkit(['validate', ...line.split(' ')], { cwd: createTempDirectory({ 'crd.yaml': WIDGET_CRD, ...files }) })
}

/** Returns the findings in `stdout`, without their source excerpts and the summary. */
function parseFindings({ stdout }: Run): string[] {
  return stdout
    .replace(/^ *\d* \| .*\n/gm, '')
    .split('\n\n')
    .slice(0, -1)
}

test.concurrent('a finding has the format of a compiler diagnostic', async () => {
  expect(
    await runValidate('w.yaml --crds crd.yaml', {
      'w.yaml': joinDocuments(VALID, createWidgetYaml('b', 'size: 1', 'mode: fsat')),
    }),
  ).toEqual({
    status: 1,
    stderr: '',
    stdout: `w.yaml:12:9: error: Widget/b: spec.mode: "fsat" is not one of "Fast", "Careful"
  12 |   mode: fsat
     |         ^
  Did you mean "Fast"?

2 objects checked: 1 valid, 1 invalid
`,
  })
})

describe('one finding per error', async () => {
  const createWithSpec = (...lines: string[]): string => createWidgetYaml('w', ...lines)
  const createWithSize = (...lines: string[]): string => createWithSpec('size: 1', ...lines)
  const rows: [manifest: string, position: string, text: string][] = [
    [createWithSpec('note: x'), '4:1', 'spec.size is required'],
    [createWithSpec('szie: 1'), '5:3', 'unknown field "spec.szie"\n  Did you mean "size"?'],
    [`${createWithSpec('note: x')}size: 1\n`, '6:1', 'unknown field "size"\n  Did you mean "spec.size"?'],
    [createWithSize('flavour: {a: 1}'), '6:3', 'unknown field "spec.flavour"'],
    [createWithSpec('size: "1"'), '5:9', 'spec.size must be an integer, not "1"\n  Remove the quotes.'],
    [createWithSpec('size: 0'), '5:9', 'spec.size: Invalid value: 0: should be greater than or equal to 1'],
    [createWithSpec('size: 11'), '4:1', 'spec: size must not exceed limit'],
    [createWithSize('mode: 1'), '6:9', 'spec.mode must be a string, not 1\n  Put it in quotes.'],
    [createWithSize('note: {a: 1, b: 2}'), '6:3', 'spec.note must be a string, not an object'],
    [createWithSize('code: abc'), '6:9', 'spec.code: "abc" does not match the pattern ^[A-Z]+$'],
    [createWithSize('since: May'), '6:10', 'spec.since: "May" is not a valid date'],
    [createWithSize('memory: 1GB'), '6:11', 'spec.memory: "1GB" is not a quantity, such as 500m or 1Gi'],
    [
      createWithSize('memory: 0.5'),
      '6:11',
      'spec.memory: 0.5 is not a quantity, such as 500m or 1Gi\n  A number that is not whole needs quotes: "0.5".',
    ],
    [createWithSize('source: {url: null}'), '6:3', 'spec.source must have exactly one of: url, path\n  It has none.'],
    [
      createWithSize('source: {url: a, path: b}'),
      '6:3',
      'spec.source must have exactly one of: url, path\n  It has url and path.',
    ],
    [createWithSize('source: {pth: a}'), '6:12', 'unknown field "spec.source.pth"\n  Did you mean "path"?'],
    [
      createWithSize('port: 80'),
      '6:9',
      'spec.port must validate at least one schema (anyOf)\n' +
        '  In the nearest alternative: spec.port: Invalid value: 80: should be less than or equal to 0',
    ],
    [createWithSize('port: 70000'), '6:9', 'spec.port: Invalid value: 70000: should be less than or equal to 65535'],
    [
      createWidgetYaml('w, labels: {port: 80}', 'size: 1'),
      '3:36',
      'metadata.labels.port must be a string, not 80\n  Put it in quotes.',
    ],
    [createWithSize().replace('spec', 'sepc'), '4:1', 'unknown field "sepc"\n  Did you mean "spec"?'],
    [createWithSize('tags: [a, b, a]'), '6:16', 'spec.tags[2]: Duplicate value: "a"'],
  ]
  const files = Object.fromEntries(rows.map(([manifest], index) => [`in/${index}.yaml`, manifest]))
  const findings = parseFindings(await runValidate('in --crds crd.yaml', files))

  test.each(rows.map(([, position, text], index) => [text, position, `in/${index}.yaml`]))(
    '%j',
    (text, position, file) => {
      expect(findings.filter((finding) => finding.startsWith(file!))).toEqual([
        `${file}:${position}: error: Widget/w: ${text}`,
      ])
    },
  )
})

describe.concurrent('what is checked', () => {
  const GIZMO = 'apiVersion: other.example/v1\nkind: Gizmo\nmetadata: {name: g}\n'

  test.each([
    ['a kind with no CRD fails', '', [VALID, GIZMO], 1, /no CRD defines the kind Gizmo in other.example\/v1/],
    ['unless that is allowed', '--allow-missing-crds', [VALID, GIZMO], 0, /1 skipped \(1 without a CRD\)/],
    ['checking nothing fails even then', '--allow-missing-crds', [GIZMO], 1, /nothing was checked/],
    ['as does empty input', '', ['# nothing\n'], 1, /nothing was checked/],
    ['and an unserved version', '--allow-missing-crds', [VALID.replace('v1', 'v2')], 1, /"v2" is not served/],
    ['a misspelt kind', '', [VALID.replace('Widget', 'Wigdet')], 1, /:2:7: error: .*Did you mean "Widget"/s],
    ['a missing group', '', [VALID.replace('example.com/', '')], 1, /Did you mean "example.com\/v1"/],
    ['a misspelt key', '', [VALID.replace('kind', 'Kind')], 1, /:2:1: error: kind is required.*mean "kind"/s],
    ['k8s.io has CRDs too', '', [GIZMO.replace('other.example', 'gateway.networking.k8s.io')], 1, /no CRD defines/],
    ['a filter skips objects', '--kind Widget', [VALID, GIZMO], 0, /1 skipped \(1 filtered out\)/],
    [
      'a CRD among the manifests is used',
      '',
      [GIZMO, createCrdYaml('Gizmo', { group: 'other.example' })],
      0,
      /2 valid/,
    ],
    ['its unknown keys fail, as with kubectl', '', [WIDGET_CRD.replace('minimum', 'minimun')], 1, /mean "minimum"/],
    ['it takes precedence over --crds', '', [VALID, createCrdYaml('Widget')], 1, /unknown field "spec.size"/],
    [
      'an invalid one is one finding',
      '',
      [createCrdYaml('Gizmo', { group: 'other.example', spec: { type: 'list' } }), GIZMO],
      1,
      /^m.yaml:\d+:\d+: error: .*type: list.*1 invalid; 1 skipped \(1 whose CRD is invalid\)/s,
    ],
  ])('%s', async (_, flags, documents, status, output) => {
    const run = await runValidate(`m.yaml --crds crd.yaml ${flags}`.trim(), { 'm.yaml': joinDocuments(...documents) })
    expect(run.stdout + run.stderr).toMatch(output)
    expect(run.status).toBe(status)
  })

  test('a directory may contain other files, but a file argument must be an object', async () => {
    const files = { 'tool.yaml': 'apiVersion: v2\nname: tool\n', 'w.yaml': VALID }
    expect(await runValidate('.', files)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('1 not Kubernetes'),
    })
    expect(await runValidate('. tool.yaml', files)).toMatchObject({ status: 1 })
  })

  test('a file that cannot be read hides no other finding', async () => {
    const { status, stdout, stderr } = await runValidate('.', {
      'a.yaml': 'a: [\n',
      'b.yaml': createWidgetYaml('b', 'size: 0'),
    })
    expect(status).toBe(2)
    expect(stderr).toMatch(/^a.yaml:\d+:\d+: error: /)
    expect(stdout).toMatch(/^b.yaml:5:9: error: .*; 1 file unreadable\n$/s)
  })

  test('source locations do not depend on encoding or line endings', async () => {
    const text = `# one\n${createWidgetYaml('b', 'size: 0')}`
    const files = {
      'in/crlf.yaml': `\ufeff${text.replaceAll('\n', '\r\n')}`,
      'in/utf16.yaml': Buffer.from(`\ufeff${text}`, 'utf16le'),
    }
    const { stdout } = await runValidate('in --crds crd.yaml', files)
    expect(stdout.match(/:6:9: .*\n {3}6 \| {3}size: 0\n/g)).toHaveLength(2)
  })
})

describe.concurrent('--old', () => {
  const createInZone = (name: string, zone: string): string => createWidgetYaml(name, 'size: 1', `zone: ${zone}`)

  test('pairs by identity, wherever an object has moved', async () => {
    const run = await runValidate('new.yaml --crds crd.yaml --old old', {
      'old/x.yaml': joinDocuments(
        createInZone('changed, namespace: default', 'a'),
        createInZone('same', 'a'),
        createInZone('other, namespace: x', 'a'),
      ),
      'new.yaml': joinDocuments(createInZone('same', 'a'), createInZone('changed', 'b'), createInZone('other', 'b')),
    })
    expect(parseFindings(run)).toEqual(['new.yaml:13:9: error: Widget/changed: spec.zone: is immutable'])
    expect(run.stdout).toContain('3 objects checked (2 as updates): 2 valid, 1 invalid')
    expect(run.status).toBe(1)
  })

  test('distinguishes objects with the same identity by their paths', async () => {
    const [dev, prod] = [createInZone('db', 'a'), createInZone('db', 'b')]
    const files = { 'old/dev/db.yaml': dev, 'old/prod/db.yaml': prod, 'new/dev/db.yaml': dev, 'new/prod/db.yaml': prod }
    const { status, stdout } = await runValidate('new --crds crd.yaml --old old', files)
    expect({ status, stdout }).toEqual({ status: 0, stdout: '2 objects checked (2 as updates): 2 valid, 0 invalid\n' })
  })

  test('warns if no object has an old object, unless --namespace makes them match', async () => {
    const files = { 'old.yaml': createInZone('db, namespace: prod', 'a'), 'new.yaml': createInZone('db', 'b') }
    const line = 'new.yaml --crds crd.yaml --old old.yaml'
    expect(await runValidate(line, files)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning: no object/),
    })
    expect(await runValidate(`${line} -n prod`, files)).toMatchObject({ status: 1 })
  })

  test('ratchets an existing error, and reports an invalid label once', async () => {
    const files = {
      'old.yaml': createWidgetYaml('a', 'size: 0'),
      'new.yaml': createWidgetYaml('a, labels: {k: two words}', 'size: 0'),
    }
    const findings = parseFindings(await runValidate('new.yaml --crds crd.yaml --old old.yaml', files))
    expect(findings).toEqual([expect.stringMatching(/^new.yaml:3:33: .*metadata.labels.k: [^\n]*$/)])
  })

  test.each([
    ['None', 1, /is immutable/],
    ['Webhook', 0, /warning: .*only the CRD's webhook can convert it from example.com\/v2/],
  ])('across versions, with the conversion %s', async (strategy, status, output) => {
    const webhook = 'webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: a, name: b}}}'
    const conversion = `  conversion: {strategy: ${strategy}, ${strategy === 'Webhook' ? webhook : ''}}\n`
    const run = await runValidate('new.yaml --crds crd.yaml --old old.yaml', {
      'crd.yaml': createCrdYaml('Widget', { spec: WIDGET_SPEC, versions: ['v1', 'v2'] }) + conversion,
      'old.yaml': createInZone('a', 'a').replace('v1', 'v2'),
      'new.yaml': createInZone('a', 'b'),
    })
    expect(run).toMatchObject({ status, stdout: expect.stringMatching(output) })
  })

  test("fails a change to a CRD's scope", async () => {
    const run = await runValidate('new.yaml --old crd.yaml', {
      'new.yaml': createCrdYaml('Widget', { scope: 'Cluster' }),
    })
    expect(parseFindings(run)).toEqual([expect.stringMatching(/^new.yaml:7:10: .*spec.scope: .*field is immutable$/)])
  })
})
