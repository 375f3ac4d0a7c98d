// Finds the positions of matches, by following every path of a pattern's program at once in priority order.
// Transitions between sets of paths are cached (a lazy DFA), so typical input costs one lookup per character.
import type { Pattern } from '@crdkit/runtime/internal'
import {
  findEpsilonClosure,
  getCharacterClass,
  type Instruction,
  matchesCharacter,
  readProgram,
  TEXT_BOUNDARY,
} from '@crdkit/runtime/internal'

interface Span {
  start: number
  end: number
}

const getUtf16Length = (character: number): number => (character > 0xffff ? 2 : 1)

/** The paths that are still active after a prefix of the input, in priority order. */
interface SearchState {
  readonly positions: readonly number[]
  /** The class of the last character read. */
  readonly before: number
  /** Until a match is found, a new path starts at every character, after all the others. */
  readonly isSearching: boolean
  /** Indexed by code point plus one, so that `EDGE` has an index. */
  readonly transitions: (Transition | undefined)[]
}

/**
 * The effect of one character on the paths of a state. The index after the last path denotes the newly started path.
 */
interface Transition {
  readonly to: SearchState
  /** For each path of `to`, the one that it continues. */
  readonly sources: readonly number[]
  /** The path that matches just before the character, if any. */
  readonly matchedPath: number | undefined
}

/** The total size of a pattern's cached transitions at which the cache is cleared, to bound memory. */
const MAX_CACHE_SIZE = 100_000

/** Finds the leftmost match at or after `from`, and of those the one that a backtracking engine would find first. */
type Finder = (text: string, from: number) => Span | undefined

function createFinder(steps: readonly Instruction[]): Finder {
  const states = new Map<string, SearchState>()
  let firstStates: (SearchState | undefined)[] = []
  let cacheSize = 0

  function internState(positions: number[], before: number, isSearching: boolean): SearchState {
    const key = `${before} ${isSearching} ${positions}`
    const state = states.get(key) ?? { positions, before, isSearching, transitions: new Array(129) }
    states.set(key, state)
    return state
  }

  function computeTransition(from: SearchState, character: number): Transition {
    cacheSize += from.positions.length + 10
    if (cacheSize > MAX_CACHE_SIZE) {
      cacheSize = 0
      states.clear()
      firstStates = []
    }
    const { positions, sources, matchedPath } = advance(steps, from, character)
    const to = internState(positions, getCharacterClass(character), from.isSearching && matchedPath === undefined)
    from.transitions[character + 1] = { to, sources, matchedPath }
    return { to, sources, matchedPath }
  }

  return (text, from) => {
    const before = from === 0 ? TEXT_BOUNDARY : getCharacterClass(text.charCodeAt(from - 1))
    let state = firstStates[before + 1] ?? internState([], before, true)
    firstStates[before + 1] = state
    let found: Span | undefined
    // The start index of each path. The two arrays are swapped, to avoid an allocation per character.
    let starts: number[] = []
    let nextStarts: number[] = []
    for (let index = from; index <= text.length && (state.isSearching || state.positions.length > 0);) {
      const character = index < text.length ? (text.codePointAt(index) as number) : TEXT_BOUNDARY
      const { to, sources, matchedPath } = state.transitions[character + 1] ?? computeTransition(state, character)
      starts[state.positions.length] = index
      if (matchedPath !== undefined) found = { start: starts[matchedPath] as number, end: index }
      for (let path = 0; path < sources.length; path++) nextStarts[path] = starts[sources[path] as number] as number
      const spare = starts
      starts = nextStarts
      nextStarts = spare
      state = to
      index += getUtf16Length(character)
    }
    return found
  }
}

function advance(
  steps: readonly Instruction[],
  from: SearchState,
  character: number,
): Omit<Transition, 'to'> & { positions: number[] } {
  const seen = new Set<number>()
  const positions: number[] = []
  const sources: number[] = []
  for (const [path, position] of (from.isSearching ? [...from.positions, 0] : from.positions).entries()) {
    for (const index of findEpsilonClosure(steps, position, from.before, character, seen)) {
      const step = steps[index] as Instruction
      // A match discards every path of lower priority.
      if (step.op === '.') return { positions, sources, matchedPath: path }
      if (!matchesCharacter(step, character)) continue
      positions.push(index + 1)
      sources.push(path)
    }
  }
  return { positions, sources, matchedPath: undefined }
}

const finders = /* @__PURE__ */ new WeakMap<Pattern, Finder>()

/** Returns the first `limit` non-overlapping matches, or all if `limit` is negative, like Go's `FindAllString`. */
export function findAll(pattern: Pattern, text: string, limit: number): string[] {
  let find = finders.get(pattern)
  if (!find) {
    find = createFinder(readProgram(pattern.program))
    finders.set(pattern, find)
  }
  const matches: string[] = []
  let lastEnd = -1
  for (let from = 0; matches.length !== limit && from <= text.length;) {
    const span = find(text, from)
    if (!span) break
    // Go skips an empty match right after another match.
    if (span.end > lastEnd) matches.push(text.slice(span.start, span.end))
    lastEnd = span.end
    from = span.end > from ? span.end : from + getUtf16Length(text.codePointAt(from) ?? TEXT_BOUNDARY)
  }
  return matches
}
