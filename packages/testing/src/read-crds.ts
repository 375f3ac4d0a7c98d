import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A CRD as an object, or the path or `file:` URL of a YAML or JSON file, or of a directory of such files. */
export type CrdSource = string | object

/** The fields of a CRD that installing it needs. */
export interface CrdDocument {
  apiVersion: string
  kind: string
  metadata: { name: string }
  spec: { group: string; names: { plural: string }; versions: { name: string; served: boolean }[] }
  status?: { conditions?: { type: string; status: string; message?: string }[] | null }
}

/**
 * Returns the CRDs in `sources`. Skips other documents, as an install bundle has, but throws for a source with no CRD.
 */
export async function readCrds(sources: CrdSource | readonly CrdSource[]): Promise<CrdDocument[]> {
  return (await Promise.all([sources].flat().map(readCrdSource))).flat()
}

async function readCrdSource(source: CrdSource): Promise<CrdDocument[]> {
  if (source instanceof URL) return readCrdSource(fileURLToPath(source))
  if (typeof source !== 'string') {
    if (isCrd(source)) return [source]
    throw new TypeError('An object in crds must have the kind CustomResourceDefinition and a metadata.name')
  }
  const documents = await Promise.all((await listManifestFiles(source)).map(readFileDocuments))
  const crds = documents.flat().filter(isCrd)
  if (crds.length === 0) throw new Error(`${source} holds no CustomResourceDefinition`)
  return crds
}

async function listManifestFiles(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path]
  const names = await readdir(path, { recursive: true })
  return names
    .filter((name) => /\.(ya?ml|json)$/i.test(name))
    .sort()
    .map((name) => join(path, name))
}

async function readFileDocuments(file: string): Promise<unknown[]> {
  // Imported lazily: this import takes longer than starting a server with only `kinds`.
  const { readSource } = await import('@crdkit/schema/internal/read')
  return readSource(file, await readFile(file)).map(({ value }) => value)
}

function isCrd(document: unknown): document is CrdDocument {
  const crd = document as Partial<CrdDocument> | null
  return crd?.kind === 'CustomResourceDefinition' && typeof crd.metadata?.name === 'string'
}
