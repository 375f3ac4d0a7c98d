// Checks that releases generate and compile.
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { generateTypeScript } from '@crdkit/generator/internal/typescript'
import type { InputContext } from '../../packages/validate/src/input/context.ts'
import { createCrdInputs, loadCrds } from '../../packages/validate/src/input/crds.ts'
import { root } from '../workspace.mjs'

/** Writes the code of the catalog input `input` to `outputDirectory`, and returns a summary. */
export async function generateRelease(context: InputContext, input: string, outputDirectory: string): Promise<string> {
  const crds = await loadCrds(context, createCrdInputs([input], {}))
  for (const { path, text } of generateTypeScript(crds)) {
    mkdirSync(dirname(join(outputDirectory, path)), { recursive: true })
    writeFileSync(join(outputDirectory, path), text)
  }
  return `CRDs: ${crds.length}`
}

/** Type-checks all code below `directory` in one run of the compiler, which prints any error. */
export function typeCheckReleases(directory: string): string {
  const config = {
    extends: join(root, 'tsconfig.base.json'),
    compilerOptions: { noEmit: true, exactOptionalPropertyTypes: true },
  }
  mkdirSync(directory, { recursive: true })
  writeFileSync(join(directory, 'tsconfig.json'), JSON.stringify(config))
  const { status, signal } = spawnSync('npx', ['tsc', '-p', directory], { cwd: root, stdio: 'inherit' })
  if (status !== 0) throw new Error(`the compiler exited with ${status ?? signal}`)
  return 'no errors'
}
