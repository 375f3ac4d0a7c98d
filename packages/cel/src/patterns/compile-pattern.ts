// Compiles a Go regular expression to a program for the runtime's matcher (its `pattern/program.ts` has the notation).
// re2js parses and compiles; its instructions are not a public interface, so it is pinned and tested against.
import type { Pattern } from '@crdkit/runtime/internal'
import { RE2JS, RE2JSSyntaxException } from 're2js'
import { resolveClassNames } from './unicode-classes.ts'

/** The error for a pattern that Go rejects. The message is Go's. */
export class PatternError extends Error {
  override readonly name = 'PatternError'
}

interface Instruction {
  op: number
  out: number
  arg: number
  runes: ArrayLike<number>
}

interface Automaton {
  start: number
  inst: Instruction[]
}

const OP = { fork: 1, forkToMatch: 2, capture: 3, anchor: 4, fail: 5, match: 6, nothing: 7 }
const ANCHORS: { readonly [flag: number]: string } = { 1: '<', 2: '>', 4: '^', 8: '$', 16: 'b', 32: 'B' }
const IGNORES_CASE = 1

/** Compiles `source` with re2js. `rawSource` is the user's original pattern, for errors that quote all of it. */
function compileAutomaton(source: string, rawSource: string = source): Automaton {
  try {
    return (RE2JS.compile(source).re2() as unknown as { prog: Automaton }).prog
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error
    // Go allows duplicate group names and re2js does not. Names are unused here, so remove them.
    const unnamed = source.replace(/\\.|\(\?P?<\w+>/gs, (text) => (text.startsWith('(') ? '(' : text))
    if (error.getDescription().startsWith('duplicate') && unnamed !== source)
      return compileAutomaton(unnamed, rawSource)
    const quoted = error.getPattern() === source ? rawSource : (error.getPattern() ?? '')
    throw new PatternError(`error parsing regexp: ${error.getDescription()}: \`${quoted}\``)
  }
}

/** Returns the first and last code point of each range that an instruction matches. */
function getRanges({ runes, arg }: Instruction): number[] {
  if (runes.length !== 1) return Array.from(runes)
  const character = runes[0] as number
  return arg & IGNORES_CASE ? getCaseRanges(character) : [character, character]
}

const caseRangeCache = /* @__PURE__ */ new Map<number, number[]>()

/** Returns the code point ranges that match `character` case-insensitively. */
function getCaseRanges(character: number): number[] {
  return caseRangeCache.getOrInsertComputed(character, () => {
    // re2js lists the cases of a letter only in a class of several characters, so add one and drop it again.
    const { start, inst } = compileAutomaton(`(?i)[\\x{${character.toString(16)}}\\x{10ffff}]`)
    return getRanges(inst[start] as Instruction).slice(0, -2)
  })
}

function printSet(ranges: number[]): string {
  const printed: string[] = []
  for (let index = 0; index < ranges.length; index += 2) {
    const [first, last] = ranges.slice(index, index + 2).map((code) => code.toString(16))
    printed.push(first === last ? `${first}` : `${first}-${last}`)
  }
  return printed.join(',')
}

function printProgram({ start, inst }: Automaton): string {
  const sets = new Map<string, number>()
  // Repetitions share their `runes`, which may be hundreds of ranges.
  const setsByRunes = new Map<ArrayLike<number>, string>()
  const stepIndexes = new Map<Instruction, number>()
  const steps: { text: string; target?: Instruction }[] = []

  function resolveInstruction(address: number): Instruction {
    let instruction = inst[address] as Instruction
    while (instruction.op === OP.nothing || instruction.op === OP.capture)
      instruction = inst[instruction.out] as Instruction
    return instruction
  }

  function printReadStep(instruction: Instruction): string {
    const { runes } = instruction
    const set = (runes.length > 1 && setsByRunes.get(runes)) || printSet(getRanges(instruction))
    if (set === '') return '!'
    setsByRunes.set(runes, set)
    return String(sets.getOrInsert(set, sets.size))
  }

  const pending = [resolveInstruction(start)]
  // Emits steps along the preferred branch from `first`, until it ends or reaches an instruction that is already
  // emitted.
  function layOutFrom(first: Instruction): void {
    let next = first
    for (; !stepIndexes.has(next); next = resolveInstruction(next.out)) {
      stepIndexes.set(next, steps.length)
      if (next.op === OP.match || next.op === OP.fail) {
        steps.push({ text: next.op === OP.match ? '.' : '!' })
        return
      }
      if (next.op === OP.fork || next.op === OP.forkToMatch) {
        const target = resolveInstruction(next.arg)
        steps.push({ text: '?', target })
        pending.push(target)
      } else steps.push({ text: next.op === OP.anchor ? (ANCHORS[next.arg] as string) : printReadStep(next) })
    }
    steps.push({ text: '=', target: next })
  }
  for (let next = pending.pop(); next; next = pending.pop()) if (!stepIndexes.has(next)) layOutFrom(next)

  const text = steps.map(({ text, target }) => `${text}${target ? stepIndexes.get(target) : ''} `).join('')
  const shortened = text.replace(
    /(?<!\S)((?:\S+ ){1,4}?)\1{4,}/g,
    (run, unit: string) => `(${unit})${run.length / unit.length} `,
  )
  return `${[...sets.keys()].join(' ')};${shortened}`
}

/** The cache is bounded, because a rule may compute patterns from the objects that it validates. */
const MAX_CACHED = 2000
const cache = /* @__PURE__ */ new Map<string, Pattern>()

/**
 * Compiles `source`, or throws a `PatternError`. Recent results are cached, so equal sources return the same object.
 */
export function compilePattern(source: string): Pattern {
  let pattern = cache.get(source)
  if (!pattern) {
    const resolved = resolveClassNames(source)
    if (typeof resolved !== 'string') {
      throw new PatternError(`error parsing regexp: invalid character class range: \`${resolved.unknown}\``)
    }
    pattern = { source, program: printProgram(compileAutomaton(resolved, source)) }
    if (cache.size >= MAX_CACHED) cache.clear()
    cache.set(source, pattern)
  }
  return pattern
}
