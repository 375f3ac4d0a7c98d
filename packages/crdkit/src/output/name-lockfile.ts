// Reads the type name lockfile in the output directory of `generate`.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { decodeText, InputError } from '@crdkit/schema/internal/read'
import { checkInputSize, runFileOperation } from '@crdkit/validate/internal/input'

/** Not YAML or JSON, so that a command that scans a parent directory does not read it as a manifest. */
export const NAME_LOCKFILE_PATH = 'crdkit-names.txt'

export interface LockfileSource {
  readonly path: string
  readonly text: string
}

/** Returns the unparsed type name lockfile in `directory`, or `undefined` if there is none. */
export function readNameLockfile(directory: string): LockfileSource | undefined {
  const path = join(directory, NAME_LOCKFILE_PATH)
  if (!existsSync(path)) return undefined
  const stats = runFileOperation('read', path, () => statSync(path))
  if (!stats.isFile())
    throw new InputError({ message: `cannot read ${path}: the type name lockfile must be a regular file` })
  checkInputSize(path, stats.size)
  return { path, text: decodeText(runFileOperation('read', path, () => readFileSync(path))) }
}
