// Generates the candidate names of a type, in order of preference. Later ones include more of the path; none is
// numbered.
import { getPathKeys, type Occurrence } from '../types/shapes.ts'
import { toTypeName } from './kind-names.ts'
import { KUBERNETES_TYPES } from './kubernetes-types.ts'
import { encodeKeyAsWords, joinWords, singularize, splitWords } from './words.ts'

/** Names that are ambiguous without a kind prefix: generic words, DOM and Node globals, and Kubernetes type names. */
const AMBIGUOUS_NAMES = new Set([
  ...`Config Configuration Data Default Metadata Options Ref Selector Settings Spec Status Template Type Value
  Attr Audio Blob Body Buffer Cache Comment Console Credential Crypto Document Element Event File Headers History Image
  Location Lock Node Notification Option Performance Plugin Range Report Request Response Scheduler Screen Selection
  Storage Text URL Window Worker`.split(/\s+/),
  ...KUBERNETES_TYPES.map(([name]) => name),
])

/** The maximum number of path segments in a candidate. After that, `getEscapedPathName` is the fallback. */
const MAX_SEGMENTS = 8

/** Yields names built from the path of `occurrence`, for a type that `kinds` use. */
export function* generatePathCandidates(occurrence: Occurrence, kinds: readonly string[]): Generator<string> {
  const kindPrefix = getCommonKindWords(kinds)
  const segments = getSegmentsToRoot(occurrence)
  let words: string[] = []
  for (const [index, segment] of segments.entries()) {
    words = joinWords(segment, words)
    // A single word is ambiguous in a nested field, so it is qualified by its parent.
    const isAmbiguous = words.length === 1 || words.join('') === 'ValueFrom'
    if (isAmbiguous && index < segments.length - 1) continue
    if (kindPrefix) yield joinWords(kindPrefix, words).join('')
    else if (!AMBIGUOUS_NAMES.has(words.join(''))) yield words.join('')
  }
  const kind = getKindWords(occurrence.kind)
  yield joinWords(kind, words).join('')
  yield [...kind, ...getSegmentsToRoot(occurrence, { withSpec: true }).reverse().flat()].join('')
}

/**
 * Yields alternatives for a title or Kubernetes `name` that is in use, qualified by the kind and one path segment, and
 * finally by the kind and all path segments.
 */
export function* generateQualifiedCandidates(
  name: string,
  occurrence: Occurrence,
  kinds: readonly string[],
): Generator<string> {
  const kindPrefix = getCommonKindWords(kinds)
  const words = splitWords(name)
  // A key such as `conditions` or `livenessProbe` would only repeat the name.
  const segments = getSegmentsToRoot(occurrence).filter(
    (segment) => !isRedundantSegment(singularize(segment).join(''), name),
  )
  if (kindPrefix) yield joinWords(kindPrefix, words).join('')
  for (const segment of segments) {
    if (kindPrefix || segment.join('') !== 'Status')
      yield joinWords(kindPrefix ?? [], joinWords(segment, words)).join('')
  }
  yield joinWords(getKindWords(occurrence.kind), words).join('')
  yield [...getKindWords(occurrence.kind), ...segments.toReversed().flat(), ...words].join('')
}

/** Returns the fallback name, which distinguishes paths that differ only in case, punctuation or plural form. */
export function getEscapedPathName(occurrence: Occurrence): string {
  const keys = getPathKeys(occurrence)
  const significantKeys = keys[0] === 'spec' && keys.length > 1 ? keys.slice(1) : keys
  return toTypeName(occurrence.kind) + significantKeys.map(encodeKeyAsWords).join('')
}

/** Returns the words of each field from `occurrence` up to the root. Skips an ancestor `spec` unless `withSpec`. */
function getSegmentsToRoot(occurrence: Occurrence, { withSpec = false } = {}): string[][] {
  const segments: string[][] = []
  for (let ancestor = occurrence; ancestor.parent && segments.length < MAX_SEGMENTS; ancestor = ancestor.parent) {
    if (ancestor === occurrence || ancestor.key !== 'spec' || withSpec) segments.push(getSegmentWords(ancestor))
  }
  return segments
}

function getSegmentWords({ key, depth, elementDepth }: Occurrence): string[] {
  const words = splitWords(key.replace(/(?<=.)DuringSchedulingIgnoredDuringExecution$/, ''))
  if (words.length === 0) return [encodeKeyAsWords(key)]
  if (elementDepth === 0) return words
  // `WidgetSpec` and `WidgetStatus` are the lists themselves.
  return depth === 1 && (key === 'spec' || key === 'status') ? [...words, 'Item'] : singularize(words)
}

/** Returns the words of the common suffix or prefix of `kinds`, if any: `Route` for `HTTPRoute` and `GRPCRoute`. */
function getCommonKindWords(kinds: readonly string[]): string[] | undefined {
  const [firstKindWords = [], ...others] = kinds.map(getKindWords)
  for (let length = firstKindWords.length; length > 0; length--) {
    const [start, end] = [firstKindWords.slice(0, length), firstKindWords.slice(-length)]
    if (others.every((words) => words.slice(-length).join() === end.join())) return end
    if (start.join('').length > 2 && others.every((words) => words.slice(0, length).join() === start.join()))
      return start
  }
  return undefined
}

function getKindWords(kind: string): string[] {
  return splitWords(toTypeName(kind))
}

function isRedundantSegment(segment: string, name: string): boolean {
  return name.toLowerCase().includes(segment.toLowerCase()) || segment.endsWith(name)
}
