// `format-1-names/` is a user's project after one upgrade of its CRD. It commits the type name lockfile, but not the
// code.
// Never regenerate or edit it.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { getCompileErrors } from '../generated/compiler.ts'
import { createTempDirectory, readFiles, runCrdkit } from '../support/cli.ts'

const USE = `import type * as kites from './generated/index.js'

export const apiVersion: kites.Kite['apiVersion'] = 'example.com/v1'
export const reels: [kites.KiteLineReel, kites.KiteSpecLineReel] = [{ turns: 1 }, { brand: 'a' }]
export const paint: [kites.KitePaintTop, kites.KiteTrim] = [{ colour: 'red' }, { colour: 'blue' }]
export const tail: kites.DefaultedKiteTail = { length: 1 }
export const list: kites.DefaultedKiteList['items'] = []
`

it('gets the names of its lockfile', async () => {
  const cwd = createTempDirectory({ ...readFiles(join(import.meta.dirname, 'format-1-names')), 'use.ts': USE })
  expect(await runCrdkit(['generate'], { cwd })).toMatchObject({ status: 0, stderr: '' })
  rmSync(join(cwd, 'generated/dist'), { recursive: true })
  expect(getCompileErrors(cwd)).toEqual([])
  expect(readFiles(cwd)['generated/crdkit-names.txt']).toContain('KiteBell was Kite.spec.bell\n')
})
