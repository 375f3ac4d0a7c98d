// Selects a project and a release for each manifest, and loads them in parallel.
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import { compareVersions } from '../catalog/versions.ts'
import {
  type CatalogSession,
  compareReleases,
  getCatalogSession,
  LockViolationError,
} from '../input/catalog/session.ts'
import type { InputContext } from '../input/context.ts'
import type { Source } from '../input/source.ts'
import type { Manifest } from '../manifests/manifest.ts'
import type { ValidateOptions } from '../options.ts'
import type { CatalogRelease } from '../report/report.ts'
import { type Choice, type ChoiceGroup, groupByChoices } from './choices.ts'
import { locateEvidence } from './evidence.ts'

export interface LoadedRelease extends CatalogRelease {
  readonly sources: readonly Source[]
  /** The manifests that are validated against this release. */
  readonly manifests: readonly Manifest[]
}

export interface ReleaseFailure {
  readonly project: string
  readonly problem: Problem
  readonly manifests: readonly Manifest[]
}

export interface SelectedReleases {
  readonly releases: readonly LoadedRelease[]
  readonly failures: readonly ReleaseFailure[]
}

/** Loads the releases that define the kinds of `manifests`. @throws InputError if the lockfile is invalid or violated. */
export async function selectReleases(
  context: InputContext,
  manifests: readonly Manifest[],
  allManifests: readonly Manifest[],
  options: ValidateOptions,
): Promise<SelectedReleases> {
  const session = getCatalogSession(context)
  const groups = await groupByChoices(context, session.projects, manifests, allManifests, options)
  const outcomes = await Promise.all(groups.map((group) => loadNewestChoice(session, group)))
  const releases = mergeByKey(
    outcomes.filter((outcome) => 'sources' in outcome),
    ({ project, version }) => `${project} ${version}`,
  )
  for (const { project, version } of releases) session.warnIfNotLocked(project, version)
  return {
    releases: releases.sort(compareReleases),
    failures: mergeByKey(
      outcomes.filter((outcome) => 'problem' in outcome),
      ({ problem }) => problem.message,
    ),
  }
}

/** Keeps the first of the `items` with the same key, and gives it the manifests of all. */
function mergeByKey<T extends { manifests: readonly Manifest[] }>(
  items: readonly T[],
  getKey: (item: T) => string,
): T[] {
  return [...Map.groupBy(items, getKey).values()].map((group) => ({
    ...(group[0] as T),
    manifests: group.flatMap(({ manifests }) => manifests),
  }))
}

/** Of equally near `choices`, the newest release is used. At the same version, a variant sorts last and wins. */
async function loadNewestChoice(
  session: CatalogSession,
  { choices, manifests }: ChoiceGroup,
): Promise<LoadedRelease | ReleaseFailure> {
  let current = choices[0] as Choice
  try {
    const resolved: (Omit<CatalogRelease, 'reason'> & { choice: Choice })[] = []
    for (current of choices) {
      const version = await session.resolveVersion(current.project, current.request)
      resolved.push({ project: current.project.name, version, choice: current })
    }
    const { project, version, choice } = resolved
      .sort(compareReleases)
      .sort((a, b) => compareVersions(a.version, b.version))
      .at(-1) as (typeof resolved)[number]
    current = choice
    const sources = await session.loadRelease(choice.project, version)
    return { project, version, reason: formatReason(session, choice), sources, manifests }
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LockViolationError) throw error
    const { name } = current.project
    const { message, hint } = error.problems[0] as Problem
    const problem = {
      message: `cannot load the CRDs of ${name}: ${message}`,
      location: current.reference && locateEvidence(current),
      hint: current.reference
        ? `${hint ?? ''} To choose a release, set catalog.${name}.version in the config file.`.trim()
        : hint,
    }
    return { project: name, problem, manifests }
  }
}

function formatReason(session: CatalogSession, choice: Choice): string {
  const { project, request } = choice
  const isLocked = session.findLockedVersion(project, request) !== undefined
  const fallback = isLocked ? `locked in ${session.lockfilePath}` : "the catalog's newest release"
  if (!choice.reference) return project.version ? 'set in the config file' : `${fallback}; the repository states none`
  const { file, line } = locateEvidence(choice)
  const statement = `${choice.description} at ${file}:${line}`
  return request.constraint === undefined ? `${fallback}, for ${statement}` : statement
}
