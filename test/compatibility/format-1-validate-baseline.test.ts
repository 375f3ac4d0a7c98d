// `format-1-validate-baseline/` has manifests with errors, and the baseline that accepted them all.
// Never regenerate or edit it.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'

const project = readFiles(join(import.meta.dirname, 'format-1-validate-baseline'))
const VALIDATE = ['validate', 'deploy', '--baseline', 'accepted.yaml']

it.concurrent('accepts every finding that it did, and is not changed by --update-baseline', async () => {
  const cwd = createTempDirectory(project)
  const { status, stderr } = await runCrdkit([...VALIDATE, '--update-baseline'], { cwd })
  expect({ status, stderr }).toEqual({ status: 0, stderr: 'accepted.yaml: 0 findings added, 0 stale removed\n' })
  expect(readFiles(cwd)).toEqual(project)
})

it.concurrent('accepts neither another value nor another object, and reports stale entries', async () => {
  const manifests = project['deploy/web.yaml']!.replace('80000', '90000').replace('nightly', 'weekly')
  const cwd = createTempDirectory({ ...project, 'deploy/web.yaml': `# Lines do not matter.\n${manifests}` })
  const { status, stdout, stderr } = await runCrdkit(VALIDATE, { cwd })
  expect(new Set(stdout.match(/error: [^:]+/g))).toEqual(new Set(['error: Service/web', 'error: CronJob/weekly']))
  expect(stderr).toMatch(/findings accepted, \d stale/)
  expect(status).toBe(1)
})
