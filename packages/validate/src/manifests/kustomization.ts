// The files and directories that a kustomization references.
import { isObject, type Path } from '@crdkit/runtime/internal'

export const KUSTOMIZATION_FILES: readonly string[] = ['kustomization.yaml', 'kustomization.yml', 'Kustomization']

/**
 * `generator` and `transformer` name the configuration of a plugin. `keyedData` is a generator's `[KEY=]PATH`, and `data`
 * any other file that only kustomize reads.
 */
export type ReferenceRole = 'resource' | 'component' | 'patch' | 'generator' | 'transformer' | 'keyedData' | 'data'

export interface FileReference {
  /** The path of the field in its document. */
  readonly fieldPath: Path
  readonly role: ReferenceRole
  /** A path or URL, or inline YAML. */
  readonly text: string
  /** For `keyedData`: the key, if the entry has one. */
  readonly key?: string | undefined
}

/** Field paths by role, separated by spaces. `*` stands for each item of a list. */
type ReferenceFields = Readonly<Partial<Record<ReferenceRole, string>>>

const KUSTOMIZATION_FIELDS: ReferenceFields = {
  resource: 'resources.* bases.*',
  component: 'components.*',
  patch: 'patchesStrategicMerge.* patches.* patches.*.path patchesJson6902.*.path',
  generator: 'generators.*',
  transformer: 'transformers.* validators.*',
  keyedData: 'configMapGenerator.*.files.* secretGenerator.*.files.*',
  data:
    'configMapGenerator.*.envs.* configMapGenerator.*.env secretGenerator.*.envs.* secretGenerator.*.env ' +
    'replacements.*.path configurations.* crds.* openapi.path',
}

/** The fields of the configurations with `apiVersion: builtin`. */
export const PLUGIN_FIELDS: ReferenceFields = {
  patch: 'path paths.*',
  keyedData: 'files.*',
  data: 'envs.* env replacements.*.path targetFilePath',
}

/** Returns the references in `fields` of `value`, which by default is a kustomization. */
export function listReferences(value: unknown, fields: ReferenceFields = KUSTOMIZATION_FIELDS): FileReference[] {
  return (Object.entries(fields) as [ReferenceRole, string][]).flatMap(([role, patterns]) =>
    findStrings(value, patterns).map(([fieldPath, entry]): FileReference => {
      const separatorIndex = role === 'keyedData' ? entry.indexOf('=') : -1
      const key = separatorIndex < 0 ? undefined : entry.slice(0, separatorIndex)
      return { fieldPath, role, text: entry.slice(separatorIndex + 1), key }
    }),
  )
}

/** Returns true if the `text` of a patch or plugin reference is YAML, and not a path. */
export function isInlineReference({ role, text }: FileReference): boolean {
  return (role === 'patch' || role === 'generator' || role === 'transformer') && /^\{|\n/.test(text)
}

const parsedPatterns = new Map<string, string[][]>()

/** Returns the non-empty strings of the map `value` at the space-separated `patterns`, with their paths. */
export function findStrings(value: unknown, patterns: string): [Path, string][] {
  const keys = new Set(Object.keys(isObject(value) ? value : {}).map((key) => key.toUpperCase()))
  return parsedPatterns
    .getOrInsertComputed(patterns, () => patterns.split(' ').map((pattern) => pattern.toUpperCase().split('.')))
    .flatMap((segments) => (keys.has(segments[0] ?? '') ? matchSegments(value, segments, []) : []))
}

/** Keys match in any case, as in Go's JSON decoder, which kustomize uses. */
function matchSegments(value: unknown, [segment, ...rest]: string[], path: Path): [Path, string][] {
  if (segment === undefined) return typeof value === 'string' && value !== '' ? [[path, value]] : []
  if (Array.isArray(value))
    return segment === '*' ? value.flatMap((item, index) => matchSegments(item, rest, [...path, index])) : []
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, child]) =>
    key.toUpperCase() === segment ? matchSegments(child, rest, [...path, key]) : [],
  )
}
