import { basename, resolve } from 'node:path'
import { InputError } from '@crdkit/schema/internal/read'

/** Each name is validated, and has no character that needs escaping in TypeScript, JSON, Markdown or a path. */
export interface ProjectNames {
  readonly name: string
  readonly group: string
  readonly kind: string
  readonly singular: string
  readonly plural: string
}

export interface NameFlags {
  readonly name?: string
  readonly group: string
  readonly kind: string
  readonly plural?: string
}

const LABEL_PATTERN = /^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/
const LABEL_FORMAT = 'up to 63 lower-case letters, digits and hyphens, from a letter to a letter or digit'
const GROUP_PATTERN = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+$/
/** The list kind, with the suffix `List`, is limited to 63 characters. */
const KIND_PATTERN = /^[A-Z][A-Za-z0-9]{0,58}$/

/** Returns the names of the project in `directory`, with defaults for those that `flags` omits. */
export function resolveProjectNames(directory: string, flags: NameFlags): ProjectNames {
  const { group, kind } = flags
  const singular = kind.toLowerCase()
  const { name = deriveOperatorName(directory), plural = derivePlural(singular) } = flags
  assertFlagFormat('--name', name, LABEL_PATTERN, LABEL_FORMAT)
  assertFlagFormat('--group', group, GROUP_PATTERN, 'a lower-case domain name with a dot, such as example.com')
  assertFlagFormat('--kind', kind, KIND_PATTERN, 'an upper-case letter and up to 58 letters or digits')
  assertFlagFormat('--plural', plural, LABEL_PATTERN, LABEL_FORMAT)
  if (/(^|\.)(k8s|kubernetes)\.io$/.test(group))
    throw new InputError({ message: `--group ${group} is reserved for the Kubernetes project` })
  if (kind === 'ConfigMap')
    throw new InputError({ message: '--kind must not be ConfigMap, which the controller imports from Kubernetes' })
  return { name, group, kind, singular, plural }
}

function assertFlagFormat(flag: string, value: string, pattern: RegExp, format: string): void {
  if (!pattern.test(value))
    throw new InputError({ message: `${flag} must be ${format}, but is ${JSON.stringify(value)}` })
}

function deriveOperatorName(directory: string): string {
  const directoryName = basename(resolve(directory))
  const words = directoryName
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
  const name = words?.join('-') ?? ''
  if (LABEL_PATTERN.test(name)) return name
  throw new InputError({
    message: `cannot derive the operator's name from the directory ${JSON.stringify(directoryName)}`,
    hint: `Pass --name, with ${LABEL_FORMAT}.`,
  })
}

function derivePlural(singular: string): string {
  if (/(s|x|z|ch|sh)$/.test(singular)) return `${singular}es`
  return /[^aeiou]y$/.test(singular) ? `${singular.slice(0, -1)}ies` : `${singular}s`
}
