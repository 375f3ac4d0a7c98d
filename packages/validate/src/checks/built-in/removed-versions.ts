// The versions of built-in kinds that Kubernetes once served. The facts are from its guide to deprecated APIs:
// https://kubernetes.io/docs/reference/using-api/deprecation-guide/

type Removal = readonly [removedIn: string, apiVersion: string, kinds?: string]

/** A row without `kinds` matches all remaining kinds of its `apiVersion`. */
const REMOVALS: readonly Removal[] = [
  ['1.16', 'apps/v1beta1'],
  ['1.16', 'apps/v1beta2'],
  ['1.22', 'extensions/v1beta1', 'Ingress'],
  ['1.16', 'extensions/v1beta1'],
  ['1.21', 'batch/v2alpha1'],
  ['1.22', 'admissionregistration.k8s.io/v1beta1', 'MutatingWebhookConfiguration ValidatingWebhookConfiguration'],
  ['1.22', 'apiregistration.k8s.io/v1beta1'],
  ['1.22', 'authentication.k8s.io/v1beta1', 'TokenReview'],
  ['1.22', 'authorization.k8s.io/v1beta1'],
  ['1.22', 'certificates.k8s.io/v1beta1', 'CertificateSigningRequest'],
  ['1.22', 'coordination.k8s.io/v1beta1', 'Lease'],
  ['1.22', 'networking.k8s.io/v1beta1', 'Ingress IngressClass'],
  ['1.22', 'rbac.authorization.k8s.io/v1beta1'],
  ['1.22', 'scheduling.k8s.io/v1beta1'],
  ['1.22', 'storage.k8s.io/v1beta1', 'CSIDriver CSINode StorageClass VolumeAttachment'],
  ['1.25', 'autoscaling/v2beta1'],
  ['1.25', 'batch/v1beta1'],
  ['1.25', 'discovery.k8s.io/v1beta1'],
  ['1.25', 'events.k8s.io/v1beta1'],
  ['1.25', 'node.k8s.io/v1beta1'],
  ['1.25', 'policy/v1beta1'],
  ['1.26', 'autoscaling/v2beta2'],
  ['1.26', 'flowcontrol.apiserver.k8s.io/v1beta1'],
  ['1.27', 'storage.k8s.io/v1beta1', 'CSIStorageCapacity'],
  ['1.29', 'flowcontrol.apiserver.k8s.io/v1beta2'],
  ['1.32', 'flowcontrol.apiserver.k8s.io/v1beta3'],
]

/** Returns the Kubernetes release that removed `kind` from `apiVersion`, if any. */
export function findRemovalRelease(apiVersion: string, kind: string): string | undefined {
  return REMOVALS.find(
    ([, removedApiVersion, kinds]) => removedApiVersion === apiVersion && (kinds?.split(' ').includes(kind) ?? true),
  )?.[0]
}
