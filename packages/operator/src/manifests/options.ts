import type { Container, PodSpec } from '@crdkit/kubernetes/core/v1'
import type { PodDisruptionBudgetSpec } from '@crdkit/kubernetes/policy/v1'

/** The source of the webhooks' TLS certificate, which must be valid for `<operator>.<namespace>.svc`. */
export type WebhookCertificate =
  /** Adds a self-signed Issuer and a Certificate, and has cert-manager inject the CA bundle. */
  | 'cert-manager'
  | {
      /** Your Secret with `tls.crt` and `tls.key`, in the operator's namespace. */
      secretName: string
      /** The certificate of the CA that signed it, as PEM. */
      ca: string
    }

export interface ManifestOptions {
  /** The operator's namespace. The manifests do not include it, so deleting them does not delete it. */
  namespace: string
  image: string
  /** Default: 2 with leader election, else 1. */
  replicas?: number | undefined
  /** Fields that replace those of the container, such as `args`, `env` and `resources`. `volumeMounts` are added. */
  container?: Partial<Container> | undefined
  /** Fields of the pod, such as `tolerations`. `containers` and `volumes` are added, and `securityContext` is merged. */
  pod?: Partial<PodSpec> | undefined
  podLabels?: Record<string, string> | undefined
  podAnnotations?: Record<string, string> | undefined
  /** `false` omits the PodDisruptionBudget. Default: `{ maxUnavailable: 1 }` with several replicas, else `false`. */
  disruptionBudget?: Omit<PodDisruptionBudgetSpec, 'selector'> | false | undefined
  /** CRDs to include. The CRD of each converted kind is required, and is configured to call the conversion webhook. */
  crds?: readonly unknown[] | undefined
  /** Required if the operator has webhooks. */
  certificate?: WebhookCertificate | undefined
}

/** The name and namespace of an installed operator. */
export interface Installation {
  name: string
  namespace: string
}

/** Returns the metadata of an object that has the operator's name. Omit `namespace` for a cluster-scoped one. */
export function createOperatorMetadata(
  { name }: Installation,
  namespace?: string,
): { name: string; labels: Record<string, string> } {
  return { name, ...(namespace && { namespace }), labels: createOperatorLabels(name) }
}

export function createOperatorLabels(name: string): Record<string, string> {
  return { 'app.kubernetes.io/name': name }
}
