// A compiled pattern is a nondeterministic automaton, written as `SETS;CODE`. Generated code holds this text, so the
// notation is part of descriptor format 1.
//
// SETS are separated by spaces. Each lists ranges of code points in hexadecimal, such as `30-39,5f`.
// CODE is instructions that each end with a space, are numbered from 0, and by default continue with the next one:
//
//   3     read a character of set 3        ^ $   the start, the end of the text
//   ?7    continue, or else jump to 7      < >   the start, the end of a line
//   =7    jump to 7                        b B   a word boundary, no word boundary
//   .     match                            !     fail
//
// `(CODE)12 ` repeats those instructions twelve times, which keeps counted repetitions short.

export interface Instruction {
  /** The instruction's first character, or `''` for reading a character. */
  readonly op: string
  /** The jump target of `?` and `=`. */
  readonly target: number
  /** The characters to match: the first and last code point of each range, ascending. */
  readonly ranges: readonly number[]
}

/** The pseudo-character before the start and after the end of the text. */
export const TEXT_BOUNDARY = -1
const NEWLINE = 10

function readSet(text: string): number[] {
  return text.split(',').flatMap((range) => {
    const [first = '', last = first] = range.split('-')
    return [Number.parseInt(first, 16), Number.parseInt(last, 16)]
  })
}

export function readProgram(program: string): Instruction[] {
  const [setsText = '', instructionsText = ''] = program.split(';')
  const sets = setsText.split(' ').map(readSet)
  return instructionsText
    .replace(/\((.*?)\)(\d+) /g, (_, text: string, times: string) => text.repeat(Number(times)))
    .trimEnd()
    .split(' ')
    .map((instruction) =>
      /^\d/.test(instruction)
        ? { op: '', target: 0, ranges: sets[Number(instruction)] ?? [] }
        : { op: instruction.charAt(0), target: Number(instruction.slice(1)), ranges: [] },
    )
}

export function matchesCharacter({ ranges }: Instruction, character: number): boolean {
  for (let index = 0; index < ranges.length && character >= (ranges[index] as number); index += 2) {
    if (character <= (ranges[index + 1] as number)) return true
  }
  return false
}

/** Returns a representative of `character` that every anchor treats identically. */
export function getCharacterClass(character: number): number {
  if (character === TEXT_BOUNDARY || character === NEWLINE) return character
  return /\w/.test(String.fromCodePoint(character)) ? 0x61 : 0x20
}

function isAnchorSatisfied(anchor: string, before: number, after: number): boolean {
  if (anchor === '^' || anchor === '<') return before === TEXT_BOUNDARY || (anchor === '<' && before === NEWLINE)
  if (anchor === '$' || anchor === '>') return after === TEXT_BOUNDARY || (anchor === '>' && after === NEWLINE)
  return anchor === ((getCharacterClass(before) === 0x61) === (getCharacterClass(after) === 0x61) ? 'B' : 'b')
}

/**
 * Returns the indexes of the read and match instructions that are reachable from `start` between the characters
 * `before` and `after`, in priority order. Skips those in `seen` and adds the others, which keeps matching linear.
 */
export function findEpsilonClosure(
  instructions: readonly Instruction[],
  start: number,
  before: number,
  after: number,
  seen: Set<number>,
): number[] {
  const reached: number[] = []
  const pending = [start]
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    if (seen.has(index)) continue
    seen.add(index)
    const { op, target } = instructions[index] as Instruction
    if (op === '' || op === '.') reached.push(index)
    else if (op === '?') pending.push(target, index + 1)
    else if (op === '=') pending.push(target)
    else if (isAnchorSatisfied(op, before, after)) pending.push(index + 1)
  }
  return reached
}
