// `format-1-validate/` is a user's project whose config file has every setting of `validate`. Never edit it.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCrdkit } from '../support/cli.ts'

it('validates with no argument', async () => {
  const { status, stdout } = await runCrdkit(['validate'], { cwd: join(import.meta.dirname, 'format-1-validate') })
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    summary: { valid: 1, updates: 1, skipped: { filteredOut: 1 }, excludedFiles: 1 },
  })
  expect(status).toBe(0)
})
