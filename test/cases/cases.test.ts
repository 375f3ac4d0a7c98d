// Every directory here is a test case. README.md describes its files.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createConnection, fetchTransport } from '@crdkit/client'
import { readDocuments } from 'crdkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { renderMarkdown } from '../reports/support/markdown.ts'
import { createTempDirectory, type Run, runCrdkit, writeFiles } from '../support/cli.ts'

const root = join(import.meta.dirname, '../..')
const cwd = createTempDirectory({ 'package.json': '{ "type": "module" }' })
cpSync(import.meta.dirname, cwd, { recursive: true })

function listCasesWithFile(file: string): string[] {
  return readdirSync(cwd).filter((name) => existsSync(join(cwd, name, file)))
}

function listCrdFiles(name: string): string[] {
  return readdirSync(join(cwd, name)).filter((file) => file.startsWith('crd'))
}

function runInCase(name: string, ...args: string[]): Promise<Run> {
  return runCrdkit(args, { cwd: join(cwd, name) })
}

function readCaseFile(name: string, file: string): string {
  return readFileSync(join(cwd, name, file), 'utf8')
}

async function expectValidationResults(
  name: string,
  file: string,
  crd: string,
  expected: 'valid' | 'invalid',
): Promise<void> {
  const { status, stdout } = await runInCase(name, 'validate', file, '--crds', crd, '--format', 'json')
  expect(JSON.parse(stdout).summary).toMatchObject({
    valid: 0,
    invalid: 0,
    [expected]: readDocuments(readCaseFile(name, file)).length,
  })
  expect(status).toBe(expected === 'valid' ? 0 : 1)
}

describe.concurrent('validate', () => {
  test.each(listCasesWithFile('valid.yaml'))('%s: passes valid.yaml', (name) =>
    expectValidationResults(name, 'valid.yaml', 'crd.yaml', 'valid'),
  )
  test.each(listCasesWithFile('invalid.yaml'))('%s: fails all of invalid.yaml', (name) =>
    expectValidationResults(name, 'invalid.yaml', 'crd.yaml', 'invalid'),
  )
})

describe.concurrent('a rejected CRD', () => {
  const additionalPatterns: Record<string, RegExp> = {
    'helm-unrendered': /render/i,
    'properties-and-map': /openAPIV3Schema\.properties\.spec/,
  }

  test.each(listCasesWithFile('refused'))('%s: is reported with its source location and cause', async (name) => {
    const { status, stderr } = await runInCase(name, 'generate', 'crd.yaml', '-o', 'generated')
    expect(status).toBe(2)
    expect(stderr).toMatch(/^crd\.yaml:\d+:\d+: error: /)
    // The source line that is shown may hold the word too.
    const message = stderr.replace(/^ *\d* \| .*$/gm, '')
    expect(message).toContain(readCaseFile(name, 'refused').trim())
    if (additionalPatterns[name]) expect(message).toMatch(additionalPatterns[name])
    expect(existsSync(join(cwd, name, 'generated'))).toBe(false)
  })
})

describe.concurrent('diff', () => {
  async function getBreakingPaths(name: string): Promise<{ status: number | null; paths: string[] }> {
    const { status, stdout } = await runInCase(name, 'diff', 'old.yaml', 'crd.yaml', '--format', 'json')
    const breaking = JSON.parse(stdout).findings.filter(({ severity }: any) => severity === 'breaking')
    return { status, paths: breaking.map(({ path }: any) => path) }
  }

  test('diff-compatible: nothing breaks', async () => {
    expect(await getBreakingPaths('diff-compatible')).toEqual({ status: 0, paths: [] })
    await expectValidationResults('diff-compatible', 'valid.yaml', 'old.yaml', 'valid')
  })

  test('diff-new-rule: each change is one finding', async () => {
    expect(await getBreakingPaths('diff-new-rule')).toEqual({ status: 1, paths: ['spec.size', 'spec.title'] })
    await expectValidationResults('diff-new-rule', 'invalid.yaml', 'old.yaml', 'valid')
  })
})

