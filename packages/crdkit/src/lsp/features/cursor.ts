// The position of the cursor in the structure of a document. A parser rejects a half-typed document, and a tolerant one
// takes seconds for a large file, so `block-cursor.ts` and `flow-cursor.ts` read only the keys of the collections that
// enclose the cursor. They decide no diagnostic.

/** A scalar on one line. It is empty where nothing has been typed yet. */
export interface Token {
  readonly start: number
  readonly end: number
  /** Without its quotes. */
  readonly text: string
  /** Its opening quote, or an empty string. */
  readonly quote: string
}

export interface MapEntry {
  readonly key: Token
  /** Of a collection, it is empty or only its first part. */
  readonly value: Token
}

/** A map that encloses the cursor. */
export interface MapParent {
  /** The key of the entry that has the cursor. */
  readonly key: string
  /** By key. It lacks the entry whose key has the cursor. */
  readonly entries: Map<string, MapEntry>
}

export type Parent = MapParent | 'list'

export interface Cursor {
  /** Outermost first. Unless `role` is `value`, the last is the map that `token` is, or may become, a key of. */
  readonly parents: readonly Parent[]
  /** `word`: a token without a colon, which in block style may be either a new key or a value. */
  readonly role: 'key' | 'word' | 'value'
  readonly token: Token
  readonly isFlow: boolean
}

export function createToken(start: number, raw = ''): Token {
  const quote = /^["']/.exec(raw)?.[0] ?? ''
  const text = quote ? raw.slice(1, raw.length > 1 && raw.endsWith(quote) ? -1 : undefined) : raw
  return { start, end: start + raw.length, text, quote }
}
