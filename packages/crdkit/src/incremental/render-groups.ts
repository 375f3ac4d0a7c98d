// Generates only the API groups that have changed. The CRDs of one group share types, so they are generated together.
// Groups are independent: every conflict between CRDs, and every shared declaration, is within one group.
import { findCrdDocuments, summarizeCrd } from '@crdkit/schema/internal/crd'
import type { Problem } from '@crdkit/schema/internal/read'
import { type FilterIdentity, getCrdIdentity } from '@crdkit/validate/internal/input'
import { reportedWarnings } from '../input/context.ts'
import { compileKinds } from '../input/kinds.ts'
import type { KeptFile, OutputContent } from '../output/plan.ts'
import { showProgress } from '../terminal/printer.ts'
import { computeDigest } from './digest.ts'
import { computeFileDigest, type FileDigest, readKeptFiles } from './file-digests.ts'
import type { HashedSource } from './hashed-source.ts'
import type { GroupSummary, Renderer, RenderJob, RenderPlan } from './renderer.ts'
import { indexParts, type Part, type PartIndex } from './source-parts.ts'

/** The result for one group. A group with a warning has no record, so that each run reports it at its location. */
interface GroupRecord<Summary> {
  /** Of the group's parts and its sections of the type name lockfile. */
  readonly digest: string
  /** Of its CRDs, including those that the filter excludes. */
  readonly identities: readonly FilterIdentity[]
  readonly files: readonly FileDigest[]
  readonly summaries: readonly Summary[]
}

/** What one run leaves for the next that writes to the same directory with the same settings. */
export interface GroupCache<Summary> {
  readonly partIndex: PartIndex
  readonly groups: ReadonlyMap<string, GroupRecord<Summary>>
}

export interface GroupsResult<Summary> {
  readonly content: OutputContent
  /** Of every file of `content`. */
  readonly digests: readonly FileDigest[]
  /** The warnings about the CRDs, which have been reported. */
  readonly warnings: readonly Problem[]
  /** False if a source has no digest, or was skipped for its syntax. */
  readonly dependsOnlyOnContent: boolean
  readonly groupCache: GroupCache<Summary>
}

export async function renderChangedGroups<Summary extends GroupSummary>(
  { command, source, directory }: RenderJob,
  sources: readonly HashedSource[],
  previous: GroupCache<Summary> | undefined,
  loadRenderer: RenderPlan<Summary>['loadRenderer'],
): Promise<GroupsResult<Summary>> {
  const { parts, index: partIndex } = indexParts(sources, previous?.partIndex ?? new Map())
  const renderer = await loadRenderer()
  const getGroupDigest = createGroupHasher(parts)

  const groups = new Map<string, GroupRecord<Summary>>()
  const keptFiles: KeptFile[][] = []
  for (const [group, record] of previous?.groups ?? []) {
    const isCurrent = record.digest === getGroupDigest(group, renderer.lockfileSections)
    const files = isCurrent && readKeptFiles(directory, record.files)
    if (!files) continue
    groups.set(group, record)
    keptFiles.push(files)
  }
  const keptRecords = [...groups.values()]

  // Without any CRD, the other documents are needed for the error message.
  const neededParts = parts.filter((part) => groups.size === 0 || part.groups.some((group) => !groups.has(group)))
  const documents = neededParts.flatMap((part) => part.read())
  const crds = findCrdDocuments(documents).filter(({ value }) => !groups.has(summarizeCrd(value).group))
  const warningCount = reportedWarnings.length
  const otherIdentities = keptRecords.flatMap(({ identities }) => identities)
  const { models, groupsWithWarnings } = await compileKinds(source, { documents, crds, otherIdentities })
  const warnings = reportedWarnings.slice(warningCount)

  showProgress(`Generating ${directory}`)
  const keptSummaries = keptRecords.flatMap(({ summaries }) => summaries)
  const {
    files,
    summaries,
    lockfileSections = renderer.lockfileSections,
  } = await renderer.render(models, keptSummaries)

  const digests = files.map((file) => computeFileDigest(command, file))
  const renderedGroups = new Set(models.map(({ group }) => group))
  const digestsByGroup = Map.groupBy(digests, ({ path }) => path.split('/').find((name) => renderedGroups.has(name)))
  const summariesByGroup = Map.groupBy(summaries, ({ group }) => group)
  for (const [group, members] of Map.groupBy(crds, ({ value }) => summarizeCrd(value).group)) {
    const digest = getGroupDigest(group, lockfileSections)
    if (digest === undefined || groupsWithWarnings.has(group)) continue
    groups.set(group, {
      digest,
      identities: members.map(({ value }) => getCrdIdentity(value)),
      files: digestsByGroup.get(group) ?? [],
      summaries: summariesByGroup.get(group) ?? [],
    })
  }
  return {
    content: { files, keptFiles: keptFiles.flat() },
    digests: [...digests, ...keptRecords.flatMap((record) => record.files)],
    warnings,
    dependsOnlyOnContent: parts.every(({ digest }) => digest !== undefined),
    groupCache: { partIndex, groups },
  }
}

/** Returns a function that computes the digest of a group's inputs, or `undefined` if the group cannot be cached. */
function createGroupHasher(
  parts: readonly Part[],
): (group: string, lockfileSections: Renderer<GroupSummary>['lockfileSections']) => string | undefined {
  // The modules of built-in kinds import each other, and may conflict with those of CRDs.
  if (parts.some(({ hasOpenApi }) => hasOpenApi)) return () => undefined
  const partDigestsByGroup = new Map<string, (string | undefined)[]>()
  for (const { digest, groups } of parts)
    for (const group of groups) partDigestsByGroup.getOrInsert(group, []).push(digest)
  return (group, lockfileSections) => {
    const partDigests = partDigestsByGroup.get(group)
    if (!partDigests || partDigests.includes(undefined)) return undefined
    return computeDigest(partDigests.join(), lockfileSections?.get(group) ?? '')
  }
}
