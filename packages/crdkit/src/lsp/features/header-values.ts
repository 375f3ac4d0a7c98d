// The values of `apiVersion` and `kind`, each narrowed by the other.
import { formatApiVersion } from '@crdkit/runtime/internal'
import type { KindIndex, KindSummary } from '@crdkit/validate/internal/kinds'

export interface KindChoice {
  readonly apiVersion: string
  readonly kind: string
}

/** Returns the API versions that serve `kind`, or all if none does. */
export async function listApiVersions(index: KindIndex, kind: string | undefined): Promise<string[]> {
  const summaries = await index.listKinds()
  const sameKind = summaries.filter((summary) => summary.kind === kind)
  return [...new Set((sameKind.length > 0 ? sameKind : summaries).flatMap(formatApiVersions))]
}

/** Returns the kinds of `apiVersion`, or without it every kind in its preferred version. */
export async function listKindChoices(index: KindIndex, apiVersion: string | undefined): Promise<KindChoice[]> {
  return (await index.listKinds()).flatMap((summary) => {
    const apiVersions = formatApiVersions(summary)
    // The repository's release of a project may serve other versions than its newest.
    const isInGroup = summary.origin === 'catalog' && apiVersion?.startsWith(`${summary.group}/`)
    const choice = apiVersion ? (isInGroup || apiVersions.includes(apiVersion)) && apiVersion : apiVersions[0]
    return choice ? { apiVersion: choice, kind: summary.kind } : []
  })
}

function formatApiVersions({ group, versions }: KindSummary): string[] {
  return versions.map((version) => formatApiVersion({ group, version }))
}
