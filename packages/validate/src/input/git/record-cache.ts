// Stores a record in `git/`, and the content of its files in `sha256/`. A corrupt part makes the whole record a miss.
import { join } from 'node:path'
import { readCheckedEntry, readDownload, storeDownloads, writeCheckedEntry, writeDownload } from '../cache.ts'
import type { InputContext } from '../context.ts'
import { computeSha256 } from '../digest.ts'
import type { GitFile } from './snapshot.ts'

/** Part of each record's name. Increase it if a type of record, or the selection of files, changes. */
const FORMAT = 1

/** Its other properties must be JSON. */
interface FileRecord {
  readonly files: readonly GitFile[]
}

type StoredFile = Omit<GitFile, 'bytes'>

/** Returns the record that `writeRecord` stored under `key`. */
export function readRecord<T extends FileRecord>(context: InputContext, key: readonly unknown[]): T | undefined {
  const { cacheDirectory } = context
  const [records, name] = [getLoadedRecords(context), getRecordName(key)]
  if (records.has(name) || !cacheDirectory) return records.get(name) as T | undefined
  const payload = readCheckedEntry(join(cacheDirectory, 'git'), name)
  if (!payload) return undefined
  const record: { files: StoredFile[] } = JSON.parse(String(payload))
  const files: GitFile[] = []
  for (const file of record.files) {
    const { digest } = file
    const bytes = digest === undefined ? undefined : readDownload(cacheDirectory, digest)
    if (digest && !bytes) return undefined
    files.push({ ...file, bytes })
  }
  return records.getOrInsert(name, { ...record, files }) as T
}

export function writeRecord<T extends FileRecord>(context: InputContext, key: readonly unknown[], record: T): T {
  const name = getRecordName(key)
  getLoadedRecords(context).set(name, record)
  storeDownloads(context, (cacheDirectory) => {
    const files = record.files.map(
      ({ bytes, ...file }): StoredFile => ({ ...file, digest: bytes && writeDownload(cacheDirectory, bytes) }),
    )
    writeCheckedEntry(join(cacheDirectory, 'git'), name, Buffer.from(JSON.stringify({ ...record, files })))
  })
  return record
}

/** Returns the records that this workspace has in memory, so that a later run does not parse their files again. */
function getLoadedRecords({ cache, files }: InputContext): Map<string, FileRecord> {
  return cache.memoize('gitRecords', files, [], () => new Map())
}

function getRecordName(key: readonly unknown[]): string {
  return computeSha256(JSON.stringify([FORMAT, ...key]))
}
