import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync, readFileSync, readlinkSync, renameSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { Workspace } from '@crdkit/validate'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createInputContext, type WorkspaceOptions } from '../../packages/validate/src/input/create-context.ts'
import { readInputs } from '../../packages/validate/src/input/documents.ts'
import { extractGitTree } from '../../packages/validate/src/input/git/extract-tree.ts'
import { createTempDirectory, readFiles, runCrdkit, writeFiles } from '../support/cli.ts'
import { listFilesRecursively } from '../support/files.ts'
import { TestRepository, writeGitConfig } from '../support/git.ts'
import { CONFIG_MAP, createCrdYaml, createWidgetYaml, WIDGET_CRD } from './fixtures.ts'

afterEach(() => vi.unstubAllEnvs())

const secretDirectory = createTempDirectory({ 'secret.yaml': 'id: secret' })
const repository = new TestRepository()
const firstCommit = repository.commit(
  {
    'crds/a.yaml': 'id: a',
    'crds/nested/b.yml': 'id: b',
    'crds/README.md': 'Not a manifest',
    'crds/node_modules/c.yaml': 'id: ignored',
    'shared/d.yaml': 'id: d',
    '--output=x/e.yaml': 'id: e',
  },
  'v1',
  {
    'links/file.yaml': '../crds/a.yaml',
    'links/directory': '../alias',
    'links/cycle': '.',
    alias: 'shared',
    'outside/absolute.yaml': join(secretDirectory, 'secret.yaml'),
    'outside/relative.yaml': '../../secret.yaml',
    'outside/loop.yaml': 'loop.yaml',
    'outside/directory': secretDirectory,
  },
)
repository.commit({ 'crds/a.yaml': 'id: a2' })
const remote = `git+${repository.url}`

/** Reads `text` with an empty memory cache, and returns the `id` of each document. */
async function readIds(text: string, options: Partial<WorkspaceOptions> = {}): Promise<string[]> {
  const context = createInputContext({ rootDirectory: repository.directory, ...options })
  return (await readInputs(context, [{ text, base: '.' }], {})).map(({ value }: any) => value.id)
}

