import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { ImportExtension } from '@crdkit/generator/internal/typescript'
import type { Problem } from '@crdkit/schema/internal/read'
import type { Target } from '../../config/config.ts'
import { inputContext } from '../../input/context.ts'
import { NAME_LOCKFILE_PATH } from '../../output/name-lockfile.ts'
import { type PackageFlags, resolvePackageSettings } from '../../package/settings.ts'
import type { ExitCode } from '../../terminal/exit-code.ts'
import { getNamingOptions, type OutputFlags, writeTargets } from '../targets.ts'
import type { CodeSettings } from './renderer.ts'

interface GenerateFlags extends OutputFlags, PackageFlags {
  readonly importExtension?: ImportExtension
  readonly typeCheck?: boolean
}

export async function run(inputs: string[], flags: GenerateFlags): Promise<ExitCode> {
  const warnings: Problem[] = []
  // The result of a type check depends on the installed packages, which the cache's key does not cover.
  const outputFlags = flags.typeCheck ? { ...flags, cache: false } : flags
  const exitCode = await writeTargets('generate', inputs, outputFlags, (target, directory) => {
    const settings = resolveCodeSettings(target, directory, flags)
    return {
      settings,
      async loadRenderer() {
        const { createCodeRenderer } = await import('./renderer.ts')
        return createCodeRenderer(directory, settings, (warning) => warnings.push(warning))
      },
    }
  })
  // These warnings report removed names. A failed run removes nothing, so they are printed only after writing.
  warnings.forEach(inputContext.reportWarning)
  return exitCode
}

export function resolveCodeSettings(target: Target, directory: string, flags: GenerateFlags): CodeSettings {
  const packageSettings = resolvePackageSettings(target, flags, directory)
  const isExpected = (path: string): boolean => !flags.check || existsSync(join(directory, path))
  return {
    naming: getNamingOptions(target),
    importExtension: flags.importExtension ?? target.importExtension ?? 'js',
    packageSettings,
    // Output from a crdkit release without the lockfile is not out of date merely because it lacks one.
    includesLockfile: isExpected(NAME_LOCKFILE_PATH),
    // Repositories ignore `dist/`, so a fresh checkout is not out of date for lacking it.
    includesDist: packageSettings !== undefined && isExpected('dist'),
    checksTypes: flags.typeCheck ?? false,
  }
}
