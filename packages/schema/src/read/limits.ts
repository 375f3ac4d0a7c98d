const MIB = 2 ** 20

/** The maximum size of an input file. */
export const MAX_FILE_BYTES: number = 256 * MIB

/** The maximum nesting depth of maps and lists. */
export const MAX_NESTING = 500

/** The cost of each value toward {@link getExpansionLimit}, in addition to the length of its key and its text. */
export const COST_PER_VALUE = 4

/** The maximum JSON size of one unit of cost: an escape has 6 bytes, and a number with its punctuation 29. */
export const MAX_BYTES_PER_COST = 8

/** Returns the maximum cost of a text of `length` with its aliases expanded. No text without aliases reaches it. */
export function getExpansionLimit(length: number): number {
  return 16 * MIB + COST_PER_VALUE * length
}
