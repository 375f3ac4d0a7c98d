// Diagnostics are written to CI logs, so a source line that may contain a Secret's value is never quoted. The error may
// be in the Secret's header, so these predicates do not rely on `apiVersion: v1` and `kind: Secret`.
import { isObject } from '@crdkit/runtime/internal'

const SECRET_KIND = /^secrets?$/i
/** `stringData` in any spelling, and kustomize's `secretGenerator`. */
const SECRET_FIELD = /^(string_?data|secretGenerator)$/i

/** Returns true if the parsed document `value` is a Secret or embeds one. */
export function containsSecret(value: unknown): boolean {
  if (!isObject(value)) return embedsSecret(value)
  const { apiVersion, kind } = value
  const isCoreGroup = typeof apiVersion !== 'string' || !/\..*\//.test(apiVersion.slice(0, 300))
  const hasCoreData = isCoreGroup && kind !== 'ConfigMap' && Object.hasOwn(value, 'data')
  return hasCoreData || isSecretKind(kind) || embedsSecret(value)
}

function isSecretKind(kind: unknown): boolean {
  return typeof kind === 'string' && SECRET_KIND.test(kind)
}

function embedsSecret(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(embedsSecret)
  if (!isObject(value)) return false
  // A reference to a Secret has its kind too, but no data.
  if (isSecretKind(value.kind) && Object.hasOwn(value, 'data')) return true
  // In a schema, `stringData` is the name of a property.
  return Object.keys(value).some(
    (key) => key !== 'openAPIV3Schema' && (SECRET_FIELD.test(key) || embedsSecret(value[key])),
  )
}

const SECRET_TEXT = /\b(string_?data|secretGenerator|literals)\b|\bkind[\s"':]{1,80}secrets?(list)?\b/i
const DATA_KEY = /\bdata["']? ?:/
const PUBLIC_KIND = /\bkind[\s"':]{1,80}(ConfigMap|CustomResourceDefinition)\b/

/** Returns true if the YAML or JSON `text`, which need not parse, may contain a Secret. */
export function mayContainSecret(text: string): boolean {
  return SECRET_TEXT.test(text) || (DATA_KEY.test(text) && !PUBLIC_KIND.test(text))
}

/** Returns true if the syntax error at `offset` of the file content `text` may be inside a Secret. */
export function mayBeInSecret(text: string, offset: number): boolean {
  const end = text.indexOf('\n---', offset)
  const document = text.slice(Math.max(text.lastIndexOf('\n---', offset), 0), end < 0 ? undefined : end)
  // A document without a kind may be the part of a Secret after a misplaced separator.
  return mayContainSecret(/^kind:/m.test(document) ? document : text)
}

/**
 * Returns true if any source line of the parsed document `value` may contain a Secret's value. `fileMayContainSecret` is
 * called only if the document alone is inconclusive.
 */
export function mayBeSecretDocument(value: unknown, fileMayContainSecret: () => boolean): boolean {
  return (
    // A file that parses as one scalar is often a key or an environment file.
    typeof value !== 'object' ||
    containsSecret(value) ||
    (!(isObject(value) && typeof value.kind === 'string') && fileMayContainSecret())
  )
}
