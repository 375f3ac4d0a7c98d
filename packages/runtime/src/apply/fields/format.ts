// Formats path elements and object identities as the server does in its messages.
// The server quirks here are those of structured-merge-diff's fieldpath/serialize-pe.go.

import { formatGoFloat } from '../../go/float.ts'
import { isNumber } from '../../go/json.ts'
import { compareCodePoints } from '../../go/text.ts'
import { formatValue } from '../../issues/builders.ts'
import { parseJson } from '../../json/exact.ts'
import { isObject } from '../../json/values.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { PathElement } from './field-set.ts'
import { toObjectOrEmpty } from './merge-schema.ts'

/** Returns `.spec`, `[name="a",port=1]` or `[="a"]`. Server quirk: the numbers in a stored element are floats. */
export function formatPathElement(element: PathElement, { wasStored = false } = {}): string {
  const formatKeyValue = (value: JsonValue): string =>
    wasStored && isNumber(value) ? formatGoFloat(Number(value)) : formatValue(value)
  if (element.startsWith('f:')) return `.${element.slice(2)}`
  const parts = parseItemKeys(element).map(([name, value]) => `${name}=${formatKeyValue(value)}`)
  return `[${parts.join()}]`
}

/** Returns the path `elements` of one parent in the server's order. Numbers compare numerically. */
export function sortPathElements(elements: readonly PathElement[]): PathElement[] {
  return elements
    .map((element) => ({ element, keys: element.startsWith('f:') ? undefined : parseItemKeys(element).flat() }))
    .sort((a, b) => (a.keys && b.keys ? compareItemKeys(a.keys, b.keys) : compareCodePoints(a.element, b.element)))
    .map(({ element }) => element)
}

function compareItemKeys(left: JsonValue[], right: JsonValue[]): number {
  const differingIndex = left.findIndex((part, index) => part !== right[index])
  const [x, y] = [left[differingIndex], right[differingIndex]]
  if (x === undefined || y === undefined) return left.length - right.length
  if (isNumber(x) && isNumber(y)) return x < y ? -1 : 1
  return compareCodePoints(String(x), String(y))
}

/** Returns the keys of a map list item, or the value of a set member under an empty name. */
function parseItemKeys(element: PathElement): [name: string, value: JsonValue][] {
  const identity = parseJson(element.slice(2)) as JsonValue
  return isObject(identity) ? Object.entries(identity) : [['', identity]]
}

/** Returns a string such as `default/a; example.com/v1, Kind=Widget`. */
export function formatObjectIdentity(object: JsonObject): string {
  const { namespace, name } = toObjectOrEmpty(object.metadata)
  const names = [namespace, name].map((part) => (typeof part === 'string' ? part : ''))
  return `${names.join('/')}; ${formatGroupVersionKind(object)}`
}

/** Formats an object's group, version and kind as Go's `GroupVersionKind.String` does. */
export function formatGroupVersionKind({ apiVersion, kind }: JsonObject): string {
  const version = typeof apiVersion === 'string' ? apiVersion : ''
  return `${version.includes('/') ? '' : '/'}${version}, Kind=${typeof kind === 'string' ? kind : ''}`
}
