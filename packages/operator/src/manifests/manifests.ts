import { type Connection, createConnection } from '@crdkit/client'
import type { Resource, UnknownResource } from '@crdkit/runtime'
import { parseJson, stringifyJson } from '@crdkit/runtime/internal'
import { assertDnsLabel } from '../controller/plan.ts'
import { type Declarations, getOperatorDeclarations } from '../declarations.ts'
import type { Operator } from '../types.ts'
import type { ManifestOptions } from './options.ts'
import { createRbacObjects } from './rbac.ts'
import {
  configureCrds,
  createCertManagerObjects,
  createWebhookConfigurations,
  getTlsSecretName,
  type WebhookInstallation,
} from './webhooks.ts'
import { createDisruptionBudgets, createOperatorDeployment, createOperatorServices } from './workload.ts'

/**
 * Returns the objects that install an operator, in apply order. It needs no cluster: `define` gets a connection that
 * rejects every request, and must only declare the operator, not run it.
 */
export function manifestsOf(
  defineOperator: (connection: Connection) => Operator,
  options: ManifestOptions,
): UnknownResource[] {
  const { namespace, image, replicas = 1, crds = [] } = options
  if (typeof defineOperator !== 'function')
    throw new TypeError('The first argument of manifestsOf must be a function from a connection to an operator')
  assertDnsLabel('namespace', namespace)
  if (!image) throw new TypeError('options.image is required')

  const send = (): Promise<never> =>
    Promise.reject(new TypeError('manifestsOf cannot send requests; declare the operator only'))
  const declarations = getOperatorDeclarations(
    defineOperator(createConnection({ server: 'offline', send }, { namespace })),
  )
  const { options: operator, permissions, webhooks, hasLeaderWork } = declarations
  if (replicas > 1 && hasLeaderWork && !operator.leaderElection)
    throw new TypeError(`options.replicas is ${replicas}, which requires the operator's leaderElection option`)

  const installation = getWebhookInstallation(declarations, options)
  const objects: Resource[] = [
    ...configureCrds(crds, webhooks, installation),
    ...createRbacObjects({ name: operator.name, namespace }, permissions),
    ...(installation ? createCertManagerObjects(installation) : []),
    ...createOperatorServices(operator, namespace),
    ...createDisruptionBudgets(operator, options),
    createOperatorDeployment(declarations, options, installation && getTlsSecretName(installation)),
    ...(installation ? createWebhookConfigurations(installation, webhooks) : []),
  ]
  // A deep copy, so that the objects share no part that a caller could mutate.
  return parseJson(stringifyJson(objects)) as UnknownResource[]
}

function getWebhookInstallation(
  { options: operator, webhooks }: Declarations,
  { namespace, certificate }: ManifestOptions,
): WebhookInstallation | undefined {
  if (webhooks.length === 0 && !operator.webhooks) return undefined
  if (!operator.webhooks)
    throw new TypeError('The operator has webhooks, so it needs an option such as webhooks: { port: 9443 }')
  const isCustomCertificate =
    typeof certificate === 'object' && certificate.secretName && certificate.ca?.includes('-----BEGIN CERTIFICATE')
  if (!certificate || (certificate !== 'cert-manager' && !isCustomCertificate)) {
    throw new TypeError(
      "Webhooks need a certificate: 'cert-manager', or { secretName, ca } with the CA certificate as PEM",
    )
  }
  return { name: operator.name, namespace, certificate, namespaces: operator.namespaces }
}
