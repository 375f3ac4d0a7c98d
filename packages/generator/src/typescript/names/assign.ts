// Assigns a unique name to each request. A deeper type never takes the name of a shallower one.
import { getPathKeys } from '../types/shapes.ts'
import { generatePathCandidates, generateQualifiedCandidates, getEscapedPathName } from './candidates.ts'
import type { NameTable } from './name-table.ts'
import { compareBySource, type NameRequest } from './requests.ts'
import type { NameSettings } from './settings.ts'

/** Returns the sorted kinds in which the request's name is used. */
export function getRequestKinds({ canonical, occurrences }: NameRequest): string[] {
  return [...new Set([canonical, ...occurrences].map(({ kind }) => kind))].sort()
}

/** Returns the name of each of `requests`. `table` must already contain the names of the kinds' exports. */
export function assignNames(
  requests: readonly NameRequest[],
  table: NameTable,
  settings: NameSettings,
): Map<NameRequest, string> {
  const assigner = new NameAssigner(table)
  const ranked = Map.groupBy(requests.toSorted(compareBySource), ({ source }) => source)
  for (const request of ranked.get('kind') ?? []) assigner.names.set(request, request.preferredName)
  for (const request of ranked.get('setting') ?? []) {
    if (!table.isFree(request.preferredName))
      throw settings.createConflictError(request.canonical, request.preferredName)
    assigner.assign(request, request.preferredName)
  }
  assigner.assignPreferredNames(ranked.get('title') ?? [])
  assigner.assignPreferredNames(ranked.get('kubernetes') ?? [])
  assigner.assignPathNames(ranked.get('path') ?? [])
  return assigner.names
}

interface Claim {
  readonly request: NameRequest
  readonly candidates: Iterator<string>
}

class NameAssigner {
  readonly names = new Map<NameRequest, string>()
  readonly #table: NameTable
  /** Names that several requests of equal priority claimed. None of them gets the name. */
  readonly #ambiguous = new Set<string>()

  constructor(table: NameTable) {
    this.#table = table
  }

  assign(request: NameRequest, name: string): void {
    this.#table.reserveWithVariant(name)
    this.names.set(request, name)
  }

  /**
   * Assigns each free preferred name to its shortest path. The others are qualified afterwards, so they take no
   * preferred name.
   */
  assignPreferredNames(requests: readonly NameRequest[]): void {
    const conflicting: Claim[] = []
    for (const request of requests) {
      const { preferredName, canonical } = request
      if (this.#table.isFree(preferredName)) this.assign(request, preferredName)
      else
        conflicting.push({
          request,
          candidates: generateQualifiedCandidates(preferredName, canonical, getRequestKinds(request)),
        })
    }
    this.#resolveClaimsByDepth(conflicting)
  }

  assignPathNames(requests: readonly NameRequest[]): void {
    this.#resolveClaimsByDepth(
      requests.map((request) => ({
        request,
        candidates: generatePathCandidates(request.canonical, getRequestKinds(request)),
      })),
    )
  }

  /** Resolves `claims` in order of path length. At equal length, paths outside `status` come first. */
  #resolveClaimsByDepth(claims: readonly Claim[]): void {
    const levels = Map.groupBy(
      claims,
      ({ request: { canonical } }) => canonical.depth * 2 + Number(getPathKeys(canonical)[0] === 'status'),
    )
    for (const [, level] of [...levels].sort(([a], [b]) => a - b)) this.#resolveClaims(level)
  }

  /** Assigns each claim its first free candidate. Claims that share a candidate all advance to their next one. */
  #resolveClaims(claims: readonly Claim[]): void {
    const exhausted: Claim[] = []
    for (let pending = claims; pending.length > 0;) {
      const round = Map.groupBy(pending, ({ candidates }) => this.#findNextFreeName(candidates))
      pending = [...round].flatMap(([name, competingClaims]) => {
        if (name === undefined) for (const claim of competingClaims) exhausted.push(claim)
        else if (competingClaims.length === 1 && this.#table.isFree(name)) this.assign(competingClaims[0].request, name)
        else {
          this.#ambiguous.add(name)
          return competingClaims
        }
        return []
      })
    }
    for (const { request } of exhausted) this.#assignFallbackName(request)
  }

  #findNextFreeName(candidates: Iterator<string>): string | undefined {
    for (let next = candidates.next(); !next.done; next = candidates.next()) {
      if (this.#table.isFree(next.value) && !this.#ambiguous.has(next.value)) return next.value
    }
    return undefined
  }

  #assignFallbackName(request: NameRequest): void {
    let name = getEscapedPathName(request.canonical)
    while (!this.#table.isFree(name)) name += '_'
    this.assign(request, name)
  }
}
