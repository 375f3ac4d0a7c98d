import type { ApiModule, KindNames } from '@crdkit/generator/internal/typescript'

/** What the files at the root of an output need to know about a module. It is plain data, so that it can be cached. */
export interface ModuleSummary extends Pick<ApiModule, 'directory' | 'names' | 'imports'> {
  readonly group: string
  readonly kinds: readonly KindSummary[]
  readonly usedNameKeys: readonly string[]
}

export interface KindSummary {
  /** Such as `widgets.example.com` or `configmaps`. */
  readonly resource: string
  readonly scope: string
  readonly names: KindNames
  readonly isDeprecated: boolean
  /** Undefined for a custom resource. */
  readonly builtInVerbs: readonly string[] | undefined
}

export function summarizeModule({ api, directory, names, imports }: ApiModule): ModuleSummary {
  const kinds = api.kinds.map(
    (kind): KindSummary => ({
      resource: kind.crd.name,
      scope: kind.crd.scope,
      names: kind.names,
      isDeprecated: kind.version.deprecationWarning !== undefined,
      builtInVerbs: kind.version.builtIn?.verbs,
    }),
  )
  return { group: api.group, directory, names, imports, kinds, usedNameKeys: api.usedNameKeys }
}

/** Returns the distinct API groups of `modules`. */
export function getApiGroups(modules: readonly ModuleSummary[]): string[] {
  return [...new Set(modules.filter(({ kinds }) => kinds.length > 0).map(({ group }) => group || 'core'))]
}

/** Returns true if any kind in `modules` is a built-in kind, generated from Kubernetes' OpenAPI. */
export function hasBuiltInKind(modules: readonly ModuleSummary[]): boolean {
  return modules.some(({ kinds }) => kinds.some(({ builtInVerbs }) => builtInVerbs))
}
