// Parses a request body into a JSON value.
// The server quirks here are those of k8s.io/apiserver's pkg/endpoints/handlers/patch.go, and of evanphx/json-patch's
// patch.go.

import {
  createBadRequestError,
  createNotImplementedError,
  createUnsupportedMediaTypeError,
  StatusError,
} from '@crdkit/apiserver/internal'
import type { JsonValue } from '@crdkit/runtime'
import { formatPath, getErrorMessage, isObject, type Path, parseJson, stringifyJson } from '@crdkit/runtime/internal'
import type { HttpRequest } from './http.ts'

export const MAX_BODY_BYTES = 3 * 2 ** 20

/** A parsed request body, and the duplicate keys that parsing discarded. */
export interface ParsedBody {
  readonly value: JsonValue
  /** One message per duplicate key, such as `duplicate field "spec.a"`. */
  readonly duplicates: string[]
}

const GO_ESCAPED_CHARACTERS = /[<>&\u2028\u2029]/
const TOKENS = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\],]/g

export function getMediaType({ headers }: HttpRequest): string {
  return (headers['content-type'] ?? '').replace(/;.*/, '').trim()
}

/** Parses the body of a create, update or delete request according to its `Content-Type`. */
export async function parseRequestBody(request: HttpRequest): Promise<ParsedBody> {
  const type = getMediaType(request).toLowerCase() || 'application/json'
  if (type === 'application/json') return parseJsonBody(request.body, 'the object provided is unrecognized')
  if (type === 'application/yaml') return parseYamlBody(request.body)
  const protobuf = 'application/vnd.kubernetes.protobuf'
  throw type === protobuf
    ? createNotImplementedError('protobuf')
    : createUnsupportedMediaTypeError(['application/json', 'application/yaml', protobuf])
}

/** Parses `text` as JSON. If it is invalid, throws a 400 whose message starts with `messagePrefix`. */
export function parseJsonBody(text: string, messagePrefix: string): ParsedBody {
  try {
    const value = parseJson(text) as JsonValue
    // Most bodies come from `JSON.stringify`, and then no key is repeated.
    return { value, duplicates: stringifyJson(value) === text ? [] : findDuplicateKeys(text) }
  } catch (error) {
    throw createBadRequestError(`${messagePrefix}: ${getErrorMessage(error)}`)
  }
}

/** Parses `text` as YAML. Most clients send JSON, so that is tried first, to avoid loading the YAML parser. */
export async function parseYamlBody(text: string): Promise<ParsedBody> {
  // Server quirk: JSON goes through the YAML parser too, which rejects escaped surrogates, even in pairs.
  if (text.startsWith('{') && /\\ud[89a-f]/i.test(text.replaceAll('\\\\', ''))) {
    throw createBadRequestError('error decoding YAML: found invalid Unicode character escape code')
  }
  try {
    return parseJsonBody(text, '')
  } catch {
    const { readSource } = await import('@crdkit/schema/internal/read')
    try {
      const { value = null, repeatedKeys = [] } = readSource('body', text)[0] ?? {}
      return {
        value: value as JsonValue,
        duplicates: repeatedKeys.map(({ path }) => `duplicate field "${formatPath([...path])}"`),
      }
    } catch (error) {
      throw createBadRequestError(`error decoding YAML: ${getErrorMessage(error)}`)
    }
  }
}

/**
 * Throws a 422 if a `test` operation in `patch` cannot pass. Server quirk: `test` compares the raw JSON of strings, and
 * the server escapes `<`, `>` and `&`, so it fails for a string that `text` holds with one of them unescaped.
 */
export function assertPatchTestsCanPass(text: string, patch: JsonValue): void {
  const hasGoEscapedCharacter = (value: JsonValue | undefined): boolean =>
    typeof value === 'object' && value !== null
      ? Object.values(value).some(hasGoEscapedCharacter)
      : GO_ESCAPED_CHARACTERS.test(String(value))
  if (!Array.isArray(patch) || !GO_ESCAPED_CHARACTERS.test(text)) return
  if (
    patch.some((operation) => isObject(operation) && operation.op === 'test' && hasGoEscapedCharacter(operation.value))
  ) {
    throw new StatusError(422, 'Invalid', 'the server rejected our request due to an error in our request', {})
  }
}

/** Scans valid JSON for duplicate keys, which `JSON.parse` does not report. */
function findDuplicateKeys(text: string): string[] {
  const duplicates = new Set<string>()
  const path: Path = []
  const keysAlongPath: Set<string>[] = []
  for (const [token, string, colon] of text.matchAll(TOKENS)) {
    const segment = path.at(-1)
    if (colon) {
      const key: string = JSON.parse(string as string)
      const keys = keysAlongPath.at(-1) as Set<string>
      path[path.length - 1] = key
      if (keys.has(key)) duplicates.add(`duplicate field "${formatPath(path)}"`)
      keys.add(key)
    } else if (token === '{' || token === '[') {
      path.push(token === '[' ? 0 : '')
      keysAlongPath.push(new Set())
    } else if (token === '}' || token === ']') {
      path.pop()
      keysAlongPath.pop()
    } else if (token === ',' && typeof segment === 'number') {
      path[path.length - 1] = segment + 1
    }
  }
  return [...duplicates]
}
