// ConfigMaps, Secrets, Namespaces and ServiceAccounts.
import { getUtf8Length } from '../../go/text.ts'
import { createPreformattedInvalidIssue, createRequiredIssue, createTooLongIssue } from '../../issues/builders.ts'
import type { FieldPath } from '../../issues/field-path.ts'
import { getOwn, isObject, setOwn } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { ResourceJson, Write } from '../../write/request.ts'

type StringMap = { [key: string]: string }

const MAX_DATA_BYTES = 1024 * 1024

/** Returns an issue if the values of a ConfigMap or Secret exceed `MAX_DATA_BYTES` in total. */
export function dataSizeFaults(value: JsonValue): Issue[] {
  const { kind, data = {}, binaryData = {} } = value as { kind: string; data?: StringMap; binaryData?: StringMap }
  const isSecret = kind === 'Secret'
  const getDecodedLength = (base64: string): number => atob(base64).length
  const sizes = [
    ...Object.values(data).map(isSecret ? getDecodedLength : getUtf8Length),
    ...Object.values(binaryData).map(getDecodedLength),
  ]
  if (sizes.reduce((sum, size) => sum + size, 0) <= MAX_DATA_BYTES) return []
  return [createTooLongIssue({ field: isSecret ? 'data' : '[]', path: ['data'] }, MAX_DATA_BYTES)]
}

/** Merges `stringData` into `data`, overwriting equal keys, and removes it. */
export function completeSecret(secret: JsonObject): void {
  const { stringData, data = {} } = secret
  if (!isObject(stringData) || !isObject(data)) return
  for (const [key, text] of Object.entries(stringData)) {
    setOwn(data, key, new TextEncoder().encode(String(text)).toBase64())
  }
  secret.data = data
  delete secret.stringData
}

/** Returns an issue for each key or annotation that the Secret's `type` requires and that is missing or malformed. */
export function typedSecretFaults(value: JsonValue): Issue[] {
  const { type, metadata, data = {} } = value as ResourceJson & { data?: StringMap }
  const getKeyPath = (key: string): FieldPath => ({ field: `data[${key}]`, path: ['data', key] })
  const checkRequiredKeys = (...keys: string[]): Issue[] =>
    keys
      .filter((key) => !(key in data))
      .map((key) => createRequiredIssue(getKeyPath(key), `the type ${type} needs this key`))
  const checkJsonKey = (key: string): Issue[] =>
    key in data && !isJsonObject(atob(data[key] as string))
      ? [createPreformattedInvalidIssue(getKeyPath(key), '"<secret contents redacted>"', 'must be a JSON object')]
      : checkRequiredKeys(key)

  switch (type) {
    case 'kubernetes.io/tls':
      return checkRequiredKeys('tls.crt', 'tls.key')
    case 'kubernetes.io/basic-auth':
      return 'username' in data || 'password' in data ? [] : checkRequiredKeys('username', 'password')
    case 'kubernetes.io/ssh-auth':
      return data['ssh-privatekey']
        ? []
        : [createRequiredIssue(getKeyPath('ssh-privatekey'), `the type ${type} needs a key here`)]
    case 'kubernetes.io/dockercfg':
      return checkJsonKey('.dockercfg')
    case 'kubernetes.io/dockerconfigjson':
      return checkJsonKey('.dockerconfigjson')
    case 'kubernetes.io/service-account-token': {
      const key = 'kubernetes.io/service-account.name'
      const fieldPath = { field: `metadata.annotations[${key}]`, path: ['metadata', 'annotations', key] }
      return getOwn(metadata.annotations, key)
        ? []
        : [createRequiredIssue(fieldPath, 'name the ServiceAccount of this token')]
    }
    default:
      return []
  }
}

/** Returns true if `text` is a JSON object, or `null`, which Go unmarshals as an empty object. */
function isJsonObject(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text)
    return value === null || isObject(value)
  } catch {
    return false
  }
}

/** Sets a Namespace's name label, initial phase and finalizers. Only the `finalize` subresource can change those. */
export function prepareNamespace({ operation, object, old }: Write): void {
  if (operation === 'updateStatus') return
  completeNamespace(object)
  const { finalizers = [] } = (old ?? object).spec as { finalizers?: string[] }
  if (old) object.spec = old.spec as JsonObject
  else object.spec = { finalizers: finalizers.includes('kubernetes') ? finalizers : [...finalizers, 'kubernetes'] }
  if (!old) object.status = { phase: 'Active' }
}

/** Sets the label `kubernetes.io/metadata.name`. For a generated name, `prepareNamespace` sets it later. */
export function completeNamespace(namespace: JsonObject): void {
  const { metadata } = namespace as ResourceJson
  if (metadata.name) metadata.labels = { ...metadata.labels, 'kubernetes.io/metadata.name': metadata.name }
}

/** Defaults a CRD's `singular` and `listKind` from its `kind`. */
export function completeCrdNames(names: JsonObject): void {
  if (!names.kind) return
  names.singular ??= (names.kind as string).toLowerCase()
  names.listKind ??= `${names.kind}List`
}

/** Reduces each reference in `secrets` to its name. */
export function prepareServiceAccount({ object }: Write): void {
  const secrets = object.secrets as JsonObject[] | undefined
  if (secrets) object.secrets = secrets.map(({ name }): JsonObject => (name ? { name } : {}))
}
