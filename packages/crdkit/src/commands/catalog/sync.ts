import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { syncCatalog } from '@crdkit/validate/internal/catalog-lookup'
import { runFileOperation } from '@crdkit/validate/internal/input'
import { formatCount } from '@crdkit/validate/internal/text'
import { loadCatalogOptions, loadTargets } from '../../config/config.ts'
import { inputContext } from '../../input/context.ts'
import { getTempFilePath } from '../../output/reserved-names.ts'
import { EXIT_CODE, type ExitCode } from '../../terminal/exit-code.ts'
import { stdout } from '../../terminal/printer.ts'
import type { ValidateFlags } from '../validate/flags.ts'
import { createModulePolicy, getTargetCrdInputs } from '../validate/module-trust.ts'
import { resolveValidateSettings } from '../validate/settings.ts'

export async function run(inputs: string[], flags: ValidateFlags & { readonly update?: boolean }): Promise<ExitCode> {
  const { config, update = false } = flags
  const settings = resolveValidateSettings(inputs, flags, [loadCatalogOptions(config).directory ?? '.'])
  const targets = loadTargets({ config, kubeconfig: settings.kubeconfig })?.map((target) =>
    getTargetCrdInputs(target, flags),
  )
  const context = {
    ...inputContext,
    getModuleSkipReason: createModulePolicy(inputs, flags, settings.allowEmpty ?? false),
  }
  const { path, text, releases } = await syncCatalog(context, { ...settings, targets }, update)
  const isChanged = runFileOperation('write', path, () => {
    if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text) return false
    // Each process has its own temporary file, so that concurrent runs leave one complete lockfile.
    const temporaryPath = getTempFilePath(`${path}.${process.pid}`)
    writeFileSync(temporaryPath, text)
    renameSync(temporaryPath, path)
    return true
  })
  for (const { project, version } of releases) stdout.printLine(`${project} ${version}`)
  stdout.printLine(`${path}: ${formatCount(releases.length, 'release')}, ${isChanged ? 'written' : 'up to date'}`)
  return EXIT_CODE.success
}
