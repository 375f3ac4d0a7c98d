// Matches a pattern against a string in linear time, with a lazily built DFA.
import type { Pattern } from '../model/descriptor.ts'
import {
  findEpsilonClosure,
  getCharacterClass,
  type Instruction,
  matchesCharacter,
  readProgram,
  TEXT_BOUNDARY,
} from './program.ts'

/** A DFA state: the instruction indexes at which the program may be. */
interface MatchState {
  readonly positions: readonly number[]
  /** The class of the last character read. */
  readonly before: number
  /** The transitions for non-ASCII characters, by code point. */
  readonly beyondAscii: number[]
}

/** The number of cached transitions at which the cache is reset, which bounds memory for any input. */
const MAX_TRANSITIONS = 10_000

// The target of a transition: `NO_MATCH`, `MATCH`, or a state ID from `START` up. Zero means not computed yet.
const NO_MATCH = 1
const MATCH = 2
const START = 3

/** The columns of the transition table: `TEXT_BOUNDARY`, then ASCII. */
const ROW_LENGTH = 129

function createMatcher(instructions: readonly Instruction[]): (text: string) => boolean {
  const isAnchored = instructions[0]?.op === '^'
  let states: MatchState[]
  let stateIds: Map<string, number>
  // One small table for all states: matching is memory-bound, and this needs one read per character.
  let table: Uint16Array
  let transitions: number

  function getStateId(positions: number[], before: number): number {
    const key = `${before} ${positions}`
    const stateId = stateIds.get(key) ?? START + states.push({ positions, before, beyondAscii: [] }) - 1
    stateIds.set(key, stateId)
    if (table.length < states.length * ROW_LENGTH) {
      const rows = table
      table = new Uint16Array(2 * states.length * ROW_LENGTH)
      table.set(rows)
    }
    return stateId
  }

  function computeNextState(from: MatchState, character: number): number {
    const seen = new Set<number>()
    const positions = isAnchored ? [] : [0]
    for (const position of from.positions) {
      for (const index of findEpsilonClosure(instructions, position, from.before, character, seen)) {
        const instruction = instructions[index] as Instruction
        if (instruction.op === '.') return MATCH
        if (matchesCharacter(instruction, character)) positions.push(index + 1)
      }
    }
    if (character === TEXT_BOUNDARY || positions.length === 0) return NO_MATCH
    return getStateId(
      positions.sort((a, b) => a - b),
      getCharacterClass(character),
    )
  }

  function cacheTransition(row: number, character: number): number {
    const from = states[row] as MatchState
    if (++transitions > MAX_TRANSITIONS) {
      resetCache()
      return computeNextState(from, character)
    }
    const to = computeNextState(from, character)
    if (character < 128) table[row * ROW_LENGTH + character + 1] = to
    else from.beyondAscii[character] = to
    return to
  }

  /** Discards all states except `START`. */
  function resetCache(): void {
    transitions = 0
    states = []
    stateIds = new Map()
    table = new Uint16Array()
    getStateId([0], TEXT_BOUNDARY)
  }

  resetCache()
  return (text) => {
    let state = START
    for (let index = 0; state >= START; index++) {
      const character = index < text.length ? (text.codePointAt(index) as number) : TEXT_BOUNDARY
      if (character > 0xffff) index++
      const row = state - START
      const cached =
        character < 128 ? table[row * ROW_LENGTH + character + 1] : (states[row] as MatchState).beyondAscii[character]
      state = cached || cacheTransition(row, character)
    }
    return state === MATCH
  }
}

const matchers = /* @__PURE__ */ new WeakMap<Pattern, (text: string) => boolean>()

/** Returns a cached predicate that is true if `pattern` matches anywhere in a string, like Go's `MatchString`. */
export function getMatcher(pattern: Pattern): (text: string) => boolean {
  return matchers.getOrInsertComputed(pattern, () => createMatcher(readProgram(pattern.program)))
}
