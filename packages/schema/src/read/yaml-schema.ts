import { narrowInteger } from '@crdkit/runtime/internal'
import { formatFloatKey, INT64_END, type PlainScalar, resolvePlainScalar } from '@crdkit/runtime/internal/yaml'
import { Schema, Type } from 'js-yaml'

const CORE_TAG_PREFIX = 'tag:yaml.org,2002:'

/** A sentinel for a key that JSON cannot represent. No text that kubectl reads contains a lone surrogate. */
export const INVALID_KEY = '\ud800'

/**
 * A scalar that resolves differently as a key and as a value. js-yaml does not report which it is parsing, but it
 * converts keys to strings, so the instances that `normalizeYaml` finds are values.
 */
export class KeyOrValue {
  readonly key: string
  readonly value: unknown

  constructor(key: string, value: unknown) {
    this.key = key
    this.value = value
  }

  toString(): string {
    return this.key
  }

  /** Without a tag of its own, js-yaml would treat it as a map and not call `toString`. */
  get [Symbol.toStringTag](): string {
    return 'KeyOrValue'
  }
}

/** An unquoted `<<`. */
export const MERGE_KEY: KeyOrValue = new KeyOrValue(`${INVALID_KEY}<<`, '<<')
const NULL = new KeyOrValue(INVALID_KEY, null)

function constructScalar(scalar: PlainScalar): unknown {
  switch (scalar.type) {
    case 'null':
      return NULL
    case 'bool':
      return scalar.value
    case 'float':
      // Adding zero drops the sign of -0, which is lost before the value reaches the server.
      return new KeyOrValue(formatFloatKey(scalar.value), scalar.value + 0)
    case 'int':
      return scalar.value < INT64_END ? narrowInteger(scalar.value) : new KeyOrValue(INVALID_KEY, Number(scalar.value))
  }
}

/** Passes the result of `resolve` to `construct`, which js-yaml calls directly after it. */
let lastResolved: PlainScalar | undefined

const plainType = new Type('!plain', {
  kind: 'scalar',
  resolve: (text: string) => {
    lastResolved = resolvePlainScalar(text)
    return lastResolved !== undefined || text === '<<'
  },
  construct: () => (lastResolved ? constructScalar(lastResolved) : MERGE_KEY),
})

/** Returns false if js-yaml has already resolved `text`, as it does if the tag is on the previous line. */
function isUnresolved(text: unknown): text is string | null {
  return text === null || typeof text === 'string'
}

/** Returns the js-yaml type of a tag such as `!!int`, whose text must resolve to `type` even if it is quoted. */
function createTaggedType(type: PlainScalar['type']): Type {
  const resolveScalar = (text: string | null): PlainScalar | undefined => {
    const scalar = resolvePlainScalar(text ?? '')
    if (type === 'float' && scalar?.type === 'int') return { type, value: Number(scalar.value) }
    return scalar?.type === type ? scalar : undefined
  }
  return new Type(CORE_TAG_PREFIX + type, {
    kind: 'scalar',
    resolve: (text) => isUnresolved(text) && resolveScalar(text) !== undefined,
    construct: (text) => constructScalar(resolveScalar(text) as PlainScalar),
  })
}

const binaryType = new Type(`${CORE_TAG_PREFIX}binary`, {
  kind: 'scalar',
  resolve: (text) => isUnresolved(text) && isBase64(text ?? ''),
  construct: (text: string | null) =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.fromBase64(text ?? '')),
})

/** Returns true if Go would decode `text` as base64. */
export function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, '')
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined)
}

/** kubectl ignores any other tag, except that the scalar under it stays a string. */
const otherTags = [
  new Type('', { kind: 'scalar', multi: true, resolve: isUnresolved, construct: (text) => text ?? '' }),
  new Type('', { kind: 'sequence', multi: true }),
  new Type('', { kind: 'mapping', multi: true }),
]

/** The js-yaml schema for input. The result contains {@link KeyOrValue}s until `normalizeYaml` has processed it. */
export const inputSchema: Schema = new Schema({
  implicit: [plainType],
  explicit: [
    createTaggedType('null'),
    createTaggedType('bool'),
    createTaggedType('int'),
    createTaggedType('float'),
    binaryType,
    ...otherTags,
  ],
})
