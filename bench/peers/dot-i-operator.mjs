// The operator of ../operator-process.mjs on @dot-i/k8s-operator, as its README shows one. Its argument is a namespace.
import library from '@dot-i/k8s-operator'

const [namespace] = process.argv.slice(2)

class BackupOperator extends library.default {
  async init() {
    await this.watchResource('operator.yugabyte.io', 'v1alpha1', 'backups', (event) => this.handle(event), namespace)
  }

  async handle(event) {
    if (event.type === library.ResourceEventType.Deleted) return
    if (await this.handleResourceFinalizer(event, 'operator.yugabyte.io/backups', async () => {})) return
    const { apiVersion, kind, metadata, spec, status } = event.object
    // Skips the event of its own status update. This operator does not watch or repair its children.
    if (status?.message === spec.keyspace) return
    const owner = {
      apiVersion,
      kind,
      name: metadata.name,
      uid: metadata.uid,
      controller: true,
      blockOwnerDeletion: true,
    }
    const child = { metadata: { name: metadata.name, ownerReferences: [owner] }, data: { keyspace: spec.keyspace } }
    await this.k8sApi.createNamespacedConfigMap(namespace, child)
    await this.patchResourceStatus(event.meta, { message: spec.keyspace })
  }
}

await new BackupOperator().start()
