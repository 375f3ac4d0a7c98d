import type { KindTypes } from '../types/model.ts'

/** `index`, and the device names that Windows reserves. */
const RESERVED_FILE_NAME = /^(index|con|prn|aux|nul|com\d|lpt\d)$/

/** Returns a unique file name, without an extension, for each of `kinds`. */
export function assignFileNames(kinds: readonly KindTypes[]): Map<KindTypes, string> {
  // Lowercase, because macOS and Windows compare file names case-insensitively.
  const usedNames = new Set<string>()
  return new Map(
    kinds.map((kind) => {
      let name = kind.crd.names.kind
      while (RESERVED_FILE_NAME.test(name.toLowerCase()) || usedNames.has(name.toLowerCase())) name += '_'
      usedNames.add(name.toLowerCase())
      return [kind, name]
    }),
  )
}
