// The JSONPath of printer columns. It is Kubernetes' own dialect: a key may hold dashes, slashes and escaped dots.

import { createNotImplementedError } from '@crdkit/apiserver/internal'
import type { JsonValue } from '@crdkit/runtime'
import { getOwn, isObject, narrowInteger } from '@crdkit/runtime/internal'

type JsonPathSegment = (value: JsonValue) => (JsonValue | undefined)[]

const getItems = (value: JsonValue): JsonValue[] => (Array.isArray(value) ? value : [])
const getChildren = (value: JsonValue): JsonValue[] => (isObject(value) ? Object.values(value) : getItems(value))
const createFieldSegment =
  (key: string): JsonPathSegment =>
  (value) => [isObject(value) ? getOwn(value, key) : undefined]

const SEGMENT_PARSERS: [syntax: RegExp, createSegment: (...parts: string[]) => JsonPathSegment][] = [
  [/^(?:\.\*|\[\*\])/, () => getChildren],
  [/^\.((?:[^.[\\ ]|\\.)+)/, (key) => createFieldSegment(key.replace(/\\(.)/g, '$1'))],
  [/^\.?\['([^']*)'\]/, (key) => createFieldSegment(key.replace(/\\(.)/g, '$1'))],
  [/^\[(-?\d+)\]/, (index) => (value) => [getItems(value).at(Number(index))]],
  [/^\[(-?\d*):(-?\d*)\]/, (from, to) => (value) => getItems(value).slice(Number(from), to ? Number(to) : undefined)],
  [/^\[\?\(\s*@([^=!<> )]*)\s*(?:([=!]=|[<>]=?)\s*("[^"]*"|'[^']*'|[^)]*?))?\s*\)\]/, createFilterSegment],
]

/** Returns a function that lists every value that `path` selects in `root`. */
export function compileJsonPath(path: string): (root: JsonValue) => JsonValue[] {
  const segments: JsonPathSegment[] = []
  for (let rest = path; rest !== '';) {
    const [syntax, createSegment] = SEGMENT_PARSERS.find(([candidate]) => candidate.test(rest)) ?? []
    const [matchedText, ...parts] = syntax?.exec(rest) ?? []
    if (!createSegment || !matchedText) throw createNotImplementedError(`the JSONPath ${JSON.stringify(path)}`)
    segments.push(createSegment(...parts))
    rest = rest.slice(matchedText.length)
  }
  return (root) =>
    segments.reduce((values, segment) => values.flatMap(segment).filter((value) => value !== undefined), [root])
}

function createFilterSegment(path: string, operator?: string, literal = ''): JsonPathSegment {
  const evaluatePath = compileJsonPath(path)
  const expected = /^["']/.test(literal)
    ? literal.slice(1, -1)
    : /^[a-z]/.test(literal)
      ? literal === 'true'
      : /^[+-]?\d+$/.test(literal)
        ? narrowInteger(BigInt(literal))
        : Number(literal)
  const matchesFilter = (actual: JsonValue): boolean => {
    if (!operator) return true
    if (operator === '!=') return actual !== expected
    if (actual === expected) return operator.includes('=')
    return operator !== '==' && (actual as typeof expected) < expected === operator.startsWith('<')
  }
  return (value) => getItems(value).filter((item) => evaluatePath(item).slice(0, 1).some(matchesFilter))
}
