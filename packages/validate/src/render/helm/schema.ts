// Helm loads the URL of every `$ref` and `$schema` in a values.schema.json, from the network or from any file.
import { isObject } from '@crdkit/runtime/internal'
import { decodeText, InputError } from '@crdkit/schema/internal/read'
import { isChartArchive } from '../../input/files.ts'

export const SCHEMA_FILE = 'values.schema.json'

const REFERENCE_KEYS = new Set(['$ref', '$dynamicRef', '$recursiveRef', '$schema'])
/** A fragment, or a metaschema that is built into Helm. */
const LOCAL_REFERENCE =
  /^#|^https?:\/\/json-schema\.org\/(schema|draft-0[467]\/schema|draft\/20(19-09|20-12)\/schema)#?$/

/** Returns the schema in `bytes` without the references that Helm must not load, or `undefined` if it has none. */
export function omitExternalReferences(bytes: Uint8Array, allowsNetwork: boolean): string | undefined {
  let hasOmission = false
  try {
    const schema = JSON.parse(decodeText(bytes), (key, value) => {
      if (!REFERENCE_KEYS.has(key) || isObject(value) || LOCAL_REFERENCE.test(value)) return value
      if (allowsNetwork && /^https?:\/\//.test(value)) return value
      hasOmission = true
      return undefined
    })
    return hasOmission ? JSON.stringify(schema) : undefined
  } catch {
    // Helm reports the syntax error.
    return undefined
  }
}

/** Returns true if one of the packed charts among `files` has a schema with a reference that Helm must not load. */
export async function hasPackedReferences(
  files: ReadonlyMap<string, Uint8Array | string>,
  allowsNetwork: boolean,
): Promise<boolean> {
  for (const [path, content] of files) {
    if (!isChartArchive(path) || typeof content === 'string') continue
    const { unpackChart } = await import('../../input/chart-archive.ts')
    // An archive that is not a chart is data, or is reported by Helm.
    const entries = await unpackChart(path, content).catch((error) => {
      if (error instanceof InputError) return []
      throw error
    })
    if (entries.some(([name, bytes]) => name.endsWith(SCHEMA_FILE) && omitExternalReferences(bytes, allowsNetwork)))
      return true
  }
  return false
}