describe('a git input', () => {
  it.each([
    [`${remote}#v1:crds`, ['a', 'b']],
    [`${remote}#main:/crds/`, ['a2', 'b']],
    [`${remote}#${firstCommit}:crds/a.yaml`, ['a']],
    [`${remote}#:{crds,shared}/*.yaml`, ['a2', 'd']],
    [`${remote}#refs/tags/v1:links`, ['d', 'a']],
    [`${remote}#v1:--output=x`, ['e']],
    ['git+.#v1:alias/d.yaml', ['d']],
    ['git:HEAD~1:crds', ['a', 'b']],
    ['git:main:links/*.yaml', ['a2']],
    ['git:main:--output=x', ['e']],
  ])('selects files as on disk (%#)', async (text, expected) => {
    expect(await readIds(text)).toEqual(expected)
  })

  it('runs no CRD module', async () => {
    const vendor = new TestRepository()
    vendor.commit({ 'a.crd.ts': 'throw new Error()' })
    const options = { rootDirectory: vendor.directory, onWarning: vi.fn(), runModules: vi.fn() }
    expect(await readIds('git:main:a.crd.ts', options)).toEqual([])
    expect(options.onWarning.mock.calls).toMatchObject([[{ message: 'git:main:a.crd.ts was not run' }]])
    expect(options.runModules).not.toHaveBeenCalled()
  })

  it('starts a path at the root, or with ./ at the working directory', async () => {
    const options = { rootDirectory: join(repository.directory, 'crds') }
    expect(await readIds('git:v1:shared', options)).toEqual(['d'])
    expect(await readIds('git:v1:./nested', options)).toEqual(['b'])
    await expect(readIds('git:v1:nested', options)).rejects.toThrow('unless it starts with "./"')
  })

  it.each([
    ['git:v1:outside/absolute.yaml', 'leaves the repository'],
    ['git:v1:outside/relative.yaml', 'leaves the repository'],
    ['git:v1:outside/loop.yaml', 'is broken'],
    ['git:v1:outside/directory/secret.yaml', 'no such file'],
    ['git:v1:../x', 'outside the repository'],
    ['git:v2:crds', 'has no commit "v2"'],
    ['git::crds', 'has no ref'],
    ['git:--output=x:crds', 'is not a git ref'],
    ['git+.#--upload-pack=false:crds', 'is not a git ref'],
    ['git+.#mian:crds', 'Did you mean "main"?'],
    ['git+.#abcdef12:crds', 'full hash'],
    ['git+./missing#v1:crds', 'does not appear to be a git repository'],
    ['git+--upload-pack=false#v1:crds', 'is invalid'],
    ['git+ext::false#v1:crds', 'is invalid'],
    ['git+helper://example.com/a#v1:crds', 'is invalid'],
    ['git+ssh://-oOption=x/a#v1:crds', 'is invalid'],
  ])('rejects %s', async (text, message) => {
    await expect(readIds(text)).rejects.toThrow(message)
  })

  it('reads a repository with SHA-256 names whose server has no filters, and a chart at its root', async () => {
    const chart = new TestRepository('--object-format=sha256')
    chart.runGit(['config', 'uploadpack.allowFilter', 'false'])
    chart.commit({ 'Chart.yaml': 'id: chart', 'templates/a.yaml': '{{ if }}: [' }, 'v1')
    const onWarning = vi.fn()
    expect(await readIds(`git+${chart.url}#v1`, { onWarning })).toEqual(['chart'])
    expect(onWarning.mock.calls[0]?.[0].message).toContain('has 1 template')
  })

  it('fetches one commit and only the selected blobs, and runs no hook', async () => {
    const directory = createTempDirectory({ 'reference-transaction': '#!/bin/sh\nexit 1\n' })
    chmodSync(join(directory, 'reference-transaction'), 0o755)
    vi.stubEnv('GIT_CONFIG_GLOBAL', writeGitConfig({}, `[core]\nhooksPath = ${directory}\n`))
    vi.stubEnv('GIT_TRACE_PACKET', join(directory, 'trace'))
    // As inside a pre-commit hook.
    vi.stubEnv('GIT_OBJECT_DIRECTORY', join(repository.directory, '.git/objects'))
    expect(await readIds(`${remote}#main:shared`)).toEqual(['d'])
    const requests = readFileSync(join(directory, 'trace'), 'utf8').match(/(?<=fetch> )(want|deepen|filter) .*/g)
    const [commit, blob] = repository.runGit(['rev-parse', 'main', 'main:shared/d.yaml']).split('\n')
    expect(new Set(requests)).toEqual(new Set(['deepen 1', 'filter blob:none', `want ${commit}`, `want ${blob}`]))
  })

  it('extracts a whole tree, with only the links that stay inside it', async () => {
    const context = createInputContext({ rootDirectory: repository.directory })
    const tree = await extractGitTree(context, { text: 'git:v1:new', base: '.' })
    expect(tree).toMatchObject({ commit: firstCommit, prefix: 'git:v1:', path: 'new' })
    expect(readFileSync(join(tree.directory, 'crds/README.md'), 'utf8')).toBe('Not a manifest')
    expect(readlinkSync(join(tree.directory, 'links/directory'))).toBe('../shared')
    expect(readdirSync(join(tree.directory, 'outside'))).toEqual([])
    tree[Symbol.dispose]()
    expect(existsSync(tree.directory)).toBe(false)
  })

  it('omits the entries of a tree that git would not check out', async () => {
    const crafted = new TestRepository()
    const blob = crafted.runGit(['hash-object', '-w', '--stdin'], 'id: a')
    const inner = crafted.runGit(['mktree'], `100644 blob ${blob}\ta.yaml\n`)
    const root = crafted.runGit(
      ['mktree'],
      ['..', '.git', 'ok'].map((name) => `040000 tree ${inner}\t${name}\n`).join(''),
    )
    const text = `git:${crafted.runGit(['commit-tree', '-m', 'Crafted', root])}`
    using tree = await extractGitTree(createInputContext({ rootDirectory: crafted.directory }), { text, base: '.' })
    expect(readFiles(tree.directory)).toEqual({ 'ok/a.yaml': 'id: a' })
    expect(existsSync(join(tree.directory, '../a.yaml'))).toBe(false)
  })
})

