// Prints the manifests that install the operator, with the image in the first argument.
import { manifestsOf, toYaml } from '@crdkit/operator/manifests'
import crd from '../api/store.crd.ts'
import { createStoreOperator } from './operator.ts'

const [image] = process.argv.slice(2)
if (!image) throw new Error('Usage: node src/manifests.ts IMAGE')

const manifests = manifestsOf(createStoreOperator, {
  namespace: 'store-operator',
  image,
  crds: [crd],
  // Used only if the operator has webhooks.
  certificate: 'cert-manager',
})
console.log(toYaml(manifests))
