import { type DocsOptions, generateApiPages, generateIndexPage, type IndexEntry } from '@crdkit/generator/internal/docs'
import { parseLockfile, printGroupSections } from '@crdkit/generator/internal/typescript'
import type { Renderer } from '../../incremental/renderer.ts'
import type { LockfileSource } from '../../output/name-lockfile.ts'

export interface PageSummary extends IndexEntry {
  readonly usedNameKeys: readonly string[]
}

export function createDocsRenderer(options: DocsOptions, source: LockfileSource | undefined): Renderer<PageSummary> {
  const lockfile = source && parseLockfile(source.path, source.text)
  return {
    lockfileSections: lockfile && printGroupSections(lockfile),
    render(crds, keptSummaries) {
      const usedNameKeys = keptSummaries.flatMap((summary) => summary.usedNameKeys)
      const apis = generateApiPages(crds, { ...options, lockfile, usedNameKeys })
      const summaries = apis.map((api) => ({ ...api.indexEntry, usedNameKeys: api.usedNameKeys }))
      const indexPage = generateIndexPage([...summaries, ...keptSummaries])
      return { files: [indexPage, ...apis.flatMap(({ files }) => files)], summaries }
    },
  }
}
