// Matches the argument of `explain`, such as `deploy.spec` or `clusters.postgresql.cnpg.io.spec`, with one kind.
import { formatApiVersion } from '@crdkit/runtime/internal'
import { InputError } from '@crdkit/schema/internal/read'
import type { KindSummary } from '@crdkit/validate/internal/kinds'
import { formatSuggestion, formatTruncatedList } from '@crdkit/validate/internal/text'

export interface KindQuery {
  /** The first segment of the argument. */
  readonly name: string
  /** The other segments: an optional version and group, and then fields. */
  readonly segments: readonly string[]
  readonly apiVersion: string | undefined
}

export interface KindMatch {
  readonly summary: KindSummary
  /** Undefined if the query names none. */
  readonly version: string | undefined
  readonly fieldNames: readonly string[]
}

const VERSION_NAME = /^v\d+((alpha|beta)\d+)?$/

/** As in kubectl, a built-in kind takes precedence, and of the two kinds `Event` that of the core group. */
const PREFERENCES: readonly ((summary: KindSummary) => boolean)[] = [
  ({ origin }) => origin === 'builtIn',
  ({ group }) => group === '',
  ({ origin }) => origin === 'crd',
  ({ isUsed }) => isUsed === true,
  ({ versions }) => versions.length > 0,
  ({ group }) => !group.split('.').includes('internal'),
]

/** Parses `argument`, and drops its list indexes, so that a field can be copied from a diagnostic. */
export function parseKindQuery(argument: string, apiVersion: string | undefined): KindQuery {
  const [name, ...segments] = argument
    .replace(/\[\d*\]/g, '')
    .replace(/\.$/, '')
    .split('.')
  if (name && !segments.includes('')) return { name, segments, apiVersion }
  throw new InputError({ message: `expected KIND[.FIELD…], such as Deployment.spec, not ${JSON.stringify(argument)}` })
}

/** Returns the kind of `summaries` that `query` names, if any. @throws InputError if it is ambiguous. */
export function findKind(summaries: readonly KindSummary[], query: KindQuery): KindMatch | undefined {
  const allMatches = summaries
    .filter((summary) => hasName(summary, query.name))
    .flatMap((each) => matchGroup(each, query))
  // A match that consumes more segments has named its group.
  const minFieldCount = Math.min(...allMatches.map(({ fieldNames }) => fieldNames.length))
  const matches = PREFERENCES.reduce(
    (remaining, isPreferred) => {
      const preferred = remaining.filter(({ summary }) => isPreferred(summary))
      return preferred.length > 0 ? preferred : remaining
    },
    allMatches.filter(({ fieldNames }) => fieldNames.length === minFieldCount),
  )
  if (matches.length < 2) return matches[0]
  const alternatives = matches.map(({ summary: { kind, group }, fieldNames }) => [kind, group, ...fieldNames].join('.'))
  throw new InputError({
    message: `${JSON.stringify(query.name)} is ambiguous: it names ${matches.length} kinds`,
    hint: `Add the group, or pass --api-version:\n${alternatives.map((text) => `  crdkit explain ${text}`).join('\n')}`,
  })
}

/** Returns the error for a `query` that matches none of `summaries`. */
export function createUnknownKindError(summaries: readonly KindSummary[], { name, apiVersion }: KindQuery): InputError {
  const apiVersions = summaries
    .filter((summary) => hasName(summary, name))
    .flatMap(({ group, versions }) => versions.map((version) => formatApiVersion({ group, version })))
  if (apiVersions.length > 0) {
    const hint = `It is served in ${formatTruncatedList(apiVersions)}.`
    return new InputError({ message: `${apiVersion} has no kind ${JSON.stringify(name)}`, hint })
  }
  const names = [...summaries.map(({ kind }) => kind), ...summaries.flatMap(({ aliases }) => aliases)]
  return new InputError({
    message: `unknown kind ${JSON.stringify(name)}`,
    hint:
      formatSuggestion(name, names) ??
      'Pass its CRD or its *.crd.ts module with --crds, or another --kubernetes-version.',
  })
}

function hasName({ kind, aliases }: KindSummary, name: string): boolean {
  return kind.toLowerCase() === name.toLowerCase() || aliases.includes(name.toLowerCase())
}

/** Returns no match if `query.apiVersion` has another group. */
function matchGroup(summary: KindSummary, { segments, apiVersion }: KindQuery): KindMatch[] {
  const groupLabels = summary.group.split('.')
  const versionCount = VERSION_NAME.test(segments[0] ?? '') ? 1 : 0
  const isQualified = groupLabels.every((label, index) => segments[versionCount + index] === label)
  const fieldNames = isQualified ? segments.slice(versionCount + groupLabels.length) : segments
  if (apiVersion === undefined)
    return [{ summary, version: isQualified && versionCount > 0 ? segments[0] : undefined, fieldNames }]
  const version = apiVersion.slice(apiVersion.indexOf('/') + 1)
  return formatApiVersion({ group: summary.group, version }) === apiVersion ? [{ summary, version, fieldNames }] : []
}
