// The messages of kustomize and helm can quote whole objects, patches and values, and diagnostics end up in CI logs.
import { isObject } from '@crdkit/runtime/internal'

const MAX_MESSAGE_LENGTH = 800
/** A shorter value also occurs by chance in the rest of a message. */
const MIN_SECRET_LENGTH = 4
/** Go's rendering of a byte slice, which kustomize uses for a line of an environment file. */
const BYTE_LIST = /\[\d+( \d+){3,}\]/g

/** Returns `message` without `secretValues` and their lines, truncated. */
export function redactMessage(message: string, secretValues: readonly string[]): string {
  const redacted = secretValues
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), ...value.split('\n').map((line) => line.trim())])
    .filter((value) => value.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length)
    .reduce((text, value) => text.replaceAll(value, '…'), message.replace(BYTE_LIST, '…'))
  return redacted.length > MAX_MESSAGE_LENGTH ? `${redacted.slice(0, MAX_MESSAGE_LENGTH)}…` : redacted
}

/** Returns the scalars in `value` as text, or with `keyPattern` those beneath a key that matches it. */
export function collectScalars(value: unknown, keyPattern?: RegExp): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => collectScalars(item, keyPattern))
  if (!isObject(value)) return keyPattern || value === null || typeof value === 'boolean' ? [] : [String(value)]
  return Object.entries(value).flatMap(([key, child]) =>
    collectScalars(child, keyPattern?.test(key) ? undefined : keyPattern),
  )
}
