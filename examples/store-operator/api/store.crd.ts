import { defineCrd, k8s, s } from 'crdkit/define'

const shards = s.integer({ minimum: 1, default: 1 })
const image = s.string({ default: 'valkey/valkey:8' })
const settings = s
  .string({ description: "The name of a ConfigMap whose entries become the servers' flags." })
  .optional()
const gibibytes = s.integer({
  description: "The size of each shard's volume.",
  minimum: 1,
  default: 1,
  immutable: true,
})
const keep = s.boolean({ description: 'Whether the volumes outlive the Store.', default: false })

const status = s.object({
  observedGeneration: s.integer().optional(),
  readyShards: s.integer().optional(),
  conditions: k8s.conditions(),
})

export default defineCrd({
  group: 'example.com',
  kind: 'Store',
  plural: 'stores',
  scope: 'Namespaced',
  conversion: {
    strategy: 'Webhook',
    webhook: {
      conversionReviewVersions: ['v1'],
      clientConfig: {
        service: { namespace: 'store-operator', name: 'store-operator', path: '/convert/stores.example.com' },
      },
    },
  },
  versions: {
    v1: {
      storage: true,
      description: 'A key-value store, made of Valkey servers that each hold one shard.',
      spec: s.object(
        { shards, image, settings, storage: s.object({ gibibytes, keep }, { default: {} }) },
        { default: {} },
      ),
      status,
      printerColumns: [
        { name: 'Shards', type: 'integer', jsonPath: '.spec.shards' },
        { name: 'Ready', type: 'integer', jsonPath: '.status.readyShards' },
      ],
    },
    v1alpha1: {
      description: 'The first form of a Store, which has no way to keep its volumes.',
      spec: s.object({ replicas: shards, image, configMapName: settings, storageGi: gibibytes }, { default: {} }),
      status,
    },
  },
})
