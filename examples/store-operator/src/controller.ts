import { StatefulSetKind } from '@crdkit/kubernetes/apps/v1'
import { ConfigMapKind, PersistentVolumeClaimKind, SecretKind, ServiceKind } from '@crdkit/kubernetes/core/v1'
import type { Operator } from '@crdkit/operator'
import { createSecret, createService, createStatefulSet, getStoreLabels } from './children.ts'
import { StoreKind } from './generated/example.com/v1/index.ts'

export function addController(operator: Operator): void {
  operator.control(StoreKind, {
    owns: [StatefulSetKind, ServiceKind, SecretKind],
    watches: [{ kind: ConfigMapKind, references: (store) => store.spec.settings }],

    async reconcile(store, context) {
      const { shards, settings: settingsName } = store.spec
      const settings = settingsName ? await context.get(ConfigMapKind, settingsName) : undefined
      if (settingsName && !settings) {
        // No retry is needed: the creation of the ConfigMap triggers a reconcile.
        context.event({ type: 'Warning', reason: 'SettingsMissing', note: `There is no ConfigMap ${settingsName}` })
        return { status: { conditions: [{ type: 'Ready', status: 'False', reason: 'SettingsMissing' }] } }
      }

      await context.apply(createSecret(store, await context.get(SecretKind, store.metadata.name)))
      await context.apply(createService(store))
      const { metadata, status } = await context.apply(createStatefulSet(store, settings?.data))

      const readyShards = status.readyReplicas ?? 0
      const isCurrent = status.observedGeneration === metadata.generation && status.updatedReplicas === shards
      const ready = isCurrent && readyShards === shards
      const reason = ready ? 'Serving' : 'RollingOut'
      return { status: { readyShards, conditions: [{ type: 'Ready', status: ready ? 'True' : 'False', reason }] } }
    },

    // The garbage collector deletes the children, but not the volumes of a StatefulSet.
    async finalize(store, context) {
      if (store.spec.storage.keep) return
      await context.client(PersistentVolumeClaimKind).deleteCollection({ labelSelector: getStoreLabels(store) })
    },
  })
}
