// Which CRD is selected for an object, and how an invalid CRD affects the others.
import { describe, expect, test } from 'vitest'
import { createTempDirectory, type Run, runCrdkit } from '../support/cli.ts'
import { createCrdYaml, createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

interface CommandResult extends Pick<Run, 'status'> {
  /** Standard output followed by standard error. */
  output: string
}

async function runCommand(command: string, files: Record<string, string | Uint8Array>): Promise<CommandResult> {
  const { status, stdout, stderr } = await runCrdkit(command.split(' '), { cwd: createTempDirectory(files) })
  return { status, output: stdout + stderr }
}

const createRelease = (field: string): string =>
  createCrdYaml('Widget', { spec: { type: 'object', properties: { [field]: { type: 'integer' } } } })
const [OLD, NEW] = [createRelease('old'), createRelease('new')]
const [FOR_OLD, FOR_NEW] = [createWidgetYaml('a', 'old: 1'), createWidgetYaml('b', 'new: 1')]
const GIZMO = 'apiVersion: example.com/v1\nkind: Gizmo\nmetadata: {name: g}\n'

describe.concurrent('of two releases of a CRD, a manifest uses the nearest', () => {
  const tree = {
    'prod/crds/w.yaml': OLD,
    'prod/a.yaml': FOR_OLD,
    'staging/crds/w.yaml': NEW,
    'staging/b.yaml': FOR_NEW,
  }

  test.each([
    ['among the manifests', 'validate .', tree],
    ['of --crds', 'validate prod/a.yaml staging/b.yaml --crds .', tree],
    ['when one of them has changed', 'validate staging prod/a.yaml --crds .', tree],
    ['in its own file', 'validate .', { 'a.yaml': joinDocuments(OLD, FOR_OLD), 'b.yaml': joinDocuments(NEW, FOR_NEW) }],
    [
      'in a directory of the same name',
      'validate apps --crds base',
      {
        'base/prod/w.yaml': OLD,
        'base/staging/w.yaml': NEW,
        'apps/prod/a.yaml': FOR_OLD,
        'apps/staging/b.yaml': FOR_NEW,
      },
    ],
    [
      'or else the one in an ancestor directory',
      'validate .',
      { 'crds/w.yaml': OLD, 'prod/a.yaml': FOR_OLD, 'staging/crds/w.yaml': NEW, 'staging/b.yaml': FOR_NEW },
    ],
  ])('%s', async (_, command, files) => {
    const { status, output } = await runCommand(command, files)
    expect(output).toMatch(/valid, 0 invalid\n$/)
    expect(status).toBe(0)
  })

  test('and is rejected by it', async () => {
    const { output } = await runCommand('validate .', { ...tree, 'prod/b.yaml': FOR_NEW })
    expect(output).toMatch(/^prod\/b.yaml:5:3: .*unknown field "spec.new".*4 valid, 1 invalid/s)
  })

  test('and lacks the versions that only the other has', async () => {
    const files = {
      'base/prod/w.yaml': createCrdYaml('Widget'),
      'base/staging/w.yaml': createCrdYaml('Widget', { versions: ['v1', 'v2'] }),
      'apps/prod/a.yaml': createWidgetYaml('a').replace('v1', 'v2'),
    }
    expect((await runCommand('validate apps --crds base', files)).output).toContain('"v2" is not served')
  })

  test('an invalid one does not skip the objects of the other', async () => {
    const { output } = await runCommand('validate .', { ...tree, 'staging/crds/w.yaml': NEW.replace('integer', 'int') })
    expect(output).toContain('2 valid, 1 invalid; 1 skipped')
  })

  test('if they are equally near, only that manifest fails', async () => {
    const { status, output } = await runCommand('validate .', { ...tree, 'other/c.yaml': FOR_OLD })
    expect(output).toMatch(
      /^other\/c.yaml:2:7: .*conflicts with its definition at prod.crds.w.yaml.*4 valid, 1 invalid/s,
    )
    expect(status).toBe(2)
  })

  test('versions in separate files still merge', async () => {
    const files = {
      'crds/v1.yaml': OLD,
      'crds/next/v2.yaml': NEW.replace('name: v1', 'name: v2'),
      'm.yaml': joinDocuments(FOR_OLD, FOR_NEW.replace('v1', 'v2')),
    }
    expect(await runCommand('validate m.yaml --crds crds', files)).toMatchObject({ status: 0 })
  })
})

describe.concurrent('an unusable CRD of --crds', () => {
  const gizmo = createCrdYaml('Gizmo', { spec: { type: 'object', title: 'Gizmo' } })
  const notServed = 'status:\n  conditions: [{type: Established, status: "False", message: names are taken}]\n'

  test.each([
    ['an invalid type', gizmo.replace('title: Gizmo', 'items: {type: list}'), /crds.yaml:\d+:\d+: .*"list"/],
    ['a schema that is not YAML', gizmo.replace('title: Gizmo', 'title: [Gizmo'), /crds.yaml:\d+:\d+: .*invalid YAML/],
    ['a removed API', gizmo.replace('k8s.io/v1', 'k8s.io/v1beta1'), /since Kubernetes 1.22/],
    ['one that is not established', gizmo + notServed, /does not serve gizmos.example.com: names are taken/],
  ])('with %s fails only the objects that need it', async (_, invalidCrd, cause) => {
    const files = {
      'crds.yaml': joinDocuments(WIDGET_CRD, invalidCrd),
      'w.yaml': createWidgetYaml('w', 'size: 1'),
      'g.yaml': joinDocuments(GIZMO, GIZMO),
    }
    const unaffected = await runCommand('validate w.yaml --crds crds.yaml', files)
    expect(unaffected.output).toBe('1 object checked: 1 valid, 0 invalid\n')
    expect(unaffected.status).toBe(0)
    const { status, output } = await runCommand('validate w.yaml g.yaml --crds crds.yaml --allow-missing-crds', files)
    expect(output.split(cause), 'the cause is reported once').toHaveLength(2)
    expect(output).toContain('1 valid, 2 invalid')
    expect(status).toBe(2)
  })

  test('that names no kind gets a warning', async () => {
    const files = {
      'crds.yaml': joinDocuments(WIDGET_CRD, gizmo.replace('names:', 'nmes:')),
      'w.yaml': createWidgetYaml('w', 'size: 1'),
    }
    const { status, output } = await runCommand('validate w.yaml --crds crds.yaml', files)
    expect(output).toMatch(/warning: this CRD lacks/)
    expect(status).toBe(0)
  })
})

describe.concurrent('name conflicts within a group', () => {
  const createCrdWithShortName = (kind: string, name: string, group = 'example.com'): string =>
    createCrdYaml(kind, { group }).replace('names:\n', `names:\n    shortNames: [${name}]\n`)
  const files = {
    'a.yaml': createCrdWithShortName('Widget', 'w'),
    'b.yaml': createCrdWithShortName('Gizmo', 'w'),
    'g.yaml': GIZMO,
    'free.yaml': createCrdWithShortName('Widget', 'x'),
  }

  test.each([
    ['validate a.yaml b.yaml g.yaml', 1, /^b.yaml:9:18: .*short name of widgets.example.com.*1 whose CRD is invalid/s],
    ['validate b.yaml --crds a.yaml', 1, /already in use/],
    ['validate g.yaml --crds [ab].yaml', 0, /^g.yaml:1:1: warning: .*may not be served.*short name/],
    ['validate b.yaml free.yaml --crds a.yaml', 0, /2 valid/],
    ['schema a.yaml b.yaml -o out', 0, /warning: .*already in use/],
    ['diff a.yaml [ab].yaml', 1, /already in use.*refused-by-server/],
    ['diff [ab].yaml [ab].yaml', 0, /^No/],
  ])('%s exits with %i', async (command, expectedStatus, expectedOutput) => {
    const { status, output } = await runCommand(command, files)
    expect(output).toMatch(expectedOutput)
    expect(status).toBe(expectedStatus)
  })
})

describe.concurrent('an update of a CRD', () => {
  const createWebhookCrd = (caBundle: string): string =>
    createCrdYaml('Widget').replace(
      'spec:\n',
      `spec:\n  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: "https://example.com", caBundle: "${caBundle}"}}}\n`,
    )
  const files = {
    'new.yaml': createCrdYaml('Widget'),
    'live.yaml': `${createCrdYaml('Widget', { versions: ['v1', 'v0'] })}status: {storedVersions: [v0, v1]}\n`,
    'other.yaml': createCrdYaml('Widget', { versions: ['v0'] }),
    'none.yaml': createWebhookCrd(''),
    'placeholder.yaml': createWebhookCrd('Cg=='),
  }

  test.each([
    ['validate new.yaml --crds live.yaml', 1, /^new.yaml:\d+:\d+: error: .*status.storedVersions\[0\].*"v0"/],
    ['validate new.yaml --crds other.yaml', 0, /1 valid/],
    ['validate new.yaml --old other.yaml', 1, /v0 was previously a storage version/],
    ['validate placeholder.yaml --old none.yaml', 1, /caBundle.*unable to load root certificates/],
    ['validate placeholder.yaml --old none.yaml --kubernetes-version 1.30', 0, /1 valid/],
    ['diff none.yaml placeholder.yaml', 1, /caBundle.*refused-by-server/],
  ])('%s exits with %i', async (command, expectedStatus, expectedOutput) => {
    const { status, output } = await runCommand(command, files)
    expect(output).toMatch(expectedOutput)
    expect(status).toBe(expectedStatus)
  })
})
