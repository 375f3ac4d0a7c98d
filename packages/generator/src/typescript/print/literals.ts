// Prints data as TypeScript literals that evaluate to exactly the same value, for any text in a CRD.
import { escapeUnicode } from '@crdkit/runtime/internal'
import type { LiteralValue } from '../types/model.ts'

/** The column that generated code tries to stay within. */
export const LINE_WIDTH = 120

/** The keys that the compiler considers every object to have. */
export const PROTOTYPE_KEYS: ReadonlySet<string> = new Set([
  'constructor',
  'hasOwnProperty',
  'isPrototypeOf',
  'propertyIsEnumerable',
  'toLocaleString',
  'toString',
  'valueOf',
])

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/

/** Control characters, line separators, bidirectional controls and lone surrogates. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/gu

/** Replaces the characters of `text` that could hide or reorder other text with `\uXXXX`. */
export function escapeInvisible(text: string): string {
  return text.replace(INVISIBLE, escapeUnicode)
}

export function printLiteral(value: LiteralValue | bigint | null): string {
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value !== 'string') return String(value)
  if (/^[ -&(-[\]-~]*$/.test(value)) return `'${value}'`
  const json = escapeInvisible(JSON.stringify(value))
  return value.includes("'") ? json : `'${json.slice(1, -1).replaceAll('\\"', '"')}'`
}

/** Prints `key` as a property name, quoted if it is not an identifier. */
export function printKey(key: string): string {
  return IDENTIFIER.test(key) ? key : printLiteral(key)
}

/**
 * Returns the code that references `value`, such as the name of its constant, or undefined to print it inline. Code
 * returned as `deferred` runs in a getter, so it may reference a constant that is not yet initialized.
 */
export type ReferenceResolver = (value: object) => string | { readonly deferred: string } | undefined

/** Prints `value` as a literal: on one line if it fits after `prefixWidth` columns, or else one entry per line. */
export function printData(value: object, resolveReference: ReferenceResolver, indent = '', prefixWidth = 0): string {
  const inner = `${indent}  `
  const isList = Array.isArray(value)
  const entries: string[] = []
  let width = indent.length + prefixWidth + '{}'.length
  for (const key of Object.keys(value)) {
    const member = (value as Record<string, object | LiteralValue | bigint | null | undefined>)[key]
    if (member === undefined) continue
    const label = isList ? '' : `${printDataKey(key)}: `
    // `properties` always has one field per line, so that a new field is one line of a diff.
    const memberPrefixWidth = key === 'properties' ? LINE_WIDTH : label.length
    const isNested = typeof member === 'object' && member !== null
    const code = isNested
      ? (resolveReference(member) ?? printData(member, resolveReference, inner, memberPrefixWidth))
      : printLiteral(member)
    const entry = typeof code === 'string' ? label + code : `get ${printDataKey(key)}() { return ${code.deferred} }`
    entries.push(entry)
    width += memberPrefixWidth - label.length + entry.length + ', '.length
  }
  if (entries.length === 0) return isList ? '[]' : '{}'
  if (width < LINE_WIDTH) return isList ? `[${entries.join(', ')}]` : `{ ${entries.join(', ')} }`
  const lines = `\n${inner}${entries.join(`,\n${inner}`)},\n${indent}`
  return isList ? `[${lines}]` : `{${lines}}`
}

/** Prints `key` for an object literal. `__proto__` must be computed, or it would set the prototype. */
export function printDataKey(key: string): string {
  return key === '__proto__' ? "['__proto__']" : printKey(key)
}
