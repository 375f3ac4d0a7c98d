// JSON patch (RFC 6902). The server is more lenient than the RFC, so each operation is first translated to strict ones.
// The server quirks here are those of patch.go in evanphx/json-patch, version 4.

import jsonPatch, { type Operation } from 'fast-json-patch'
import { parseJson, stringifyJson } from '../json/exact.ts'
import { getOwn, isObject } from '../json/values.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { PatchError } from './patch-error.ts'
import { escapeKey, escapeKeys, unescapeKeys } from './safe-keys.ts'

const MAX_OPERATIONS = 10_000

/** Without a limit, repeated `copy` operations would grow the document exponentially. */
const MAX_COPIED_BYTES = 3 * 1024 * 1024

/** A resolved JSON pointer. */
interface PointerTarget {
  /** The normalized pointer, for the patch library. */
  readonly path: string
  readonly isInList: boolean
  readonly value: JsonValue | undefined
}

/**
 * Returns `object` with `operations` applied.
 *
 * @throws {PatchError} whose message, unlike the server's, says which operation failed.
 */
export function applyJsonPatch(object: JsonObject, operations: readonly JsonObject[]): JsonValue {
  if (operations.length > MAX_OPERATIONS) {
    const limit = `The allowed maximum operations in a JSON patch is ${MAX_OPERATIONS}`
    throw new PatchError(413, `Request entity too large: ${limit}, got ${operations.length}`)
  }
  const patcher = new Patcher(escapeKeys(object))
  for (const [index, operation] of operations.entries()) {
    try {
      patcher.runOperation(operation)
    } catch (error) {
      const [cause] = (error as Error).message.split('\n')
      const name = [operation.op, operation.path].map((part) => stringifyJson(part)).join(' at ')
      throw new PatchError(422, `operation ${index} (${name}) does not apply: ${cause}`, index)
    }
  }
  return unescapeKeys(patcher.document)
}

class Patcher {
  document: JsonValue
  #copiedBytes = 0

  constructor(document: JsonValue) {
    this.document = document
  }

  /** Server quirk: an absent key, and an absent `value`, count as null. */
  runOperation({ op, path: pointer, from, value: rawValue = null }: JsonObject): void {
    const value = escapeKeys(rawValue)
    if (op === 'add') this.#addValue(pointer, value)
    else if (op === 'remove') this.#removeValue(pointer)
    else if (op === 'move') this.#addValue(pointer, this.#removeValue(from))
    else if (op === 'copy') this.#addValue(pointer, this.#copyValue(from))
    else if (op !== 'replace' && op !== 'test') throw new Error('op must be add, remove, replace, move, copy or test')
    else if (pointer === '') this.#applyOperation({ op, path: '', value })
    else {
      const { path, isInList, value: found } = this.#resolvePointer(pointer)
      if (op === 'replace') this.#applyOperation({ op: isInList ? 'replace' : 'add', path, value })
      else if (isInList || found !== undefined || value !== null) this.#applyOperation({ op, path, value })
    }
  }

  #addValue(pointer: JsonValue | undefined, value: JsonValue): void {
    this.#applyOperation({ op: 'add', path: this.#resolvePointer(pointer, { isInsertion: true }).path, value })
  }

  #removeValue(pointer: JsonValue | undefined): JsonValue {
    const { path, value = null } = this.#resolvePointer(pointer)
    this.#applyOperation({ op: 'remove', path })
    return value
  }

  #copyValue(pointer: JsonValue | undefined): JsonValue {
    const text = stringifyJson(this.#resolvePointer(pointer).value ?? null)
    this.#copiedBytes += text.length
    if (this.#copiedBytes > MAX_COPIED_BYTES) throw new Error(`the patch copies more than ${MAX_COPIED_BYTES} bytes`)
    return parseJson(text) as JsonValue
  }

  #applyOperation(operation: Operation): void {
    this.document = jsonPatch.applyOperation(this.document, operation, true).newDocument
  }

  /** Server quirk: a negative index counts from the end, and what comes before the first slash is ignored. */
  #resolvePointer(pointer: JsonValue | undefined, { isInsertion = false } = {}): PointerTarget {
    const tokens = typeof pointer === 'string' ? pointer.split('/').slice(1) : []
    if (tokens.length === 0) throw new Error('expected a path that starts with a slash')
    let target: PointerTarget = { path: '', isInList: false, value: this.document }
    for (const [depth, token] of tokens.entries()) {
      const { path, value: parent } = target
      if (Array.isArray(parent)) {
        const index = parseListIndex(token, parent.length, isInsertion && depth === tokens.length - 1)
        target = { path: `${path}/${index}`, isInList: true, value: parent[index] }
      } else if (isObject(parent)) {
        const key = escapeKey(jsonPatch.unescapePathComponent(token))
        target = { path: `${path}/${jsonPatch.escapePathComponent(key)}`, isInList: false, value: getOwn(parent, key) }
      } else {
        throw new Error(`there is no object or list at /${tokens.slice(0, depth).join('/')}`)
      }
    }
    return target
  }
}

function parseListIndex(token: string, length: number, isInsertion: boolean): number {
  if (isInsertion && token === '-') return length
  const indexCount = isInsertion ? length + 1 : length
  const index = /^[+-]?\d+$/.test(token) ? Number(token) : Number.NaN
  if (!(index >= -indexCount && index < indexCount))
    throw new Error(`index ${token} is invalid for a list of length ${length}`)
  return (index + indexCount) % indexCount
}
