// Finds the kinds and groups that a file mentions, without decoding or parsing it. A workspace may have 100 MB of CRDs,
// of which a check needs a few. The result may have more than the file's objects do, which costs only time.
import { decodeText, ignoreInputError } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import { createFileSource, type TextSource } from '../input/source.ts'
import { isKustomizationFile } from '../manifests/file-roles.ts'

/** Longer than a key, a separator and a group of 253 characters. */
const MAX_ENTRY_BYTES = 300
/** What follows a key: its value, possibly quoted, anchored, tagged or on the next line. */
const ENTRY_VALUE = /^["']?\s*:\s*(?:(?:[&!]\S*|[>|][-+]?)\s+)*["']?([\w.-]+|\*)/

export interface IndexedFile {
  readonly source: TextSource
  /** The value of each key `kind` at any depth, which includes the kinds of its objects and those that they define. */
  readonly kinds: ReadonlySet<string>
  /** The value of each key `group` at any depth. `*` stands for an alias. */
  readonly groups: ReadonlySet<string>
  readonly isKustomization: boolean
  /** True if it may have a Flux Kustomization or an Argo CD application. */
  readonly hasDeployer: boolean
}

/** Returns the same object until the file `name` is invalidated, and `undefined` if it cannot be read. */
export function scanFile(context: InputContext, name: string): IndexedFile | undefined {
  return context.files.memoize(name, `scan ${name}`, () =>
    ignoreInputError(() => {
      const bytes = toUtf8(context.files.readBytes(name, true))
      const kinds = findValues(bytes, 'kind')
      return {
        source: createFileSource(context, name, false),
        kinds,
        groups: findValues(bytes, 'group'),
        isKustomization: isKustomizationFile(name),
        hasDeployer:
          (kinds.has('Kustomization') && bytes.includes('kustomize.toolkit.fluxcd.io/')) ||
          ((kinds.has('Application') || kinds.has('ApplicationSet')) && bytes.includes('argoproj.io/')),
      }
    }),
  )
}

function toUtf8(bytes: Uint8Array): Buffer {
  const isUtf16 = bytes[0] === 0xfe || bytes[0] === 0xff
  return isUtf16 ? Buffer.from(decodeText(bytes)) : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
}

function findValues(bytes: Buffer, key: string): Set<string> {
  const values = new Set<string>()
  const keyBytes = Buffer.from(key)
  for (let index = bytes.indexOf(keyBytes); index >= 0; index = bytes.indexOf(keyBytes, index + key.length)) {
    const value = ENTRY_VALUE.exec(bytes.toString('latin1', index + key.length, index + MAX_ENTRY_BYTES))?.[1]
    if (value !== undefined) values.add(value)
  }
  return values
}