describe('generated code and docs', () => {
  const importCaseModule = (name: string): Promise<any> => import(join(cwd, name, 'generated/example.com/v1/index.ts'))

  // One run with a target per case avoids starting a process per case.
  beforeAll(async () => {
    const names = listCasesWithFile('crd.yaml').filter((name) => !listCasesWithFile('refused').includes(name))
    const targets = names.map((name) => [
      name,
      {
        inputs: listCrdFiles(name).map((file) => `${name}/${file}`),
        outputs: { code: `${name}/generated`, docs: `${name}/docs` },
      },
    ])
    writeFiles(cwd, { 'crdkit.config.json': JSON.stringify({ targets: Object.fromEntries(targets) }) })
    const runs = await Promise.all([runInCase('.', 'generate'), runInCase('.', 'docs')])
    for (const result of runs) expect(result).toMatchObject({ status: 0, stderr: '' })
  })

  test('compiles with every use.ts', () => {
    const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions
    const sources = Object.entries<[string]>(paths).map(([name, [source]]) => [name, [join(root, source)]])
    const compilerOptions = { noEmit: true, types: [], lib: ['esnext', 'dom'], paths: Object.fromEntries(sources) }
    const include = ['*/use.ts', '*/generated']
    writeFiles(cwd, {
      'tsconfig.json': JSON.stringify({ extends: join(root, 'tsconfig.base.json'), compilerOptions, include }),
    })
    const tsc = spawnSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '-p', cwd], {
      encoding: 'utf8',
    })
    expect({ status: tsc.status, stdout: tsc.stdout }).toEqual({ status: 0, stdout: '' })
  })

  test('description-ends-comment: the default keeps its exact value', async () => {
    const { defaultWidget } = await importCaseModule('description-ends-comment')
    const widget = defaultWidget({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: {}, spec: {} })
    expect(widget.spec).toEqual({ schedule: '*/10 * * * *' })
  })

  test('group-across-files: the order of the inputs does not matter', async () => {
    const reversed = listCrdFiles('group-across-files').reverse()
    expect(await runInCase('group-across-files', 'generate', ...reversed, '-o', 'generated', '--check')).toMatchObject({
      status: 0,
    })
  })

  test('irregular-plural: requests use the plural, and no namespace', async () => {
    const { createDNSIndexClient } = await importCaseModule('irregular-plural')
    const paths: string[] = []
    const fetch = async (url: unknown): Promise<Response> => {
      paths.push(new URL(String(url)).pathname)
      return Response.json({ metadata: {}, items: [] })
    }
    await createDNSIndexClient(createConnection(fetchTransport({ server: 'https://127.0.0.1', fetch }))).list()
    expect(paths).toEqual(['/apis/example.com/v1/dnsindices'])
  })

  test('nullable: null stays in a nullable field, and is dropped from another', async () => {
    const { stdout } = await runInCase('nullable', 'validate', 'valid.yaml', '--crds', 'crd.yaml', '--print')
    expect(readDocuments(stdout).map(({ spec }: any) => spec)).toEqual([{ owner: null, slots: [null] }, { owner: 'x' }])
  })

  test('multi-version: each version has its page, and v1 comes first', () => {
    const links = renderMarkdown(readCaseFile('multi-version', 'docs/README.md')).selectElements('a')
    const pages = [...new Set(links.map(({ properties }) => String(properties.href).replace(/#.*/, '')))]
    expect(pages.filter((page) => page.endsWith('.md'))).toEqual(['example.com/v1.md', 'example.com/v1alpha1.md'])
    expect(readCaseFile('multi-version', 'docs/example.com/v1alpha1.md')).toMatch(/deprecated/i)
  })

  test('docs-table-syntax: one row shows the pattern, the default and the description in full', () => {
    const rows = renderMarkdown(readCaseFile('docs-table-syntax', 'docs/example.com/v1.md')).getRows()
    const row = rows.find(([field]) => field?.startsWith('route'))?.join(' ')
    for (const text of ['^(in|out)[|][a-z]+$', 'in|main', 'direction|<name>.', 'The name is lower case.']) {
      expect(row).toContain(text)
    }
  })
})
