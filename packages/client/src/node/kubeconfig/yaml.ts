// Parses YAML as kubectl does, where that differs from js-yaml: YAML 1.1 scalars, the precedence of merge keys, and
// duplicate keys. No error message quotes the text, which holds tokens and private keys.
import { isObject } from '@crdkit/runtime/internal'
import { loadAll, Schema, Type, YAMLException } from 'js-yaml'

const NULL = /^(~|null|Null|NULL|)$/
const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/
const FALSE = /^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/
const NUMBER = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?)$/i

/** Separates the sequence number of an unquoted key from its text. Decoded text has no lone surrogate. */
const KEY_SEPARATOR = '\ud800'

let scalarCount = 0

/** An unquoted scalar. As a key it becomes a unique string, so that a mapping keeps every entry in source order. */
class PlainScalar {
  readonly text: string

  constructor(text: string) {
    this.text = text
  }

  toString(): string {
    return `${scalarCount++}${KEY_SEPARATOR}${this.text}`
  }

  /** js-yaml calls `toString` only on a key that has a tag of its own. */
  get [Symbol.toStringTag](): string {
    return 'PlainScalar'
  }
}

const SCHEMA = new Schema({
  implicit: [new Type('!plain', { kind: 'scalar', construct: (text) => new PlainScalar(text) })],
  explicit: [
    new Type('', { kind: 'scalar', multi: true, construct: constructTaggedScalar }),
    new Type('', { kind: 'sequence', multi: true }),
    new Type('', { kind: 'mapping', multi: true }),
  ],
})

/** Returns the first document of `text` as JSON data; kubectl ignores the others. */
export function parseYaml(text: string): unknown {
  try {
    const [document] = loadAll(text, null, { schema: SCHEMA, json: true })
    return resolveNode(document, new Map())
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // What follows these characters in a reason is source text, such as an alias or a tag.
    throw new SyntaxError(`invalid YAML at line ${error.mark.line + 1}: ${error.reason.replace(/\s*["!:].*/s, '')}`)
  }
}

function constructTaggedScalar(text: string | null, tag = ''): unknown {
  if (tag === 'tag:yaml.org,2002:binary') return Buffer.from(text ?? '', 'base64').toString()
  return /^tag:yaml\.org,2002:(null|bool|int|float)$/.test(tag) ? new PlainScalar(text ?? '') : (text ?? '')
}

/** `resolved` holds the result for each collection, so that aliases share it, and `undefined` while it is in progress. */
function resolveNode(node: unknown, resolved: Map<object, unknown>): unknown {
  if (node instanceof PlainScalar) return resolveScalar(node.text)
  if (typeof node !== 'object' || node === null) return node ?? null
  if (!resolved.has(node)) {
    resolved.set(node, undefined)
    resolved.set(
      node,
      Array.isArray(node) ? node.map((item) => resolveNode(item, resolved)) : resolveMapping(node, resolved),
    )
  }
  const value = resolved.get(node)
  if (value === undefined) throw new SyntaxError('invalid YAML: an anchor contains an alias of itself')
  return value
}

/** The last value of a key wins, so a merge key overrides the keys before it. In a list of mappings the first wins. */
function resolveMapping(mapping: object, resolved: Map<object, unknown>): object {
  const entries = Object.entries(mapping).flatMap(([key, node]): [string, unknown][] => {
    const value = resolveNode(node, resolved)
    if (!key.endsWith(`${KEY_SEPARATOR}<<`)) return [[key.slice(key.indexOf(KEY_SEPARATOR) + 1), value]]
    const sources = [value].flat()
    if (!sources.every(isObject)) throw new SyntaxError('invalid YAML: "<<" requires a mapping or a list of mappings')
    return sources.toReversed().flatMap(Object.entries)
  })
  return Object.fromEntries(entries)
}

function resolveScalar(text: string): unknown {
  if (NULL.test(text)) return null
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text)
  const [, sign, digits] = (!text.startsWith('_') && NUMBER.exec(text.replaceAll('_', ''))) || []
  if (digits === undefined) return text
  const magnitude = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits)
  if (!Number.isFinite(magnitude)) return text
  return sign === '-' ? -magnitude : magnitude
}
