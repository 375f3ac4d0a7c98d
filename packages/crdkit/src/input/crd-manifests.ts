// Loads the input of `crd` and `import`, which write each CRD whole.
import type { JsonObject, ObjectMeta } from '@crdkit/runtime'
import { deepEqual, omitKey } from '@crdkit/runtime/internal'
import type { CollectOptions } from '@crdkit/schema/internal/crd'
import type { CrdDocument } from '@crdkit/schema/internal/define'
import type { CrdModel } from '@crdkit/schema/internal/model'
import { InputError, type SourceDocument } from '@crdkit/schema/internal/read'
import { type CrdInputs, compileCrdDocuments, readCrdDocuments } from '@crdkit/validate/internal/input'
import { inputContext } from './context.ts'

const LAST_APPLIED_ANNOTATION = 'kubectl.kubernetes.io/last-applied-configuration'

export interface CrdManifest {
  /** The CRD without its status, and without the metadata that a server or kubectl adds. */
  readonly crd: CrdDocument
  readonly model: CrdModel
  readonly document: SourceDocument
}

/** Reads and validates the CRDs of `source`, and returns them sorted by name. @throws InputError */
export async function loadCrdManifests(source: CrdInputs, options?: CollectOptions): Promise<CrdManifest[]> {
  const documents = await readCrdDocuments(inputContext, source)
  const models = compileCrdDocuments(inputContext, documents, { ...source, filter: {} }, options)
  const manifests = new Map<string, Omit<CrdManifest, 'model'>>()
  for (const document of documents) {
    const crd = omitServerFields(document.value as CrdDocument)
    const first = manifests.getOrInsert(crd.metadata.name, { crd, document })
    if (deepEqual(first.crd.spec, crd.spec)) continue
    throw new InputError({
      message: `${crd.metadata.name} differs from its definition in ${first.document.file}`,
      location: document.locate(['metadata', 'name']),
      hint: 'Each CRD is written to one file. Remove one of the two from the input.',
    })
  }
  return models.map((model) => ({ ...manifests.get(model.name), model }) as CrdManifest)
}

function omitServerFields({ apiVersion, kind, metadata, spec }: CrdDocument): CrdDocument {
  const labels = metadata.labels ?? {}
  const annotations = omitKey((metadata.annotations ?? {}) as JsonObject, LAST_APPLIED_ANNOTATION)
  const maps: ObjectMeta = Object.fromEntries(
    Object.entries({ labels, annotations }).filter(([, map]) => Object.keys(map).length > 0),
  )
  return { apiVersion, kind, metadata: { name: metadata.name, ...maps }, spec }
}
