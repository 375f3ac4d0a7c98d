// A user's program on the built-in kinds.
import { createConnection, fetchTransport } from '@crdkit/client'
import { defaultDeployment } from '@crdkit/kubernetes/apps/v1'
import { createSecretClient, defaultSecret, type Secret, validateSecret } from '@crdkit/kubernetes/core/v1'
import type { LabelSelector } from '@crdkit/kubernetes/meta/v1'

const secret: Secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' } }
const type: string = defaultSecret(secret).type
const garbled = validateSecret({ ...secret, data: { password: 'not base64' } })

const selector: LabelSelector = { matchLabels: { app: 'web' } }
const { spec } = defaultDeployment({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: {},
  spec: { selector, template: {} },
})
// Building a client sends nothing.
const client = createSecretClient(createConnection(fetchTransport({ server: 'http://127.0.0.1:8001' })))

const rejected = garbled.ok ? null : garbled.issues[0]?.field
console.log(JSON.stringify({ type, rejected, replicas: spec.replicas, get: typeof client.get }))
