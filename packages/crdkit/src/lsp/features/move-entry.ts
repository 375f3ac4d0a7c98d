import type { TextEdit } from 'vscode-languageserver'
import type { TextDocument } from 'vscode-languageserver-textdocument'
import type { Token } from './cursor.ts'
import { findCursor } from './find-cursor.ts'
import { getRange } from './target.ts'

const DEFAULT_INDENTATION = 2

/** Returns the edits that move the entry of `key` to the end of its sibling `parentKey`. None unless both are blocks. */
export function moveEntry(document: TextDocument, key: Token, parentKey: string): TextEdit[] {
  const text = document.getText()
  const cursor = findCursor(text, key.start)
  const map = cursor?.parents.at(-1)
  const parent = typeof map === 'object' ? map.entries.get(parentKey) : undefined
  const column = document.positionAt(key.start).character
  const start = key.start - column
  // The first key of a list item shares its line with the dash.
  if (!parent || cursor?.isFlow || parent.value.text !== '' || text.slice(start, key.start).trim() !== '') return []

  const end = findEntryEnd(text, key.start, column)
  const parentEnd = findEntryEnd(text, parent.key.start, column)
  const childColumn = /\n( *)[^\s#]/.exec(text.slice(parent.key.start, parentEnd))?.[1]?.length
  const indentation = ' '.repeat(childColumn === undefined ? DEFAULT_INDENTATION : childColumn - column)
  const lines = text.slice(start, end).replace(/^(?=.)/gm, indentation)
  const newText = (text[parentEnd - 1] === '\n' ? '' : '\n') + lines + (lines.endsWith('\n') ? '' : '\n')
  return [
    { range: getRange(document, { start: parentEnd, end: parentEnd }), newText },
    { range: getRange(document, { start, end }), newText: '' },
  ]
}

/** Returns the offset after the last line of the entry whose key starts at `keyStart`, in `column`. */
function findEntryEnd(text: string, keyStart: number, column: number): number {
  const valueLine = String.raw` {${column}}(?: +\S|-(?!\S)).*`
  const entry = new RegExp(String.raw`.*(?:(?:\r?\n *(?:#.*)?)*?\r?\n${valueLine})*(?:\r?\n)?`, 'y')
  entry.lastIndex = keyStart
  return keyStart + (entry.exec(text)?.[0].length ?? 0)
}
