// Merges the command line with the `validate` section of the config file.
import { dirname } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { type InputContext, isAnchored, joinBasePath, rebaseInput } from '@crdkit/validate/internal/input'
import { loadCatalogOptions, loadValidateSettings } from '../../config/config.ts'
import type { ValidateSettings } from '../../config/types.generated.ts'
import { inputContext } from '../../input/context.ts'
import { isConfigExplicit, restrictFoundConfig } from './config-trust.ts'
import type { ValidateFlags } from './flags.ts'

/** Paths are relative to the working directory. */
export interface RunSettings extends ValidateFlags {
  readonly manifests: readonly string[]
}

/** Returns the merged settings. A flag overrides the setting of its name, but `exclude` and `skip` are concatenated. */
export function resolveValidateSettings(
  inputs: readonly string[],
  flags: ValidateFlags,
  defaultInputs: readonly string[] = [],
): RunSettings {
  const configured = readConfigSection(flags)
  const settings: RunSettings = {
    ...configured,
    ...flags,
    manifests: inputs.length > 0 ? inputs : (configured.manifests ?? defaultInputs),
    crds: flags.target ? flags.crds : (flags.crds ?? configured.crds),
    // Commander turns the absence of `--no-cache` into true.
    cache: flags.cache !== false && configured.cache !== false,
    exclude: [...(configured.exclude ?? []), ...(flags.exclude ?? [])],
    skip: [...(configured.skip ?? []), ...(flags.skip ?? [])],
  }
  const configDirectory = isConfigExplicit(flags) ? undefined : loadCatalogOptions().directory
  if (configDirectory !== undefined) {
    const namedInputs = [inputs, flags.crds, flags.old, flags.policies].flatMap((texts) => texts ?? [])
    restrictFoundConfig(
      configDirectory,
      namedInputs,
      flags.kubeconfig === undefined ? configured.kubeconfig : undefined,
    )
  }
  const conflictMessage = findOptionConflict(settings, flags)
  if (conflictMessage) throw new InputError({ message: conflictMessage })
  if (settings.manifests.length > 0) return settings
  const hint = 'Run crdkit validate INPUT…, or set validate.manifests in the config file.'
  throw new InputError({ message: 'no manifests to check', hint })
}

function readConfigSection({ config }: ValidateFlags): Partial<RunSettings> {
  const section = loadValidateSettings(config)
  return section ? rebaseConfigSection(inputContext, section) : {}
}

/** Returns the section `validate` of a config file, with paths that start at the root directory of `context`. */
export function rebaseConfigSection(
  context: InputContext,
  section: { file: string; settings: ValidateSettings },
): Partial<RunSettings> {
  const { filter, ...settings } = section.settings
  const rebase = (path: string): string => joinBasePath(dirname(section.file), path)
  const rebaseText = (input: string): string => rebaseInput(context, dirname(section.file), input)
  return {
    ...settings,
    manifests: settings.manifests?.map(rebaseText),
    crds: settings.crds?.map(rebaseText),
    old: settings.old?.map(rebaseText),
    policies: settings.policies?.map(rebaseText),
    exclude: settings.exclude?.map((pattern) => (isAnchored(pattern) ? anchorPattern(rebase(pattern)) : pattern)),
    baseline: settings.baseline && rebase(settings.baseline),
    kubeconfig: settings.kubeconfig && rebase(settings.kubeconfig),
    group: filter?.groups,
    kind: filter?.kinds,
    version: filter?.versions,
  }
}

/** Restores the leading `./` that anchors `pattern` to its directory, which joining paths removes. */
function anchorPattern(pattern: string): string {
  return isAnchored(pattern) ? pattern : `./${pattern}`
}

/**
 * Returns an error message if options conflict. `forceConflicts` and `fieldManager` are checked only as flags, because
 * their config values are valid even when a flag selects another apply mode.
 */
function findOptionConflict(
  { apply, baseline, print, format = 'text' }: RunSettings,
  flags: ValidateFlags,
): string | undefined {
  if (flags.crds && flags.target) return 'pass --crds or --target, not both'
  if (print && format !== 'text' && format !== 'json') return `--print cannot be combined with --format ${format}`
  if (flags.updateBaseline && baseline === undefined) return '--update-baseline needs --baseline FILE'
  if (flags.forceConflicts && apply !== 'server') return '--force-conflicts needs --apply server'
  return flags.fieldManager !== undefined && !apply ? '--field-manager needs --apply' : undefined
}
