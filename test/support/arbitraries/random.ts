import * as fc from 'fast-check'

/** Random choices that fast-check seeds and shrinks. Shrinking leads to `false`, zero and the first option. */
export interface RandomSource {
  /** Returns an integer from `min` to `max`, inclusive. */
  pickInteger(min: number, max: number): number
  /** Returns true with the given `probability`. */
  pickBoolean(probability: number): boolean
  pick<const T>(options: readonly T[]): T
  /** Returns from `min` to `max` distinct items of `options`. */
  pickSubset<T>(options: readonly T[], min: number, max: number): T[]
  /** Returns an array of `min` to `max` generated items. */
  generateArray<T>(min: number, max: number, generateValue: () => T): T[]
}

const perMille = (): fc.Arbitrary<number> => fc.noBias(fc.nat(999))

/** Creates an arbitrary from imperative code, which suits values whose later choices depend on earlier ones. */
export function createArbitrary<T>(generateValue: (random: RandomSource) => T): fc.Arbitrary<T> {
  return fc.gen().map((generate) => generateValue(createRandomSource(() => generate(perMille))))
}

/** `next` must return an integer from 0 to 999. */
export function createRandomSource(next: () => number): RandomSource {
  const random: RandomSource = {
    pickInteger: (min, max) => min + Math.floor((next() * (max - min + 1)) / 1000),
    pickBoolean: (probability) => next() >= 1000 * (1 - probability),
    pick: (options) => options[random.pickInteger(0, options.length - 1)]!,
    pickSubset(options, min, max) {
      const remaining = [...options]
      const maxCount = Math.min(max, remaining.length)
      return random.generateArray(
        Math.min(min, maxCount),
        maxCount,
        () => remaining.splice(random.pickInteger(0, remaining.length - 1), 1)[0]!,
      )
    },
    generateArray: (min, max, generateItem) => Array.from({ length: random.pickInteger(min, max) }, generateItem),
  }
  return random
}
