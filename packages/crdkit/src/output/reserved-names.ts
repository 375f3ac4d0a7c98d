// The file names that crdkit reserves in an output directory while it writes.

/** A subdirectory of the output directory. The process that creates it holds the write lock. */
export const LOCK_DIRECTORY_NAME = '.crdkit-lock'

const TEMP_FILE_SUFFIX = '.crdkit-draft'

/** Returns the path of the temporary file that is written first and then renamed to `path`. */
export function getTempFilePath(path: string): string {
  return path + TEMP_FILE_SUFFIX
}

/** Returns the path that the temporary file `path` is renamed to, or `undefined` if `path` is not a temporary file. */
export function getTempFileDestination(path: string): string | undefined {
  return path.endsWith(TEMP_FILE_SUFFIX) ? path.slice(0, -TEMP_FILE_SUFFIX.length) : undefined
}
