// Removes the schemas from a CRD, which are nearly all of its text. The rest is enough to identify the kind it defines.
//
// A schema is delimited by its indentation, as any YAML block is. Where that is insufficient, as with an alias to an
// anchor inside the schema, the rest does not parse, and the caller reads the full text.

const SPACE = 0x20
const SCHEMA_KEY = /\n( +)openAPIV3Schema:(?=\r?\n)/g

/** Returns the YAML document `text` with `{}` for each `openAPIV3Schema` in block style. */
export function stripSchemas(text: string): string {
  let stripped = ''
  let offset = 0
  SCHEMA_KEY.lastIndex = 0
  for (let key = SCHEMA_KEY.exec(text); key; key = SCHEMA_KEY.exec(text)) {
    stripped += `${text.slice(offset, SCHEMA_KEY.lastIndex)} {}`
    offset = findBlockEnd(text, SCHEMA_KEY.lastIndex, key[1]?.length ?? 0)
    SCHEMA_KEY.lastIndex = offset
  }
  return stripped + text.slice(offset)
}

/** Returns the offset of the first line break from `offset` that precedes a line with content and at most `indentation` spaces. */
function findBlockEnd(text: string, offset: number, indentation: number): number {
  const blockEnd = new RegExp(`\\n {0,${indentation}}[^ #\\r\\n]`, 'y')
  // A search with the pattern alone takes three times as long.
  for (let index = text.indexOf('\n', offset); index >= 0; index = text.indexOf('\n', index + 1)) {
    let column = 0
    while (column <= indentation && text.charCodeAt(index + 1 + column) === SPACE) column++
    if (column > indentation) continue
    blockEnd.lastIndex = index
    if (blockEnd.test(text)) return index
  }
  return text.length
}
