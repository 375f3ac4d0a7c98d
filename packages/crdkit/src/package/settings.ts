import { isAbsolute, relative, sep } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'
import { formatSuggestion } from '@crdkit/validate/internal/text'
import type { PackageSettings, Target } from '../config/config.ts'

/** The flags that make generated code a package. */
export interface PackageFlags {
  readonly package?: string
  readonly packageVersion?: string
  readonly packageLicense?: string
  readonly packageDescription?: string
}

/** The settings of a generated package, merged from the flags and the config file. */
export interface ResolvedPackageSettings {
  readonly name: string
  readonly version: string
  readonly license: string | undefined
  readonly description: string | undefined
  /** The release that the CRDs come from, such as "Widget Operator 1.4". */
  readonly describes: string | undefined
  /** The name of the project in the catalog. */
  readonly catalogProject: string | undefined
  /** Additional fields of package.json. */
  readonly fields: Readonly<Pick<PackageSettings, 'keywords' | 'files' | 'engines' | 'dependencies'>>
  /** The output directory of `crdkit docs`, relative to the package. Undefined if unset or outside the package. */
  readonly docs: string | undefined
}

/** The keys of `package` that map to a dedicated member of the interface above. */
const DEDICATED_KEYS = ['name', 'version', 'license', 'description', 'describes', 'catalogProject']
/** Any other key is copied to package.json, unless it looks like a misspelling of one of these. */
const COMMON_KEYS = [...DEDICATED_KEYS, 'publishConfig', 'repository']
/** These must match the files that crdkit writes. */
const RESERVED_FIELDS = ['$comment', 'type', 'exports', 'main', 'module', 'types', 'typings', 'typesVersions']

const PACKAGE_NAME_PATTERN = /^(?=.{1,214}$)(@[a-z\d][a-z\d._-]*\/)?[a-z\d][a-z\d._-]*$/
const SEMVER_PATTERN =
  /^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}(-[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?(\+[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?$/

/**
 * Returns the package settings of `target`, or `undefined` if it is not a package. `flags` override the config file.
 */
export function resolvePackageSettings(
  target: Target,
  flags: PackageFlags,
  directory: string,
): ResolvedPackageSettings | undefined {
  const name = flags.package ?? target.package?.name
  if (name === undefined) {
    if ((flags.packageVersion ?? flags.packageLicense ?? flags.packageDescription) === undefined) return undefined
    throw new InputError({ message: 'the package has no name', hint: 'Add --package NAME.' })
  }
  if (!PACKAGE_NAME_PATTERN.test(name)) {
    throw new InputError({
      message: `${JSON.stringify(name)} is not a valid npm package name`,
      location: flags.package === undefined ? target.locate(['package', 'name']) : undefined,
      hint: 'Use lower-case letters, digits and dashes, as in widgets or @acme/widgets.',
    })
  }
  const version = flags.packageVersion ?? target.package?.version ?? '0.1.0'
  if (!SEMVER_PATTERN.test(version)) {
    throw new InputError({
      message: `${JSON.stringify(version)} is not a valid npm package version`,
      location: flags.packageVersion === undefined ? target.locate(['package', 'version']) : undefined,
      hint: 'Write three numbers, as in 1.4.0 or 1.4.0-beta.1.',
    })
  }
  return {
    name,
    version,
    license: flags.packageLicense ?? target.package?.license,
    description: flags.packageDescription ?? target.package?.description,
    describes: target.package?.describes,
    catalogProject: target.package?.catalogProject,
    fields: getAdditionalFields(target),
    docs: target.outputs.docs === undefined ? undefined : getContainedPath(directory, target.outputs.docs),
  }
}

function getAdditionalFields(target: Target): ResolvedPackageSettings['fields'] {
  const fields = Object.entries(target.package ?? {}).filter(([key]) => !DEDICATED_KEYS.includes(key))
  for (const [key] of fields) {
    const createKeyError = (message: string, hint: string): InputError =>
      new InputError({ message, hint, location: target.locate(['package', key], 'key') })
    if (RESERVED_FIELDS.includes(key)) {
      throw createKeyError(`package cannot set "${key}"`, 'crdkit sets this field to match the files that it writes.')
    }
    const suggestion = COMMON_KEYS.includes(key) ? undefined : formatSuggestion(key, COMMON_KEYS)
    if (suggestion) throw createKeyError(`package has no setting ${JSON.stringify(key)}`, suggestion)
  }
  return Object.fromEntries(fields)
}

/** Returns `path` relative to `directory`, or `undefined` if it is not below `directory`. */
function getContainedPath(directory: string, path: string): string | undefined {
  const segments = relative(directory, path).split(sep)
  return segments[0] === '' || segments[0] === '..' || isAbsolute(segments.join(sep)) ? undefined : segments.join('/')
}
