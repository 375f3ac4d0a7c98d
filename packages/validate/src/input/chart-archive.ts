// Unpacks a Helm chart in memory. No file is written, so the paths in an archive cannot cause path traversal.
import { gunzipSync } from 'node:zlib'
import { InputError, MAX_FILE_BYTES } from '@crdkit/schema/internal/read'
import { entries } from 'tar/core'
import { isChartArchive, isManifestFile } from './files.ts'
import { isIgnoredName } from './ignored-paths.ts'

const MAX_ARCHIVE_DEPTH = 10

type ArchivedFile = readonly [name: string, content: Uint8Array]

/** Returns the YAML and JSON files of a chart archive and its subcharts, named as in `kiln.tgz/kiln/crds/a.yaml`. */
export function unpackChart(name: string, bytes: Uint8Array): Promise<ArchivedFile[]> {
  return unpackArchive(name, bytes, { left: MAX_FILE_BYTES }, 1)
}

async function unpackArchive(
  name: string,
  bytes: Uint8Array,
  budget: { left: number },
  depth: number,
): Promise<ArchivedFile[]> {
  if (depth > MAX_ARCHIVE_DEPTH) {
    throw new InputError({ message: `${name} is nested in ${MAX_ARCHIVE_DEPTH} archives, which is crdkit's limit` })
  }
  const files = await extractFiles(name, bytes, budget)
  if (![...files.keys()].some((path) => /^([^/]+\/)?Chart\.yaml$/.test(path))) {
    const hint = 'To read another archive, unpack it first.'
    throw new InputError({ message: `${name} is not a Helm chart: it has no Chart.yaml`, hint })
  }
  const sources: ArchivedFile[] = []
  for (const [path, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const entryName = `${name}/${path}`
    if (isManifestFile(path)) sources.push([entryName, content])
    else if (/(^|\/)charts\/[^/]+$/.test(path))
      sources.push(...(await unpackArchive(entryName, content, budget, depth + 1)))
  }
  return sources
}

async function extractFiles(
  name: string,
  bytes: Uint8Array,
  budget: { left: number },
): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>()
  try {
    const archive = gunzipSync(bytes, { maxOutputLength: Math.max(budget.left, 1) })
    budget.left -= archive.length
    // The parser would decompress a second gzip layer without a size limit. Every tar that Helm reads has this magic.
    if (archive.toString('latin1', 257, 262) !== 'ustar' || archive[0] === 0x1f)
      throw new Error('it is not a tar archive')
    for await (const entry of entries(archive, { strict: true })) {
      const path = entry.path.replace(/^\.\//, '')
      const isIncluded = (isManifestFile(path) || isChartArchive(path)) && !path.split('/').some(isIgnoredName)
      if (entry.type === 'File' && isIncluded) files.set(path, await entry.bytes())
    }
    return files
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
    const cause = isTooLarge
      ? `its content exceeds crdkit's limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`
      : (error as Error).message
    throw new InputError({ message: `cannot unpack ${name}: ${cause}` })
  }
}
