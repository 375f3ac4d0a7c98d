import type { MutatingWebhook, WebhookClientConfig } from '@crdkit/kubernetes/admissionregistration/v1'
import type { JsonObject, Resource, UnknownResource } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import { formatGroupResource } from '../support/identity.ts'
import type { AdmissionWebhook, Webhook } from '../webhooks/webhook.ts'
import { createOperatorMetadata, type Installation, type WebhookCertificate } from './options.ts'

/** An installation that serves webhooks. */
export interface WebhookInstallation extends Installation {
  certificate: WebhookCertificate
  /** The operator's `namespaces` option. `undefined` means all. */
  namespaces: readonly string[] | undefined
}

const CONFIGURATION_KINDS = { mutating: 'MutatingWebhookConfiguration', validating: 'ValidatingWebhookConfiguration' }

export function getTlsSecretName({ name, certificate }: WebhookInstallation): string {
  return certificate === 'cert-manager' ? `${name}-tls` : certificate.secretName
}

export function createCertManagerObjects(installation: WebhookInstallation): UnknownResource[] {
  const { name, namespace, certificate } = installation
  if (certificate !== 'cert-manager') return []
  const commonFields = { apiVersion: 'cert-manager.io/v1', metadata: createOperatorMetadata(installation, namespace) }
  const spec = {
    secretName: getTlsSecretName(installation),
    dnsNames: [`${name}.${namespace}.svc`],
    issuerRef: { name },
  }
  return [
    { ...commonFields, kind: 'Issuer', spec: { selfSigned: {} } },
    { ...commonFields, kind: 'Certificate', spec },
  ]
}

export function createWebhookConfigurations(
  installation: WebhookInstallation,
  webhooks: readonly Webhook[],
): UnknownResource[] {
  return Object.entries(CONFIGURATION_KINDS).flatMap(([type, kind]) => {
    const matchingWebhooks = webhooks.filter((webhook): webhook is AdmissionWebhook => webhook.type === type)
    if (matchingWebhooks.length === 0) return []
    const metadata = addCaInjection(createOperatorMetadata(installation), installation)
    const entries = matchingWebhooks.map((webhook) => createWebhookEntry(installation, webhook))
    return [{ apiVersion: 'admissionregistration.k8s.io/v1', kind, metadata, webhooks: entries }]
  })
}

function createWebhookEntry(installation: WebhookInstallation, webhook: AdmissionWebhook): MutatingWebhook {
  const { kind, name, path, operations, failurePolicy, timeoutSeconds, sideEffects } = webhook
  const { namespaceSelector: { matchLabels, matchExpressions: provided = [] } = {}, ...matching } = webhook.matching
  const key = 'kubernetes.io/metadata.name'
  const matchExpressions = [
    ...(installation.namespaces ? [{ key, operator: 'In', values: [...installation.namespaces] }] : []),
    // Otherwise an operator that is down could block its own recovery or the cluster's. Neither needs custom kinds.
    ...(kind.builtIn ? [{ key, operator: 'NotIn', values: ['kube-system', installation.namespace] }] : []),
    ...provided,
  ]
  return {
    // The server requires at least three segments.
    name: `${name}.${kind.plural}.${kind.group || 'core'}`,
    admissionReviewVersions: ['v1'],
    clientConfig: createClientConfig(installation, path),
    rules: [
      { apiGroups: [kind.group], apiVersions: [kind.version], resources: [kind.plural], operations: [...operations] },
    ],
    ...((matchLabels || matchExpressions.length > 0) && {
      namespaceSelector: { matchLabels, matchExpressions: matchExpressions.length > 0 ? matchExpressions : undefined },
    }),
    ...matching,
    failurePolicy,
    timeoutSeconds,
    sideEffects,
  } as MutatingWebhook
}

/** Validates and returns the `provided` CRDs, with the conversion webhook configured in those of converted kinds. */
export function configureCrds(
  provided: readonly unknown[],
  webhooks: readonly Webhook[],
  installation?: WebhookInstallation,
): UnknownResource[] {
  const crds = provided.map((crd) => {
    if (isObject(crd) && crd.kind === 'CustomResourceDefinition' && isObject(crd.metadata))
      return crd as unknown as UnknownResource
    throw new TypeError('options.crds must contain CustomResourceDefinitions as objects, as readDocuments returns')
  })
  for (const { type, kind, path } of webhooks) {
    if (type !== 'conversion' || !installation) continue
    const index = crds.findIndex(({ metadata }) => metadata.name === formatGroupResource(kind))
    const crd = crds[index]
    if (!crd)
      throw new TypeError(`The CRD ${formatGroupResource(kind)} must name its conversion webhook: pass it in crds`)
    const webhook = { conversionReviewVersions: ['v1'], clientConfig: createClientConfig(installation, path) }
    const spec = { ...(crd.spec as JsonObject), conversion: { strategy: 'Webhook', webhook } }
    crds[index] = { ...crd, metadata: addCaInjection(crd.metadata, installation), spec }
  }
  return crds
}

function createClientConfig({ name, namespace, certificate }: WebhookInstallation, path: string): WebhookClientConfig {
  const service = { name, namespace, path, port: 443 }
  return certificate === 'cert-manager'
    ? { service }
    : { service, caBundle: Buffer.from(certificate.ca).toString('base64') }
}

function addCaInjection(metadata: Resource['metadata'], installation: WebhookInstallation): Resource['metadata'] {
  const { name, namespace, certificate } = installation
  if (certificate !== 'cert-manager') return metadata
  return {
    ...metadata,
    annotations: { ...metadata.annotations, 'cert-manager.io/inject-ca-from': `${namespace}/${name}` },
  }
}
