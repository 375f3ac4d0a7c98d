import type { Connection } from '@crdkit/client'
import { StatefulSetKind } from '@crdkit/kubernetes/apps/v1'
import { PersistentVolumeClaimKind, SecretKind, ServiceKind } from '@crdkit/kubernetes/core/v1'
import { createOperator, type Operator, type OperatorOptions } from '@crdkit/operator'
import { STORE_LABEL } from './children.ts'
import { addController } from './controller.ts'
import { StoreKind } from './generated/example.com/v1/index.ts'
import { addWebhooks } from './webhooks.ts'

/** Declares the operator for `main.ts`, `manifests.ts` and the tests, which pass `overrides`. */
export function createStoreOperator(connection: Connection, overrides: Partial<OperatorOptions> = {}): Operator {
  const operator = createOperator(connection, {
    name: 'store-operator',
    leaderElection: true,
    probes: { port: 8080 },
    webhooks: { port: 9443 },
    permissions: [{ kind: PersistentVolumeClaimKind, verbs: ['deletecollection'] }],
    ...overrides,
  })
  for (const kind of [StatefulSetKind, ServiceKind, SecretKind]) operator.cache(kind, { labelSelector: STORE_LABEL })
  addController(operator)
  addWebhooks(operator)
  operator.migrateStorage(StoreKind)
  return operator
}
