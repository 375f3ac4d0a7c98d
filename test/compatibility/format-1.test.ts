// `format-1/` is a frozen project with a config file and output markers of format 1. Never regenerate or edit it.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'

const project = readFiles(join(import.meta.dirname, 'format-1'))

it("reads that release's config file, and overwrites its generated output", async () => {
  const cwd = createTempDirectory(project)
  for (const command of ['generate', 'docs', 'schema'])
    expect(await runCrdkit([command], { cwd })).toMatchObject({ status: 0 })
  expect(readFiles(cwd)['generated/example.com/v1/Relic.ts']).toContain('export interface Provenance')
})
