// `format-1-baseline/` is an upgrade with most kinds of finding, and the baseline that accepted them all.
// Never regenerate or edit it.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'

const project = readFiles(join(import.meta.dirname, 'format-1-baseline'))
const DIFF = ['diff', 'old.yaml', 'new.yaml', '--baseline', 'accepted.yaml', '--fail-on-warnings']

it('accepts every finding that it did, with its reason', async () => {
  const { status, stdout } = await runCrdkit([...DIFF, '--format', 'json'], { cwd: createTempDirectory(project) })
  const report = JSON.parse(stdout)
  expect({ status, ...report }).toMatchObject({ status: 0, findings: [], stale: [] })
  expect(report.accepted).toContainEqual(
    expect.objectContaining({ check: 'crd-removed', reason: 'No mill was ever made.' }),
  )
})

it('is not changed by --update-baseline', async () => {
  const cwd = createTempDirectory(project)
  expect(await runCrdkit([...DIFF, '--update-baseline'], { cwd })).toMatchObject({ status: 0 })
  expect(readFiles(cwd)).toEqual(project)
})
