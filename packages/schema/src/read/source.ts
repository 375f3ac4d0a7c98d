import type { Path } from '@crdkit/runtime/internal'

export interface Position {
  /** 1-based. */
  readonly line: number
  /** 1-based, in UTF-16 code units. */
  readonly column: number
}

/** A range in a user's file. `line` and `column` are its start. */
export interface Location extends Position {
  readonly file: string
  /** The position after the last character. Every location in YAML or JSON has it. */
  readonly end?: Position
  /** The whole source line, unescaped. Empty if it may contain a Secret's value. */
  readonly lineText: string
}

/** Converts offsets in the text of one document to a location. Without `end`, it covers the token at `start`. */
export type Locator = (start: number, end?: number) => Location

/** A key that occurs more than once in a map. The object has the last value, as in kubectl. */
export interface RepeatedKey {
  readonly path: Path
  readonly location: Location
  /** The location of the first occurrence. */
  readonly first: Location
}

/** One object of a file, or one item of a `List`. */
export interface SourceDocument {
  /** An int64 outside the safe range of `number` is a `bigint`. */
  readonly value: unknown
  readonly file: string
  readonly repeatedKeys?: readonly RepeatedKey[] | undefined
  /** An upper bound of the size of `value` as JSON, so that a small object need not be measured. */
  readonly maxJsonBytes?: number | undefined
  /**
   * Returns the location of the value at `path`, or of its key if `part` is `'key'`. For a missing path, it returns
   * that of the deepest existing ancestor. `index` selects a character of a string value.
   * Positions are computed on the first call, so a file without findings does not incur that cost.
   */
  locate(path: Path, part?: 'key' | 'value', index?: number): Location
}
