// A breadth-first search of the product of several patterns' automata. It finds an example for a pattern, and decides
// whether one pattern matches every string that another does.

import type { Pattern } from '@crdkit/runtime/internal'
import {
  findEpsilonClosure,
  getCharacterClass,
  type Instruction,
  matchesCharacter,
  readProgram,
  TEXT_BOUNDARY,
} from '@crdkit/runtime/internal'

export interface WitnessQuery {
  readonly matching: readonly Pattern[]
  readonly avoiding?: readonly Pattern[]
  /** In code points. */
  readonly minLength?: number | undefined
  readonly maxLength?: number | undefined
}

export type WitnessResult =
  | { readonly outcome: 'found'; readonly text: string }
  /** `none` proves that no string exists. `unknown` means that the search exceeded `MAX_STEPS`. */
  | { readonly outcome: 'none' | 'unknown' }

/** The steps that an automaton may take next, or `true` once it has matched. */
type AutomatonState = readonly number[] | true

interface Prefix {
  readonly text: string
  readonly length: number
  readonly lastClass: number
  readonly states: readonly AutomatonState[]
}

/** Limits automaton steps, so that a search aborts after about the same time for any pattern. */
const MAX_STEPS = 2_000_000
/** The characters that an example uses if it can. */
const PREFERRED_CHARACTERS = [...'aA10-._/:'].map((character) => character.charCodeAt(0))
/** The code points at which a character's class changes for anchors, for readability, or for UTF-16. */
const FIXED_BOUNDARIES = [0, 0x0a, 0x0b, 0x20, 0x21, 0x30, 0x3a, 0x41, 0x5b, 0x5f, 0x60, 0x61, 0x7b, 0x7f, 0xa1, 0xe000]

/** Results by first pattern and query. A CRD repeats a pattern in many fields. */
const resultCache = new WeakMap<Pattern, Map<string, WitnessResult>>()

/** Searches for the shortest string that matches every pattern in `matching` and none in `avoiding`. */
export function findRegexWitness(query: WitnessQuery): WitnessResult {
  const { matching, avoiding = [], minLength, maxLength } = query
  const patterns = [...matching, ...avoiding]
  const key = JSON.stringify([patterns.map(({ source }) => source), matching.length, minLength, maxLength])
  if (!patterns[0]) return searchWitness(query)
  return resultCache
    .getOrInsertComputed(patterns[0], () => new Map())
    .getOrInsertComputed(key, () => searchWitness(query))
}

function searchWitness({ matching, avoiding = [], minLength = 0, maxLength = Infinity }: WitnessQuery): WitnessResult {
  const programs = [...matching, ...avoiding].map(({ program }) => readProgram(program))
  const alphabet = buildAlphabet(programs)
  const mustMatch = (index: number): boolean => index < matching.length
  let stepCount = 0

  const advanceAll = (prefix: Prefix, character: number): AutomatonState[] =>
    programs.map((steps, index) => {
      const seen = new Set<number>()
      const progress = advanceAutomaton(
        steps,
        prefix.states[index] as AutomatonState,
        prefix.lastClass,
        character,
        seen,
      )
      stepCount += seen.size + 1
      return progress
    })
  const isDeadState = (progress: AutomatonState, index: number): boolean =>
    mustMatch(index) ? progress !== true && progress.length === 0 : progress === true

  const queue: Prefix[] = [{ text: '', length: 0, lastClass: TEXT_BOUNDARY, states: programs.map(() => [0]) }]
  const visited = new Set<string>()
  for (const prefix of queue) {
    if (prefix.length > maxLength) break
    if (++stepCount > MAX_STEPS) return { outcome: 'unknown' }
    const isWitness = advanceAll(prefix, TEXT_BOUNDARY).every(
      (progress, index) => (progress === true) === mustMatch(index),
    )
    if (isWitness && prefix.length >= minLength) return { outcome: 'found', text: prefix.text }

    for (const character of alphabet) {
      const progress = advanceAll(prefix, character)
      const length = prefix.length + 1
      const lastClass = getCharacterClass(character)
      const key = `${Math.min(length, minLength)} ${lastClass} ${progress.join(';')}`
      if (visited.has(key) || progress.some(isDeadState)) continue
      visited.add(key)
      queue.push({ text: prefix.text + String.fromCodePoint(character), length, lastClass, states: progress })
    }
  }
  return { outcome: 'none' }
}

function advanceAutomaton(
  steps: readonly Instruction[],
  progress: AutomatonState,
  before: number,
  character: number,
  seen: Set<number>,
): AutomatonState {
  if (progress === true) return true
  // A match may start at any index, unless the pattern is anchored at the start.
  const next = steps[0]?.op === '^' ? [] : [0]
  for (const index of progress.flatMap((position) => findEpsilonClosure(steps, position, before, character, seen))) {
    const step = steps[index] as Instruction
    if (step.op === '.') return true
    if (matchesCharacter(step, character)) next.push(index + 1)
  }
  return next.sort((a, b) => a - b)
}

/** Returns one character for each class of characters that `programs` treat equally, the most readable first. */
function buildAlphabet(programs: readonly (readonly Instruction[])[]): number[] {
  const consumingSteps = [...new Map(programs.flat().map((step) => [step.ranges, step])).values()].filter(
    ({ op }) => op === '',
  )
  // `ranges` holds inclusive pairs, so a new class starts one after each second number.
  const boundaries = consumingSteps.flatMap(({ ranges }) => ranges.map((character, index) => character + (index % 2)))
  const candidates = [...new Set([...boundaries, ...FIXED_BOUNDARIES])].filter(isCodePoint)
  candidates.sort((a, b) => getReadabilityRank(a) - getReadabilityRank(b) || a - b)

  const groups = new Map<string, number>()
  for (const character of [...PREFERRED_CHARACTERS, ...candidates]) {
    const group = `${getCharacterClass(character)} ${consumingSteps.map((step) => Number(matchesCharacter(step, character))).join('')}`
    groups.getOrInsert(group, character)
  }
  return [...groups.values()]
}

function isCodePoint(character: number): boolean {
  return character < 0xd800 || (character >= 0xe000 && character <= 0x10ffff)
}

function getReadabilityRank(character: number): number {
  const ranks = [/[a-z]/, /[A-Z\d]/, /[!-~]/, /\P{C}/u, /./s]
  return ranks.findIndex((rank) => rank.test(String.fromCodePoint(character)))
}
