import {
  KindRegistry,
  type ObjectReader,
  type PolicyModule,
  ServerFields,
  StorageCodec,
} from '@crdkit/apiserver/internal'
import type { FeatureGates, KubernetesVersion } from '@crdkit/runtime'
import { findConversionWebhook } from './hooks/conversion.ts'
import type { Hook } from './hooks/hook.ts'
import { PodLogStore } from './store/pod-logs.ts'
import { ObjectStore } from './store/store.ts'
import type { Watch } from './store/watch.ts'

/** The mutable state of one in-memory API server. */
export class ServerState {
  readonly store: ObjectStore
  readonly registry: KindRegistry
  readonly hooks = new Set<Hook>()
  readonly codec = new StorageCodec((kind) => findConversionWebhook(this.hooks, kind))
  readonly serverFields: ServerFields
  readonly logs: PodLogStore
  /** Loaded by the first write of a policy, a binding or a webhook configuration. */
  policyModule: PolicyModule | undefined
  readonly watches = new Set<Watch>()
  /** The time in milliseconds, for the timestamps in objects. */
  readonly now: () => number
  readonly reader: ObjectReader = {
    isComplete: true,
    get: (collection, namespace, name) => this.store.getCollection(collection).get(namespace, name),
    list: (collection, namespace) => this.store.getCollection(collection).listCurrent(namespace),
    findKind: (apiVersion, kind) => this.registry.findByKind(apiVersion, kind),
  }

  constructor(
    now: () => number,
    historyLength: number,
    kubernetesVersion: KubernetesVersion,
    featureGates?: FeatureGates,
  ) {
    this.registry = new KindRegistry(kubernetesVersion, featureGates)
    this.store = new ObjectStore(historyLength)
    this.serverFields = new ServerFields(now, kubernetesVersion)
    this.logs = new PodLogStore(this.store, now)
    this.now = now
    this.store.listeners.add((collection, { before, after }) => {
      if (collection === 'services') this.serverFields.services.recordChange(before, after)
    })
  }
}
