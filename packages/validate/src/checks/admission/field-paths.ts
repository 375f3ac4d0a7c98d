import type { AdmissionSource } from '@crdkit/apiserver/internal'
import { getValueAtPath, type Path } from '@crdkit/runtime/internal'

/** A chain of field selections from the CEL variable `object`, without a final method name. */
const OBJECT_FIELD_CHAIN = /(?<![\w.])object((?:\.\??\w+\b(?!\())*)/g

/** Returns true if one of two paths is a prefix of the other. An index may be a string, as in a JSON patch. */
export function pathsOverlap(a: Readonly<Path>, b: Readonly<Path>): boolean {
  return a.every((segment, index) => index >= b.length || String(segment) === String(b[index]))
}

/** Returns the deepest field of the object that contains all that the failed expression of the policy `source` selects. */
export function findCommonField({ object, path = [] }: AdmissionSource): Path {
  const expression = String(getValueAtPath(object, [...path, 'expression']) ?? '')
  const chains = [...expression.matchAll(OBJECT_FIELD_CHAIN)].map(([, chain = '']) => chain.match(/\w+/g) ?? [])
  // `has(object.a) && object.a.b > 1` is about `a.b`.
  const [first = [], ...others] = chains.filter(
    (chain) => !chains.some((other) => other.length > chain.length && pathsOverlap(chain, other)),
  )
  const length = first.findIndex((key, index) => others.some((chain) => chain[index] !== key))
  return length < 0 ? first : first.slice(0, length)
}
