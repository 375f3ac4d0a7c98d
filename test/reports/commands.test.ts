import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { runCrdkit } from '../support/cli.ts'
import { createTempDirectory, readFiles } from '../support/files.ts'
import { createWidgetDocument, object, string } from './support/crds.ts'
import { renderMarkdown } from './support/markdown.ts'

const createCrdJson = (mode: object): string => JSON.stringify(createWidgetDocument(object({ mode })))
const cwd = createTempDirectory({
  'old.json': createCrdJson(string({ enum: ['a', '<b>|'] })),
  'narrow.json': createCrdJson(string({ enum: ['a'], default: 'a' })),
  'wide.json': createCrdJson(string({ enum: ['a', '<b>|', 'c'] })),
})

describe('crdkit diff', () => {
  it('prints findings as text, the breaking ones first', async () => {
    expect(await runCrdkit(['diff', 'old.json', 'narrow.json'], { cwd })).toEqual({
      status: 1,
      stderr: '',
      stdout: `widgets.example.com v1
  breaking  spec.mode: no longer allows "<b>|" [enum-narrowed]
            example  {spec: {mode: <b>|}}
  warning   spec.mode: default "a" was added [default-changed]

1 breaking change, 1 warning
`,
    })
  })

  it('prints JSON, and reads one side from standard input', async () => {
    const { stdout } = await runCrdkit(['diff', '-', 'wide.json', '--format', 'json'], {
      cwd,
      stdin: createCrdJson(string()),
    })
    const location = { crd: 'widgets.example.com', version: 'v1', path: 'spec.mode' }
    const finding = {
      severity: 'breaking',
      check: 'enum-narrowed',
      ...location,
      message: 'now allows only "a", "<b>|", "c"',
    }
    const example = {
      apiVersion: 'example.com/v1',
      kind: 'Widget',
      metadata: { name: 'example' },
      spec: { mode: 'example' },
    }
    const findings = [{ ...finding, id: expect.stringMatching(/^[\da-f]{16}$/), example }]
    expect(JSON.parse(stdout)).toEqual({ breaking: 1, warnings: 0, findings, accepted: [], stale: [], additions: [] })
  })

  it('prints Markdown in which the text of a CRD stays text', async () => {
    const { stdout } = await runCrdkit(['diff', 'old.json', 'narrow.json', '--format', 'markdown'], { cwd })
    expect(renderMarkdown(stdout).getRows()[0]).toEqual([
      'breaking',
      'spec.mode',
      'no longer allows "<b>|"',
      'enum-narrowed',
    ])
  })

  it.each([
    [0, 'old.json old.json --fail-on-warnings'],
    [0, 'old.json wide.json'],
    [1, 'old.json wide.json --fail-on-warnings'],
    [2, 'old.json missing.json'],
    [2, '- -'],
  ])('exits with %i for %s', async (status, args) => {
    expect(await runCrdkit(['diff', ...args.split(' ')], { cwd })).toMatchObject({ status })
  })
})

describe('names, issue numbers and addresses', () => {
  const linkableText =
    'Ask @ann or @acme/ops of #12, acme/x#3, GH-4, ann@example.com, https://example.com, www.example.com :+1:'
  const cwd = createTempDirectory({
    'old.json': createCrdJson(string()),
    'new.json': createCrdJson(string({ description: linkableText, enum: [linkableText] })),
  })
  const generateAndRead = async (path: string, ...args: string[]): Promise<string> => {
    expect(await runCrdkit([...args, 'new.json', '-o', args[0]!], { cwd })).toMatchObject({ status: 0 })
    return readFileSync(`${cwd}/${args[0]}/${path}`, 'utf8')
  }
  const diff = ['diff', 'old.json', 'new.json', '--format', 'markdown']

  it.each([
    ['the reference', () => generateAndRead('example.com/v1.md', 'docs')],
    ['the report of a diff', async () => (await runCrdkit(diff, { cwd })).stdout],
    [
      "a package's README",
      () => generateAndRead('README.md', 'generate', '--package=@acme/a', '--package-description', linkableText),
    ],
  ])('stay text in %s', async (_, markdown) => {
    const page = renderMarkdown(await markdown())
    expect(page.getTexts('p, td').join('\n')).toContain(linkableText)
    expect(page.selectElements('a[href*=":"]')).toEqual([])
    expect(page.getLinkableTexts().filter((text) => /@\w|#\d|GH-\d|:\/\/|www\.|:\+1:/.test(text))).toEqual([])
  })
})

describe.each([
  ['docs', ['README.md', 'example.com/v1.md']],
  ['schema', ['example.com/widget_v1.json']],
])('crdkit %s', (command, paths) => {
  it('writes its files, and with --check finds them fresh or stale', async () => {
    const runCommand = (...args: string[]): ReturnType<typeof runCrdkit> =>
      runCrdkit([command, '-o', command, ...args], { cwd })
    expect(await runCommand('old.json')).toMatchObject({ status: 0 })
    expect(Object.keys(readFiles(`${cwd}/${command}`))).toEqual(paths)
    expect(await runCommand('old.json', '--check')).toMatchObject({ status: 0 })
    expect(await runCommand('wide.json', '--check')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(paths.at(-1)!),
    })
  })
})
