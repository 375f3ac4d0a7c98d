// Generates the files of a target, unless the cache shows that the output directory already has them. A record is used
// only if the build of crdkit, the settings, and the content of every input and output file are those that it names.
// `test/cli/output-cache.test.ts` compares random sequences of changes with and without the cache.
import { resolve } from 'node:path'
import type { Problem } from '@crdkit/schema/internal/read'
import { findSources, ResultCache } from '@crdkit/validate/internal/input'
import { inputContext } from '../input/context.ts'
import { compileKinds, readKindDocuments } from '../input/kinds.ts'
import type { OutputContent } from '../output/plan.ts'
import { showProgress } from '../terminal/printer.ts'
import { VERSION } from '../version.ts'
import { type FileDigest, readKeptFiles } from './file-digests.ts'
import { hashSource } from './hashed-source.ts'
import { type GroupCache, renderChangedGroups } from './render-groups.ts'
import type { GroupSummary, RenderJob, RenderPlan } from './renderer.ts'

/** The result of a run for exactly these inputs. */
interface RunRecord {
  readonly files: readonly FileDigest[]
  /** The warnings about the CRDs. */
  readonly warnings: readonly Problem[]
}

export async function renderTarget<Summary extends GroupSummary>(
  job: RenderJob,
  { settings, lockfileText, loadRenderer }: RenderPlan<Summary>,
): Promise<OutputContent> {
  const { command, source, directory } = job
  if (!job.usesCache || inputContext.cacheDirectory === undefined) return renderAllGroups(job, loadRenderer)

  const cache = new ResultCache(inputContext.cacheDirectory)
  const sources = (await findSources(inputContext, source.inputs, { ...source, onlyCrds: true })).map(hashSource)
  const settingsKey = [command, VERSION, source.filter, source.skipUnsupportedRules, settings]
  const runKey = [
    'run',
    ...settingsKey,
    lockfileText,
    sources.map(({ source: { name }, content }) => [name, content?.digest]),
  ]
  const record = cache.get<RunRecord>(runKey)
  const keptFiles = record && readKeptFiles(directory, record.files)
  if (keptFiles) {
    record.warnings.forEach(inputContext.reportWarning)
    return { files: [], keptFiles }
  }

  const groupsKey = ['groups', ...settingsKey, resolve(directory)]
  const result = await renderChangedGroups(job, sources, cache.get<GroupCache<Summary>>(groupsKey), loadRenderer)
  cache.set(groupsKey, result.groupCache)
  if (result.dependsOnlyOnContent)
    cache.set(runKey, { files: result.digests, warnings: result.warnings } satisfies RunRecord)
  cache.evictOldEntries()
  return result.content
}

/** Has the steps of `renderChangedGroups` in the same order, so that both report the same one of several errors. */
async function renderAllGroups<Summary extends GroupSummary>(
  { source, directory }: RenderJob,
  loadRenderer: RenderPlan<Summary>['loadRenderer'],
): Promise<OutputContent> {
  const documents = await readKindDocuments(source)
  const renderer = await loadRenderer()
  const { models } = await compileKinds(source, { documents })
  showProgress(`Generating ${directory}`)
  return { files: (await renderer.render(models, [])).files }
}
