import { createHash } from 'node:crypto'
import { symlinkSync } from 'node:fs'
import { admit, kindOf, parseCrd, readDocuments } from 'crdkit'
import { describe, expect, test } from 'vitest'
import { createTempDirectory, type Run, runCrdkit } from '../support/cli.ts'
import { createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

const INVALID = createWidgetYaml('a', 'size: 1', 'memory: 0.5')
const HOSTILE = String.raw`"\n::error::x \e[2J \x9b ##[error]y \u202e"`
const NOTES = ['y', 'no', '0555', '1e3', '1_000', '~', '', 'two\nlines\n', 'a\n::error::b', '##[error]c', '\u202e']

const PIN = createHash('sha256').update(INVALID).digest('hex')

const cwd = createTempDirectory({
  [`cache/sha256/${PIN}`]: INVALID,
  'empty/README.md': '',
  'valid/a.yaml': createWidgetYaml('b', 'size: 1'),
  'crd.yaml': WIDGET_CRD,
  'deploy/a b,c.yaml': INVALID,
  'hostile/\n::error::\u001b[2J.yaml': createWidgetYaml(HOSTILE, `${HOSTILE}: 1 # ##[error]z`, `mode: ${HOSTILE}`),
  'notes.yaml': joinDocuments(
    ...NOTES.map((note, index) => createWidgetYaml(`a${index}`, 'size: 1', `note: ${JSON.stringify(note)}`)),
  ),
})

symlinkSync('nowhere', `${cwd}/valid/broken.yaml`)

function runValidate(line: string, env: Record<string, string> = { GITHUB_WORKSPACE: '' }): Promise<Run> {
  return runCrdkit(['validate', '--crds', 'crd.yaml', ...line.split(' ')], { cwd, env })
}

describe.concurrent('formats', () => {
  test("JSON has every cause, with the server's message", async () => {
    const result = admit(kindOf(parseCrd(readDocuments(WIDGET_CRD)[0]), 'v1'), readDocuments(INVALID)[0])
    const { ok, summary, findings } = JSON.parse((await runValidate('deploy --format json')).stdout)
    expect({ ok, summary }).toMatchObject({ ok: false, summary: { valid: 0, invalid: 1 } })
    expect(findings).toMatchObject(result.ok ? [] : result.issues)
    expect(findings[0]).toMatchObject({
      severity: 'error',
      file: 'deploy/a b,c.yaml',
      line: 6,
      column: 11,
      object: { apiVersion: 'example.com/v1', kind: 'Widget', name: 'a' },
      message: 'Invalid value: "number": spec.memory in body must be of type integer,string: "number"',
    })
  })

  test('GitHub annotations have paths relative to the repository root', async () => {
    const { status, stdout } = await runValidate('deploy --format github', { GITHUB_WORKSPACE: `${cwd}/deploy` })
    expect(status).toBe(1)
    expect(stdout.split('\n')[0]).toBe(
      '::error file=a b%2Cc.yaml,line=6,col=11,title=FieldValueTypeInvalid::a b,c.yaml:6: Widget/a: spec.memory: ' +
        '0.5 is not a quantity, such as 500m or 1Gi%0AA number that is not whole needs quotes: "0.5".',
    )
  })

  test('SARIF', async () => {
    const { version, runs } = JSON.parse((await runValidate('deploy --format sarif')).stdout)
    expect(version).toBe('2.1.0')
    expect(runs[0].tool.driver).toMatchObject({ name: 'crdkit', rules: [{ id: 'FieldValueTypeInvalid' }] })
    const region = { startLine: 6, startColumn: 11, endLine: 6, endColumn: 14 }
    const location = { artifactLocation: { uri: 'deploy/a%20b%2Cc.yaml' }, region }
    expect(runs[0].results).toEqual([
      {
        ruleId: 'FieldValueTypeInvalid',
        level: 'error',
        message: { text: expect.stringContaining('is not a quantity') },
        locations: [{ physicalLocation: location }],
      },
    ])
  })

  test.each([
    ['-', 'FieldValueTypeInvalid', 'stdin'],
    [`https://localhost/a.yaml?token=1#sha256=${PIN}`, 'FieldValueTypeInvalid', 'download/localhost/a.yaml'],
    ['../deploy', 'FieldValueTypeInvalid', '../deploy/a%20b%2Cc.yaml'],
    ['.', 'Unreadable', 'broken.yaml'],
    ['../empty', 'NothingChecked', '../empty'],
    ['a.yaml --old ../deploy', 'NothingPaired', 'a.yaml'],
  ])('SARIF for %s has a described rule, and a path as its location', async (line, id, uri) => {
    const args = ['validate', '--crds', '../crd.yaml', '--format', 'sarif', ...line.split(' ')]
    const env = { GITHUB_WORKSPACE: '', CRDKIT_CACHE_DIR: `${cwd}/cache` }
    const [{ tool, results }] = JSON.parse(
      (await runCrdkit(args, { cwd: `${cwd}/valid`, env, stdin: INVALID })).stdout,
    ).runs
    const description = { text: expect.stringMatching(/\w \w/) }
    expect(tool.driver.rules).toEqual([
      { id, shortDescription: description, fullDescription: description, help: description },
    ])
    expect(results).toMatchObject([{ ruleId: id, locations: [{ physicalLocation: { artifactLocation: { uri } } }] }])
  })

  test.each(['text', 'json', 'github', 'sarif'])(
    "%s escapes control characters and workflow commands in users' text",
    async (format) => {
      const { status, stdout } = await runValidate(`hostile --format ${format}`)
      expect(status).toBe(1)
      for (const line of stdout.split('\n')) {
        expect(line.replace(/^::error file=hostile/, '')).not.toMatch(/[\p{Cc}\u202e]|^\s*::|##\[/u)
      }
    },
  )

  test('--print writes stored objects that read back unchanged', async () => {
    const { status, stdout, stderr } = await runValidate('notes.yaml --print')
    expect({ status, stderr }).toEqual({ status: 0, stderr: '11 objects checked: 11 valid, 0 invalid\n' })
    expect(readDocuments(stdout).map((object: any) => object.spec)).toEqual(
      NOTES.map((note) => ({ size: 1, note, limit: 10 })),
    )
    expect(stdout).not.toMatch(/\u202e|^\s*::|##\[/m)
    expect(JSON.parse((await runValidate('notes.yaml --print --format json')).stdout).objects).toEqual(
      readDocuments(stdout),
    )
  })
})
