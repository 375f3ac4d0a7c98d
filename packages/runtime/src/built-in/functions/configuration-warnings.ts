// The server's warnings for Secrets, ServiceAccounts, quotas, CRDs and webhook configurations.

import { getOwn } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import { listCrdWarnings } from '../../schema/crd-warnings.ts'
import { createWarningIssue, getKeyPath } from '../checks/warnings.ts'
import type { CheckContext } from '../named-functions.ts'
import type { ResourceList } from '../pod-json.ts'
import { getQuantityNanos } from '../resource-list.ts'

interface PemBlock {
  readonly type: string
  /** One character for each byte. */
  readonly bytes: string
}

const MOUNTABLE_SECRETS_ANNOTATION = 'kubernetes.io/enforce-mountable-secrets'

/** The resources that are never sent to a webhook, by API group. */
const EXCLUDED_RESOURCES = {
  'authentication.k8s.io': ['selfsubjectreviews', 'tokenreviews'],
  'authorization.k8s.io': [
    'localsubjectaccessreviews',
    'selfsubjectaccessreviews',
    'selfsubjectrulesreviews',
    'subjectaccessreviews',
  ],
}

/**
 * Finds the error of Go's `tls.X509KeyPair` for a TLS Secret. It checks the PEM blocks and the outer DER structure, but
 * not that the key matches the certificate.
 */
export function findKeyPairError(secret: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const { type, data = {} } = secret as { type?: string; data?: { [key: string]: string } }
  if (type !== 'kubernetes.io/tls') return []
  const error = getKeyPairError(parsePem(atob(data['tls.crt'] ?? '')), parsePem(atob(data['tls.key'] ?? '')))
  return error ? [createWarningIssue(fieldPath, error)] : []
}

function getKeyPairError(certificateBlocks: PemBlock[], keyBlocks: PemBlock[]): string | undefined {
  const formatSkipped = (blocks: PemBlock[]): string =>
    `after skipping PEM blocks of the following types: [${blocks.map(({ type }) => type).join(' ')}]`
  const certificate = certificateBlocks.find(({ type }) => type === 'CERTIFICATE')
  const key = keyBlocks.find(({ type }) => /(?:^| )PRIVATE KEY$/.test(type))
  if (certificateBlocks.length === 0) return 'tls: failed to find any PEM data in certificate input'
  if (!certificate) {
    return certificateBlocks.length === 1 && certificateBlocks[0]?.type.endsWith('PRIVATE KEY')
      ? 'tls: failed to find certificate PEM data in certificate input, but did find a private key; PEM inputs may have been switched'
      : `tls: failed to find "CERTIFICATE" PEM block in certificate input ${formatSkipped(certificateBlocks)}`
  }
  if (keyBlocks.length === 0) return 'tls: failed to find any PEM data in key input'
  if (!key) {
    return keyBlocks.length === 1 && keyBlocks[0]?.type === 'CERTIFICATE'
      ? 'tls: found a certificate rather than a key in the PEM for the private key'
      : `tls: failed to find PEM block with type ending in "PRIVATE KEY" in key input ${formatSkipped(keyBlocks)}`
  }
  if (!isDerSequence(certificate.bytes)) return 'x509: malformed certificate'
  return isDerSequence(key.bytes) ? undefined : 'tls: failed to parse private key'
}

/** Returns the well-formed blocks of `text`. The headers of a block, such as `Proc-Type: 4`, are skipped. */
function parsePem(text: string): PemBlock[] {
  return `\n${text}`
    .split('\n-----BEGIN ')
    .slice(1)
    .flatMap((part) => {
      const [firstLine = '', ...lines] = part.split('\n').map((line) => line.trimEnd())
      const end = lines.indexOf(`-----END ${firstLine}`)
      const body = lines.slice(0, end).filter((line) => !line.includes(':'))
      const base64 = body.join('').replace(/[ \t]/g, '')
      const isValid =
        firstLine.endsWith('-----') && end >= 0 && base64.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(base64)
      return isValid ? { type: firstLine.slice(0, -'-----'.length), bytes: atob(base64) } : []
    })
}

/** Returns true if `bytes` start with a DER SEQUENCE that is not truncated. */
function isDerSequence(bytes: string): boolean {
  const [tag, lengthByte = 0, ...following] = Array.from(bytes.slice(0, 6), (character) => character.charCodeAt(0))
  const lengthSize = Math.max(0, lengthByte - 0x80)
  const length = lengthSize ? following.slice(0, lengthSize).reduce((sum, byte) => sum * 256 + byte, 0) : lengthByte
  return tag === 0x30 && 2 + lengthSize + length <= bytes.length
}

/** Finds the deprecated annotation of a ServiceAccount, unless the stored one has it already. */
export function findNewMountableSecretsAnnotation(annotations: JsonValue, { fieldPath, old }: CheckContext): Issue[] {
  const hasAnnotation = (map: JsonValue | undefined): boolean =>
    getOwn(map as JsonObject | undefined, MOUNTABLE_SECRETS_ANNOTATION) !== undefined
  const isNew = hasAnnotation(annotations) && !hasAnnotation(old)
  return isNew ? [createWarningIssue(getKeyPath(fieldPath, MOUNTABLE_SECRETS_ANNOTATION))] : []
}

/** Finds each resource whose quota for requests exceeds its quota for limits. */
export function findRequestsAboveLimits(value: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const hard = value as ResourceList
  return ['cpu', 'memory', 'storage', 'ephemeral-storage'].flatMap((resource) => {
    const isBareName = !(`requests.${resource}` in hard) && ['cpu', 'memory'].includes(resource)
    const [requestName, limitName] = [isBareName ? resource : `requests.${resource}`, `limits.${resource}`]
    const [request, limit] = [hard[requestName], hard[limitName]]
    if (!request || !limit || getQuantityNanos(request) <= getQuantityNanos(limit)) return []
    const detail = `ResourceQuota ${requestName} (${request}) should be less than ${limitName} (${limit})`
    return createWarningIssue(getKeyPath(fieldPath, requestName), detail)
  })
}

/** Finds the resources that a webhook's `rule` names although the server never sends them to a webhook. */
export function findExcludedResources(rule: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const { apiGroups = [], resources = [] } = rule as { apiGroups?: string[]; resources?: string[] }
  if (resources.includes('*')) return []
  return Object.entries(EXCLUDED_RESOURCES)
    .filter(([group]) => apiGroups.includes(group))
    .flatMap(([group, names]) => names.filter((name) => resources.includes(name)).map((name) => `${name}.${group}`))
    .map((name) => createWarningIssue(fieldPath, name))
}

/** Finds the warnings for the schemas in the `versions` of a CRD. */
export function findSchemaWarnings(versions: JsonValue, { fieldPath, old }: CheckContext): Issue[] {
  return listCrdWarnings(versions, old).map((detail) => createWarningIssue(fieldPath, detail))
}
