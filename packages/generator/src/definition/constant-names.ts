import { joinWords } from '../typescript/names/words.ts'

/** The names that a constant in a module cannot have. */
const RESERVED_NAMES: readonly string[] =
  `s k8s defineCrd arguments await break case catch class const continue debugger
  default delete do else enum eval export exports extends false finally for function globalThis if implements import in
  instanceof interface let new null package private protected public require return static super switch this throw true
  try typeof undefined var void while with yield`.split(/\s+/)

/** Trying each ancestor of each constant would take cubic time in the depth of a schema. */
const MAX_SEGMENTS = 32

/** Assigns the names of the constants in one module. */
export class ConstantNames {
  readonly #used = new Set(RESERVED_NAMES)
  /** For each name that needed a number, the last one. */
  readonly #lastNumbers = new Map<string, number>()

  /** Returns an unused name from the last of the `path` of capitalized words, with as many earlier ones as it needs. */
  reserve(path: readonly (readonly string[])[]): string {
    const getCandidate = (segmentCount: number): string => toCamelCase(path.slice(-segmentCount).reduce(joinWords))
    const shortest = getCandidate(1)
    let name = shortest
    for (let count = 2; this.#used.has(name) && count <= Math.min(path.length, MAX_SEGMENTS); count++)
      name = getCandidate(count)
    while (this.#used.has(name)) {
      const number = (this.#lastNumbers.get(shortest) ?? 1) + 1
      this.#lastNumbers.set(shortest, number)
      name = `${shortest}${number}`
    }
    this.#used.add(name)
    return name
  }
}

function toCamelCase([first = '', ...rest]: readonly string[]): string {
  return (first.toLowerCase() + rest.join('')).replace(/^(?![a-z])/, 'field')
}
