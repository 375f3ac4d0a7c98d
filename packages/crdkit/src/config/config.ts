import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { InputError, type Location, type SourceDocument } from '@crdkit/schema/internal/read'
import type { CatalogOptions } from '@crdkit/validate'
import {
  applyInputFlags,
  type CrdInputs,
  createInputContext,
  type InputContext,
  type InputFlags,
  joinBasePath,
  readFile,
  rejectOutsideLink,
} from '@crdkit/validate/internal/input'
import { formatSuggestion, formatTruncatedList } from '@crdkit/validate/internal/text'
import type { OutputSettings, PackageSettings, TargetSettings, ValidateSettings } from './types.generated.ts'
import { validateConfig } from './validate-config.ts'

export type { OutputSettings, PackageSettings }

/** The flags that select a config file and a subset of its targets. */
export interface ConfigFlags {
  readonly config?: string
  readonly target?: readonly string[]
}

/** A set of CRDs and its outputs, defined by an entry of the config file or by the command line. */
export interface Target {
  /** Undefined for a target that the command line defines. */
  readonly name?: string
  readonly source: CrdInputs
  /** Relative to the working directory. */
  readonly outputs: Readonly<OutputSettings>
  readonly importExtension?: TargetSettings['importExtension']
  readonly pagePerKind?: boolean | undefined
  readonly package?: Readonly<PackageSettings> | undefined
  readonly names: Readonly<Record<string, string>>
  /** Returns the config file location of the setting at `path`, which is relative to this target. */
  locate(path: readonly (string | number)[], part?: 'key' | 'value'): Location | undefined
}

export const CONFIG_FILE_NAMES: readonly string[] = ['crdkit.config.yaml', 'crdkit.config.yml', 'crdkit.config.json']

/** Not the context of the inputs, which depends on the config file. */
const configContext = createInputContext({ rootDirectory: process.cwd() })
let selectedConfigFile: string | undefined

/** Returns the targets that `flags` selects, or `undefined` if there is no config file and --target is not set. */
export function loadTargets(flags: ConfigFlags & InputFlags): Target[] | undefined {
  const file = selectConfigFile(flags.config)
  if (file === undefined) {
    if (flags.target) throw new InputError({ message: `--target needs a config file, such as ${CONFIG_FILE_NAMES[0]}` })
    return undefined
  }
  const document = readConfig(file)
  const { targets = {} } = validateConfig(document)
  for (const name of flags.target ?? []) {
    if (!Object.hasOwn(targets, name)) throw createUnknownTargetError(name, file, Object.keys(targets))
  }
  return Object.entries(targets)
    .filter(([name]) => flags.target?.includes(name) ?? true)
    .map(([name, settings]) => createTarget(name, settings, document, flags))
}

/**
 * Returns the `validate` section of the config file `configPath` (default: the nearest one), if any. Paths in the
 * section are relative to that file.
 */
export function loadValidateSettings(
  configPath: string | undefined,
): { file: string; settings: ValidateSettings } | undefined {
  const file = selectConfigFile(configPath)
  const settings = file === undefined ? undefined : validateConfig(readConfig(file)).validate
  return file !== undefined && settings ? { file, settings } : undefined
}

/** Returns the section `catalog` and the directory of the config file, if there is one. */
export function loadCatalogOptions(configPath?: string): CatalogOptions {
  const file = selectConfigFile(configPath)
  return file === undefined ? {} : { projects: validateConfig(readConfig(file)).catalog, directory: dirname(file) }
}

/** Returns `configPath`, else the file that an earlier call selected, else the nearest one. A process has one config. */
function selectConfigFile(configPath: string | undefined): string | undefined {
  selectedConfigFile = configPath ?? selectedConfigFile ?? findConfig('.')
  return selectedConfigFile
}

/** Searches `directory` and its ancestors, up to the repository root, for a config file. */
export function findConfig(directory: string): string | undefined {
  const [file, secondFile] = CONFIG_FILE_NAMES.map((name) => join(directory, name)).filter((path) => existsSync(path))
  if (secondFile !== undefined) {
    throw new InputError({
      message: `both ${file} and ${secondFile} exist`,
      hint: 'Remove one, or choose with --config.',
    })
  }
  if (file !== undefined) rejectOutsideLink(configContext.files, file)
  const isRoot = existsSync(join(directory, '.git')) || resolve(directory) === resolve(directory, '..')
  return file !== undefined || isRoot ? file : findConfig(join(directory, '..'))
}

export function readConfig(file: string, context: InputContext = configContext): SourceDocument {
  const [document, secondDocument] = readFile(context, file)
  if (document === undefined)
    throw new InputError({ message: `${file} is empty`, hint: 'A config needs "targets" or "validate".' })
  if (secondDocument)
    throw new InputError({ message: `${file} must contain exactly one document`, location: secondDocument.locate([]) })
  return document
}

function createUnknownTargetError(name: string, file: string, names: string[]): InputError {
  const hint = formatSuggestion(name, names) ?? `Its targets are ${formatTruncatedList(names) || 'none'}.`
  return new InputError({ message: `${file} has no target ${JSON.stringify(name)}`, hint })
}

export function createTarget(
  name: string,
  settings: TargetSettings,
  document: SourceDocument,
  flags: InputFlags,
): Target {
  const base = dirname(document.file)
  const locate: Target['locate'] = (path, part) => document.locate(['targets', name, ...path], part)
  const source: CrdInputs = {
    inputs: settings.inputs.map((text, index) => ({ text, base, location: locate(['inputs', index]) })),
    filter: settings.filter ?? {},
    skipUnsupportedRules: settings.skipUnsupportedRules ?? false,
  }
  const outputs = Object.entries(settings.outputs ?? {}).map(([key, directory]) => [key, joinBasePath(base, directory)])
  return {
    name,
    source: applyInputFlags(source, flags),
    outputs: Object.fromEntries(outputs),
    importExtension: settings.importExtension,
    pagePerKind: settings.pagePerKind,
    package: settings.package,
    names: settings.names ?? {},
    locate,
  }
}
