// An editor can open only a file on disk, and a CRD may come from git, a URL or an archive.
import { join } from 'node:path'
import { writeCacheEntry } from '../input/cache.ts'
import type { InputContext } from '../input/context.ts'
import type { IndexedCrd } from '../input/crd-index.ts'
import { computeSha256 } from '../input/digest.ts'

/**
 * Returns the absolute path of `file`, which defines `crd`, or else of a copy in the cache directory. Undefined if the
 * CRD has no text, or there is no cache directory.
 */
export function getSourcePath(
  { files, cacheDirectory }: InputContext,
  crd: IndexedCrd,
  file: string,
): string | undefined {
  if (files.exists(file)) return files.getAbsolutePath(file)
  if (!crd.readBytes || cacheDirectory === undefined) return undefined
  const bytes = crd.readBytes()
  const directory = join(cacheDirectory, 'sources', computeSha256(bytes))
  const name = `${crd.head.name.replace(/[^\w.-]/g, '_').slice(0, 200)}.yaml`
  writeCacheEntry(directory, name, bytes)
  return join(directory, name)
}
