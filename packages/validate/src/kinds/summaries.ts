// The names and versions of kinds, without their schemas.
import type { Kind } from '@crdkit/runtime'
import { getDescriptor } from '@crdkit/runtime/internal'
import type { CrdSummary } from '@crdkit/schema/internal/crd'
import { compareVersionNames } from '@crdkit/schema/internal/model'
import type { InputContext } from '../input/context.ts'

export interface KindSummary {
  readonly origin: 'builtIn' | 'crd' | 'catalog'
  /** Empty for the core group. */
  readonly group: string
  readonly kind: string
  /** The plural, singular and short names. */
  readonly aliases: readonly string[]
  /**
   * The served versions, the preferred one first. For the catalog they are those of the project's newest release, which
   * may lack the kind.
   */
  readonly versions: readonly string[]
  /** For the catalog: true if the config file or the lockfile has the project, or the repository has the group. */
  readonly isUsed?: boolean | undefined
}

export function summarizeBuiltInKinds(kinds: readonly Kind[]): KindSummary[] {
  return mergeSummaries(
    kinds.map(getDescriptor).map(({ group, version, kind, plural, singular, shortNames = [] }) => {
      return { origin: 'builtIn', group, kind, aliases: [plural, singular, ...shortNames], versions: [version] }
    }),
  )
}

export function summarizeCrds(crds: readonly CrdSummary[]): KindSummary[] {
  return mergeSummaries(
    crds.map(({ group, names: { kind, plural, singular, shortNames }, versions }) => ({
      origin: 'crd',
      group,
      kind,
      aliases: [plural, singular, ...shortNames],
      versions: versions.filter(({ served }) => served).map(({ name }) => name),
    })),
  )
}

/** Downloads nothing. @throws InputError if the lockfile is invalid. */
export async function summarizeCatalog(
  context: InputContext,
  usedGroups?: ReadonlySet<string>,
): Promise<KindSummary[]> {
  const { getCatalogSession } = await import('../input/catalog/session.ts')
  const { RESOURCES } = await import('../catalog/resources.ts')
  const session = getCatalogSession(context)
  const splitList = (list = ''): string[] => list.split(',').filter(Boolean)
  return mergeSummaries(
    session.projects.flatMap((project): KindSummary[] => {
      const isPinned = (project.version ?? session.findLockedVersion(project, {})) !== undefined
      const summarize = (group: string, kind: string): KindSummary => {
        return { origin: 'catalog', group, kind, aliases: [], versions: [], isUsed: isPinned || usedGroups?.has(group) }
      }
      const newestKinds = (Object.hasOwn(RESOURCES, project.name) ? RESOURCES[project.name] : undefined) ?? []
      return [
        ...Object.entries(project.kinds).flatMap(([group, kinds]) => kinds.map((kind) => summarize(group, kind))),
        ...newestKinds.map((row) => {
          const [group = '', kind = '', plural = '', versions, shortNames] = row.split(' ')
          return {
            ...summarize(group, kind),
            aliases: [plural, ...splitList(shortNames)],
            versions: splitList(versions),
          }
        }),
      ]
    }),
  )
}

/** Merges the `summaries` that have the same group and kind. */
function mergeSummaries(summaries: readonly KindSummary[]): KindSummary[] {
  return [...Map.groupBy(summaries, ({ group, kind }) => `${group}/${kind}`).values()].map((sameKind) => ({
    ...(sameKind[0] as KindSummary),
    aliases: [...new Set(sameKind.flatMap(({ aliases }) => aliases))],
    versions: [...new Set(sameKind.flatMap(({ versions }) => versions))].sort(compareVersionNames),
    isUsed: sameKind.some(({ isUsed }) => isUsed),
  }))
}
