// Placeholders are values that a deployer substitutes or decrypts later. Each is replaced with a value of its
// field's type, so that the rest of the object is fully validated.
import { getOwn, getValueAtPath, isObject, omitKey, type Path, type SchemaNode } from '@crdkit/runtime/internal'

/** `${VAR}` or `${VAR:=default}`, and not the escaped `$${VAR}`. */
const VARIABLE = /(?<!\$)\$\{#?[A-Za-z_]/
const CIPHERTEXT = /^ENC\[AES256_GCM,/
/** A placeholder of the Argo CD Vault plugin. With the annotation `VAULT_PATH`, it may be only `<KEY>`. */
const VAULT_REFERENCE = /<path:[^#<>]+#[^<>]+>/
const SHORT_VAULT_REFERENCE = /<[^<>]+>/
const VAULT_PATH = 'avp.kubernetes.io/path'
/** A label or annotation whose value `disabled` turns off Flux's variable substitution for an object. */
const SUBSTITUTE = 'kustomize.toolkit.fluxcd.io/substitute'

/** Valid values for the formats in which an invalid value stops the server's decoding. */
const SUBSTITUTES_BY_FORMAT: Readonly<Record<string, string>> = {
  byte: 'eA==',
  'date-time': '2000-01-01T00:00:00Z',
  'micro-time': '2000-01-01T00:00:00.000000Z',
  quantity: '1',
}

export interface SubstitutionResult {
  readonly value: unknown
  /** The paths whose value or key is a placeholder. */
  readonly placeholderPaths: readonly Path[]
}

export function isPlaceholder(value: unknown): boolean {
  return typeof value === 'string' && (VARIABLE.test(value) || CIPHERTEXT.test(value) || VAULT_REFERENCE.test(value))
}

/** Returns a copy of `object` without its `sops` field, and with a substitute value for each placeholder. */
export function substitutePlaceholders(schema: SchemaNode, object: unknown): SubstitutionResult {
  const isLiteral = ['labels', 'annotations'].some(
    (map) => getValueAtPath(object, ['metadata', map, SUBSTITUTE]) === 'disabled',
  )
  const hasVaultPath = getValueAtPath(object, ['metadata', 'annotations', VAULT_PATH]) !== undefined
  const isUnknown = (text: string): boolean =>
    (isLiteral ? CIPHERTEXT.test(text) : isPlaceholder(text)) || (hasVaultPath && SHORT_VAULT_REFERENCE.test(text))
  const placeholderPaths: Path[] = []
  const path: Path = []

  function copyValue(node: SchemaNode | undefined, value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item, index) => copyChild(node, index, item))
    if (isObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copyChild(node, key, child)]))
    }
    if (typeof value !== 'string' || !isUnknown(value)) return value
    placeholderPaths.push([...path])
    return createSubstituteValue(node, value)
  }

  function copyChild(parent: SchemaNode | undefined, segment: string | number, value: unknown): unknown {
    path.push(segment)
    if (typeof segment === 'string' && isUnknown(segment)) placeholderPaths.push([...path])
    const child = copyValue(getChildSchema(parent, segment), value)
    path.pop()
    return child
  }

  const hasSopsData = isObject(object) && isObject(object.sops) && !schema.properties?.sops
  return { value: copyValue(schema, hasSopsData ? omitKey(object, 'sops') : object), placeholderPaths }
}

/** Returns the schema of the property, list item or map value `segment` of `node`. */
export function getChildSchema(node: SchemaNode | undefined, segment: string | number): SchemaNode | undefined {
  const child =
    typeof segment === 'number' ? node?.items : (getOwn(node?.properties, segment) ?? node?.additionalProperties)
  return typeof child === 'object' ? child : undefined
}

/** Returns a value of the type of `node`: `text` itself if possible, so that two uses of a variable are equal. */
function createSubstituteValue(node: SchemaNode | undefined, text: string): unknown {
  const validValue = node?.enum?.[0] ?? getOwn(SUBSTITUTES_BY_FORMAT, node?.format ?? '')
  if (validValue !== undefined) return validValue
  if (node?.type === 'integer' || node?.type === 'number') return 1
  if (node?.type === 'boolean') return false
  if (node?.type === 'array') return []
  return node?.type === 'object' ? {} : text
}
