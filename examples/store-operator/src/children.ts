// The children of a Store. The operator adds the owner reference and the namespace.
import { randomBytes } from 'node:crypto'
import type { Stored } from '@crdkit/client'
import type { StatefulSet } from '@crdkit/kubernetes/apps/v1'
import type { Container, Secret, Service } from '@crdkit/kubernetes/core/v1'
import type { ObjectMeta } from '@crdkit/runtime'
import type { StoreKind } from './generated/example.com/v1/index.ts'

type Store = Stored<StoreKind>

/** Every child has this label, so that the operator need not cache unrelated Secrets. */
export const STORE_LABEL = 'example.com/store'

const PORT = 6379

export function getStoreLabels(store: Store): Record<string, string> {
  return { [STORE_LABEL]: store.metadata.name }
}

function createChildMetadata(store: Store): ObjectMeta {
  return { name: store.metadata.name, labels: getStoreLabels(store) }
}

/** Returns the Secret of `store`, with the password of `existing` or else a generated one. */
export function createSecret(store: Store, existing: Secret | undefined): Secret {
  const password = existing?.data?.password ?? btoa(randomBytes(24).toString('hex'))
  return { apiVersion: 'v1', kind: 'Secret', metadata: createChildMetadata(store), data: { password } }
}

/** Returns a headless Service, so that each shard has its own DNS name. */
export function createService(store: Store): Service {
  const spec = { clusterIP: 'None', selector: getStoreLabels(store), ports: [{ name: 'valkey', port: PORT }] }
  return { apiVersion: 'v1', kind: 'Service', metadata: createChildMetadata(store), spec }
}

/** Returns the StatefulSet of `store`. `settings` are in the pod template, so a change causes a rolling restart. */
export function createStatefulSet(store: Store, settings: Record<string, string> = {}): StatefulSet {
  const { name } = store.metadata
  const { shards, image, storage } = store.spec
  const flags = Object.entries(settings).flatMap(([setting, value]) => [`--${setting}`, value])
  const container: Container = {
    name: 'valkey',
    image,
    args: ['--dir', '/data', '--requirepass', '$(PASSWORD)', ...flags],
    env: [{ name: 'PASSWORD', valueFrom: { secretKeyRef: { name, key: 'password' } } }],
    ports: [{ name: 'valkey', containerPort: PORT }],
    readinessProbe: { tcpSocket: { port: 'valkey' } },
    volumeMounts: [{ name: 'data', mountPath: '/data' }],
  }
  const resources = { requests: { storage: `${storage.gibibytes}Gi` } }
  return {
    apiVersion: 'apps/v1',
    kind: 'StatefulSet',
    metadata: createChildMetadata(store),
    spec: {
      replicas: shards,
      serviceName: name,
      selector: { matchLabels: getStoreLabels(store) },
      template: { metadata: { labels: getStoreLabels(store) }, spec: { containers: [container] } },
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: { accessModes: ['ReadWriteOnce'], resources } }],
    },
  }
}
