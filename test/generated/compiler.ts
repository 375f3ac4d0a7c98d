// Compiles and loads generated code as a user's project would.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { generateTypeScript } from '@crdkit/generator/internal/typescript'
import type { CrdModel } from '@crdkit/schema/internal/model'
import { createTempDirectory, writeFiles } from '../support/files.ts'

export const ROOT: string = join(import.meta.dirname, '../..')

/** The strictest settings that generated code promises to compile under. */
const STRICTEST_OPTIONS = {
  target: 'esnext',
  strict: true,
  exactOptionalPropertyTypes: true,
  erasableSyntaxOnly: true,
  verbatimModuleSyntax: true,
  isolatedModules: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  noUncheckedIndexedAccess: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
}

const RESOLUTIONS = {
  nodenext: { module: 'nodenext' },
  bundler: { module: 'esnext', moduleResolution: 'bundler' },
}

/** Creates a temporary project with the generated code of `crds` and `files`, and returns its directory. */
export function createGeneratedProject(crds: readonly CrdModel[], files: Record<string, string> = {}): string {
  return createTempDirectory({
    ...Object.fromEntries(generateTypeScript(crds).map(({ path, text }) => [path, text])),
    ...files,
  })
}

/** Compiles the `.ts` files in `directory`, and returns each error as `file(line,column): error …`. */
export function getCompileErrors(directory: string, resolution: keyof typeof RESOLUTIONS = 'nodenext'): string[] {
  const { paths } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8')).compilerOptions
  for (const name of Object.keys(paths)) paths[name] = [join(ROOT, paths[name][0])]
  writeFiles(directory, {
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions: { ...STRICTEST_OPTIONS, ...RESOLUTIONS[resolution], paths } }),
  })
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  const options = { cwd: directory, encoding: 'utf8', maxBuffer: 2 ** 28 } as const
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], options)
  if (status !== 0 && stdout === '') throw new Error(`tsc failed: ${stderr}`)
  // The packages resolve to their source here, which need not compile under a user's settings.
  return stdout.split(/\n(?! )/).filter((error) => error !== '' && !/^\S*packages\/\w+\/src\//.test(error))
}

/** Imports the module of `apiVersion` that was generated in `directory`. */
export function importGeneratedModule(directory: string, apiVersion = 'example.com/v1'): Promise<any> {
  return import(join(directory, apiVersion, 'index.ts'))
}
