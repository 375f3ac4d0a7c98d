// Finds the cursor in YAML or JSON. A large List would be scanned whole for its own `kind`, so the text near the cursor
// is tried first. That is enough for an item with `apiVersion` and `kind`, whose schema depends on nothing outside it.
import { findBlockCursor, findLineStart } from './block-cursor.ts'
import type { Cursor } from './cursor.ts'
import { findFlowCursor } from './flow-cursor.ts'

/** In characters, on each side of the cursor. */
const WINDOW_RADIUS = 100_000

/** Returns undefined if `offset` is in a comment, in a scalar of several lines or between two tokens. */
export function findCursor(text: string, offset: number, windowRadius: number = WINDOW_RADIUS): Cursor | undefined {
  if (text.length > 10 * windowRadius) {
    const start = findLineStart(text, Math.max(offset - windowRadius, 0))
    const cursor = findCursorInRange(text, start, Math.min(offset + windowRadius, text.length), offset)
    const itemCursor = cursor && toItemCursor(cursor)
    if (itemCursor) return itemCursor
  }
  return findCursorInRange(text, 0, text.length, offset)
}

function findCursorInRange(text: string, start: number, end: number, offset: number): Cursor | undefined {
  // JSON has no significant indentation, and a file may be a stream of objects.
  const jsonCursor = /^\s*\{(?!\{)/.test(text) ? findFlowCursor(text, start, end, offset) : undefined
  return jsonCursor ?? findBlockCursor(text, start, end, offset)
}

/** Returns `cursor` within its outermost object other than a List, if that object has `apiVersion` and `kind`. */
function toItemCursor(cursor: Cursor): Cursor | undefined {
  const { parents } = cursor
  const index = parents.findIndex(
    (parent, position) => parent !== 'list' && !(parent.key === 'items' && parents[position + 1] === 'list'),
  )
  const item = parents[index]
  const hasHeader = typeof item === 'object' && item.entries.has('apiVersion') && item.entries.has('kind')
  return hasHeader ? { ...cursor, parents: parents.slice(index) } : undefined
}
