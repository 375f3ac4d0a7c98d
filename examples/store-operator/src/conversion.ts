import { defineConversion } from '@crdkit/operator'
import { StoreKind } from './generated/example.com/v1/index.ts'
import { StoreKind as AlphaStoreKind } from './generated/example.com/v1alpha1/index.ts'

/** The annotation that preserves `storage.keep` in v1alpha1, which has no such field. */
const KEEP_STORAGE_ANNOTATION = 'example.com/keep-storage'

export const alphaConversion = defineConversion({
  hub: StoreKind,
  spoke: AlphaStoreKind,
  toHub({ metadata, spec, status }) {
    const { [KEEP_STORAGE_ANNOTATION]: keep, ...annotations } = metadata.annotations ?? {}
    const storage = { gibibytes: spec.storageGi, keep: keep === 'true' }
    const settings = spec.configMapName === undefined ? {} : { settings: spec.configMapName }
    return {
      metadata: { annotations },
      spec: { shards: spec.replicas, image: spec.image, storage, ...settings },
      status,
    }
  },
  fromHub({ metadata, spec: { shards, image, settings, storage }, status }) {
    const annotations = { ...metadata.annotations, ...(storage.keep && { [KEEP_STORAGE_ANNOTATION]: 'true' }) }
    const reference = settings === undefined ? {} : { configMapName: settings }
    return {
      metadata: { annotations },
      spec: { replicas: shards, image, storageGi: storage.gibibytes, ...reference },
      status,
    }
  },
})
