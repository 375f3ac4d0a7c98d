// `format-1-catalog/` is a user's project with the config section `catalog` and a lockfile. Never edit it.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'
import { TestRepository, writeGitConfig } from '../support/git.ts'

const cwd = join(import.meta.dirname, 'format-1-catalog')

it('validates against the locked release', async () => {
  // It has no tag of the chart, so only the lockfile can resolve that.
  const vendor = new TestRepository()
  vendor.commit(readFiles(join(cwd, 'vendor')), 'release-1.2.0')
  const env = {
    GIT_CONFIG_GLOBAL: writeGitConfig({ 'https://git.example.com/museum/relics': vendor }),
    CRDKIT_CACHE_DIR: createTempDirectory(),
  }
  const { status, stdout, stderr } = await runCrdkit(['validate', '--fail-on-warnings'], { cwd, env })
  expect(stdout).toMatch(/^Using relics 1\.2\.0: .*\n1 object checked: 1 valid/)
  expect([status, stderr]).toEqual([0, ''])
})
