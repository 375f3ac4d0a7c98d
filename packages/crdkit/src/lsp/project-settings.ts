// The settings of a project: those that `crdkit validate` reads from the config file.
import { dirname, resolve } from 'node:path'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import type { CatalogOptions, FileSystem, ValidateOptions } from '@crdkit/validate'
import { createInputContext, type InputContext } from '@crdkit/validate/internal/input'
import { rebaseConfigSection } from '../commands/validate/settings.ts'
import { createTarget, readConfig } from '../config/config.ts'
import { validateConfig } from '../config/validate-config.ts'
import { CLUSTER_SCHEMES } from '../input/cluster-schemes.ts'
import { inputContext } from '../input/context.ts'

/** Identifies a project: a directory, with the config file that applies to some of its files. */
export interface ProjectDefinition {
  readonly rootDirectory: string
  /** An absolute path. */
  readonly configFile: string | undefined
  readonly isTrusted: boolean
  /** If false, subdirectories are not searched. */
  readonly isRecursive: boolean
}

export interface ProjectSettings {
  readonly options: ValidateOptions
  readonly catalog: CatalogOptions
  /** The absolute path of the baseline, if there is one. */
  readonly baselineFile?: string | undefined
  /** The errors in the config file or the baseline. */
  readonly problems: readonly Problem[]
}

const DEFAULT_SETTINGS: ProjectSettings = { options: { manifests: ['.'] }, catalog: {}, problems: [] }

/** Never throws an `InputError`: a config file with an error is not used. Default `fileSystem`: the disk. */
export async function loadProjectSettings(
  { rootDirectory, configFile }: ProjectDefinition,
  fileSystem?: FileSystem,
): Promise<ProjectSettings> {
  if (configFile === undefined) return DEFAULT_SETTINGS
  const context = createInputContext({ rootDirectory, fileSystem, schemes: CLUSTER_SCHEMES })
  let settings = DEFAULT_SETTINGS
  try {
    const file = context.files.getRelativePath(configFile)
    checkRegularFile(context, file)
    const document = readConfig(file, context)
    const { validate = {}, targets = {}, catalog } = validateConfig(document)
    const { manifests = ['.'], baseline, ...section } = rebaseConfigSection(context, { file, settings: validate })
    const kubeconfig = section.kubeconfig && resolve(rootDirectory, section.kubeconfig)
    const baselineFile = baseline && resolve(rootDirectory, baseline)
    settings = {
      options: {
        ...section,
        manifests,
        kubeconfig,
        targets: Object.entries(targets).map(
          ([name, target]) => createTarget(name, target, document, { kubeconfig }).source,
        ),
      },
      catalog: { projects: catalog, directory: dirname(file) },
      baselineFile,
      problems: [],
    }
    if (!baselineFile) return settings
    checkRegularFile(context, baselineFile)
    return {
      ...settings,
      options: { ...settings.options, isAccepted: await loadBaseline(baselineFile, rootDirectory) },
    }
  } catch (error) {
    if (error instanceof InputError) return { ...settings, problems: error.problems }
    throw error
  }
}

/** Reading a pipe or a device blocks, and /dev/stdin would consume the editor's messages. */
function checkRegularFile({ files }: InputContext, path: string): void {
  if (files.stat(path)?.type === 'other') throw new InputError({ message: `${path} is not a regular file` })
}

async function loadBaseline(path: string, rootDirectory: string): Promise<ValidateOptions['isAccepted']> {
  const { openBaseline } = await import('../commands/validate/baseline.ts')
  inputContext.files.invalidate(path)
  const { isAccepted } = openBaseline(path, {})
  // The baseline resolves a relative file name against the working directory.
  return ({ location, ...finding }, object) =>
    isAccepted(
      { ...finding, location: location && { ...location, file: resolve(rootDirectory, location.file) } },
      object,
    )
}
