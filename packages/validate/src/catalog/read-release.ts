// Reads the CRD files of a project's release, in the form in which they are installed.
import { decodeText, InputError } from '@crdkit/schema/internal/read'
import type { CatalogProject, CrdRange, RepositoryFile, RepositoryReader } from './entry.ts'
import { removeHelmActions } from './helm-actions.ts'
import { findCrdRange, formatTag } from './versions.ts'

const RELEASE_URL = /(https:\/\/github\.com\/[\w.-]+\/[\w.-]+)\/releases\/download\/([\w.+-]+)\//g

/**
 * Returns the files with the CRDs of `project` at `version`. They may contain other documents too, and may come from
 * several repositories. @throws InputError if `version` is not supported or has no such file.
 */
export async function readRelease(
  project: CatalogProject,
  version: string,
  readRepository: RepositoryReader,
): Promise<readonly RepositoryFile[]> {
  const range = findCrdRange(project, version)
  if (!range) {
    throw new InputError({
      message: `the catalog has ${project.name} from release ${project.crds.at(-1)?.since}, not ${version}`,
      hint: `For an older release, use the input git+${project.repository}#TAG:PATH.`,
    })
  }
  const tag = formatTag(project, version)
  const files = await readRange(project.repository, tag, range, readRepository)
  if (files.length > 0) return files
  throw new InputError({
    message: `${project.name} ${version} has no file at ${range.paths.join(', ')}`,
    hint: `If the CRDs have moved, use the input git+${project.repository}#${tag}:PATH.`,
  })
}

async function readRange(
  repository: string,
  tag: string,
  { paths, format = 'plain', pinnedPaths = [] }: CrdRange,
  readRepository: RepositoryReader,
): Promise<readonly RepositoryFile[]> {
  const patterns = format === 'kustomize' ? paths.map((directory) => `${directory}/**/*.{yaml,yml}`) : paths
  const files = await readRepository(repository, tag, patterns)
  switch (format) {
    case 'plain':
      return files
    case 'helm':
      return files.map((file) => ({ ...file, bytes: Buffer.from(removeHelmActions(decodeText(file.bytes))) }))
    case 'kustomize': {
      const { buildCrdKustomization } = await import('./crd-kustomization.ts')
      return paths.flatMap((directory) => buildCrdKustomization(files, directory))
    }
    case 'pins': {
      const pins = new Map(
        files.flatMap(({ bytes }) =>
          Array.from(
            decodeText(bytes).matchAll(RELEASE_URL),
            ([, url, pinnedTag]) => [url, pinnedTag] as [string, string],
          ),
        ),
      )
      return (
        await Promise.all([...pins].map(([url, pinnedTag]) => readRepository(url, pinnedTag, pinnedPaths)))
      ).flat()
    }
  }
}
