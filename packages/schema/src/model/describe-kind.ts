import { fullRuleEngine } from '@crdkit/cel/internal'
import type { Kind, UnknownResource } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import type { BuiltIn, KindDescriptor, KubernetesVersion, SchemaNode } from '@crdkit/runtime/internal'
import type { CrdModel, CrdVersion } from './crd.ts'
import { allFormats } from './formats.ts'

/** A descriptor's data, and the names of the code that it needs, which generated code imports. */
export interface KindDescription {
  readonly data: Omit<KindDescriptor, 'formats' | 'rules' | 'builtIn'>
  /** Exports of `@crdkit/runtime/formats`. */
  readonly formats: string[]
  /** Keys of `libraryImports`; `undefined` if the kind has no rule. */
  readonly celLibraries: string[] | undefined
  readonly builtIn: BuiltIn | undefined
}

/** Each descriptor format, with the first release that reads it. */
const FORMAT_1 = { format: 1, since: '0.1.0' } as const
const FORMAT_2 = { format: 2, since: '0.2.0' } as const

/** Returns the descriptor data of one version of `crd`, without empty properties. */
export function describeKind(crd: CrdModel, versionOrName: CrdVersion | string): KindDescription {
  const version = typeof versionOrName === 'string' ? getVersionByName(crd, versionOrName) : versionOrName
  const { kind, listKind, plural, singular, shortNames, categories } = crd.names
  const { printerColumns, selectableFields, deprecationWarning } = version
  const { root, formats, celLibraries, skippedRules } = version.compiled
  const { status, scale } = version.subresources
  const data: KindDescription['data'] = {
    ...(hasBigInt(root) ? FORMAT_2 : FORMAT_1),
    group: crd.group,
    version: version.name,
    kind,
    listKind,
    plural,
    singular,
    ...(shortNames.length > 0 && { shortNames }),
    ...(categories.length > 0 && { categories }),
    scope: crd.scope,
    ...((status || scale) && { subresources: { ...(status && { status }), ...(scale && { scale }) } }),
    ...(version.builtIn && { verbs: version.builtIn.verbs }),
    ...(printerColumns.length > 0 && { printerColumns }),
    ...(selectableFields.length > 0 && { selectableFields }),
    ...(deprecationWarning && { deprecationWarning }),
    ...(skippedRules.length > 0 && { skippedRules }),
    hasMapTypes: true,
    ...(version.keepsNulls && { keepsNulls: true }),
    schema: root,
  }
  return { data, formats, celLibraries, builtIn: version.builtIn?.behaviour }
}

/** Returns the `Kind` that generated code would export for `version`. */
export function createKindFromModel(
  crd: CrdModel,
  version: CrdVersion | string,
  kubernetesVersion?: KubernetesVersion,
): Kind<UnknownResource> {
  const { data, celLibraries, builtIn } = describeKind(crd, version)
  if (builtIn) return defineKind({ ...data, builtIn })
  return defineKind({ ...data, kubernetesVersion, formats: allFormats, ...(celLibraries && { rules: fullRuleEngine }) })
}

/** Returns true if a `default` or an `enum` in `root` or below it contains a `bigint`. */
function hasBigInt(root: SchemaNode): boolean {
  // Nodes are shared, and those of an OpenAPI can form cycles.
  const nodes = new Set([root])
  for (const node of nodes) {
    if (containsBigInt(node.default) || containsBigInt(node.enum)) return true
    const { properties = {}, additionalProperties, items, allOf = [], anyOf = [], oneOf = [], not } = node
    for (const child of [
      ...Object.values(properties),
      additionalProperties,
      items,
      ...allOf,
      ...anyOf,
      ...oneOf,
      not,
    ]) {
      if (typeof child === 'object') nodes.add(child)
    }
  }
  return false
}

function containsBigInt(value: unknown): boolean {
  return typeof value === 'object' && value ? Object.values(value).some(containsBigInt) : typeof value === 'bigint'
}

function getVersionByName({ name, versions }: CrdModel, versionName: string): CrdVersion {
  const version = versions.find((candidate) => candidate.name === versionName)
  if (version) return version
  throw new RangeError(
    `${name} has no version "${versionName}"; it has ${versions.map((candidate) => candidate.name).join(', ')}`,
  )
}
