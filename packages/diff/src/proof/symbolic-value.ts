import type { KnownValue } from '../keywords/known-value.ts'
import type { BoolFormula } from './formula.ts'

/** One value in the symbolic object of a proof. It is created when a rule first accesses it. */
export interface SymbolicValue {
  readonly key: string
  readonly known: KnownValue
  /** The condition under which the object has the value. The value's constraints hold only under it. */
  readonly exists: BoolFormula
  /** In the `metadata` of a resource, the server determines the content and which rules run. */
  readonly region: 'root' | 'metadata' | 'body'
  /** Its fields, or the entries of a map, by name. */
  readonly fields: Map<string, SymbolicValue>
  /** Representative list items or map values. Two of them may be the same element. */
  readonly elements: Map<string, SymbolicValue>
}

export function createSymbolicValue(
  key: string,
  known: KnownValue,
  exists: BoolFormula,
  region: SymbolicValue['region'],
): SymbolicValue {
  return { key, known, exists, region, fields: new Map(), elements: new Map() }
}

/** Returns the region of the field `key`, or of an element if `key` is undefined. */
export function getChildRegion({ region, known }: SymbolicValue, key?: string): SymbolicValue['region'] {
  const isResource = region === 'root' || known.node.extensions.embeddedResource
  return region === 'metadata' || (key === 'metadata' && isResource) ? 'metadata' : 'body'
}