describe('the cache of git inputs', () => {
  it('serves a tag without the remote, and a branch only offline', async () => {
    const vendor = new TestRepository()
    vendor.commit({ 'a.yaml': 'id: first' }, 'v1')
    const cacheDirectory = createTempDirectory()
    const read = (ref: string, offline = false) => readIds(`git+${vendor.url}#${ref}`, { cacheDirectory, offline })
    await expect(read('v1', true)).rejects.toThrow('it is not in the cache, and crdkit is offline')
    expect(await Promise.all([read('v1'), read('v1'), read('main')])).toEqual([['first'], ['first'], ['first']])
    vendor.commit({ 'a.yaml': 'id: second' })
    expect(await read('main')).toEqual(['second'])

    renameSync(join(vendor.directory, '.git'), join(vendor.directory, 'moved'))
    expect(await read('v1')).toEqual(['first'])
    expect(await read('main', true)).toEqual(['second'])
    await expect(read('main')).rejects.toThrow(`cannot fetch main of ${vendor.url}`)
  })

  it('gives the same result if any entry is corrupt, or it cannot be written', async () => {
    const cacheDirectory = createTempDirectory()
    const text = `${remote}#v1:shared`
    await readIds(text, { cacheDirectory })
    const entries = listFilesRecursively(cacheDirectory)
    expect(entries).toHaveLength(2)
    for (const path of entries) {
      writeFileSync(path, readFileSync(path, 'utf8').replace(/id: d|d\.yaml/, 'id: x'))
      await expect(readIds(text, { cacheDirectory, offline: true })).rejects.toThrow('not in the cache')
      expect(await readIds(text, { cacheDirectory })).toEqual(['d'])
    }
    const onWarning = vi.fn()
    expect(await readIds(text, { cacheDirectory: entries[0], onWarning })).toEqual(['d'])
    expect(onWarning.mock.calls[0]?.[0].message).toContain('cannot cache the download')
  })
})

describe('credentials in the URL of a git input', () => {
  it('reach neither a message nor the cache', async () => {
    const url = 'https://user:hunter2@git.example.com/vendor'
    const env = { GIT_CONFIG_GLOBAL: writeGitConfig({ [url]: repository }), CRDKIT_CACHE_DIR: createTempDirectory() }
    const { stderr } = await runCrdkit(['cost', `git+${url}#v1:shared`], { cwd: repository.directory, env })
    expect(stderr).toContain('no CRD found in git+https://git.example.com/vendor#v1:shared')
    expect(stderr + JSON.stringify(readFiles(env.CRDKIT_CACHE_DIR))).not.toContain('hunter2')
    await expect(readIds('git+https://user:hun/ter2@git.example.com/a#v1')).rejects.toThrow(/^(?!.*ter2).*is invalid/s)
  })

  it('are not prompted for', async () => {
    await using server = createServer((_, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end())
    await once(server.listen(0, '127.0.0.1'), 'listening')
    vi.stubEnv('GIT_ALLOW_PROTOCOL', 'http')
    vi.stubEnv('GIT_CONFIG_GLOBAL', writeGitConfig({}))
    vi.stubEnv('GIT_ASKPASS', undefined)
    vi.stubEnv('no_proxy', '127.0.0.1')
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
    const error = await readIds(`git+http://hunter2@${host}/a#v1`).catch(String)
    expect(error).toContain(`could not read Password for 'http://${host}': terminal prompts disabled`)
    expect(error).not.toContain('hunter2')
  })
})

describe('the commands', () => {
  const project = new TestRepository()
  project.commit({
    'app/crds/widget.yaml': WIDGET_CRD,
    'app/deploy/widget.yaml': createWidgetYaml('a', 'size: 1', 'zone: east'),
    'app/crdkit.config.yaml': "validate: {manifests: [deploy], crds: ['git:main:./crds'], old: ['git:main:./deploy']}",
  })
  writeFiles(project.directory, {
    'app/crds/widget.yaml': createCrdYaml('Widget', { versions: ['v2'] }),
    'app/deploy/widget.yaml': createWidgetYaml('a', 'size: 1', 'zone: west'),
  })
  const cwd = project.directory

  it('compare the working tree with a commit', async () => {
    expect(await runCrdkit(['diff', 'git:main:app/crds', 'app/crds'], { cwd })).toMatchObject({ status: 1, stderr: '' })
    const { status, stdout } = await runCrdkit(['validate', '--config', 'app/crdkit.config.yaml'], { cwd })
    expect(stdout).toContain('is immutable')
    expect(status).toBe(1)
  })

  it('take a path of --old that the commit lacks as new, unless it is misspelt', async () => {
    writeFiles(cwd, { 'app/new/a.yaml': CONFIG_MAP })
    const validate = (old: string) =>
      new Workspace({ rootDirectory: join(cwd, 'app') }).validate({ manifests: ['new/'], old: [old] })
    expect(await validate('git:main:app/new')).toMatchObject({
      ok: true,
      summary: { missingOldPaths: ['git:main:app/new'] },
    })
    await expect(validate('git:main:app/nwe')).rejects.toThrow('no such file or directory')
  })

  it('download no URL with --offline', async () => {
    const { status, stderr } = await runCrdkit(['cost', '--offline', 'https://127.0.0.1:1/crd.yaml'], { cwd })
    expect(stderr).toContain('it is not pinned, and crdkit is offline')
    expect(status).toBe(2)
  })
})
