// A small pretty-printer. Text from a CRD enters it only through `toLiteral`, `toProse` and the keys of `toObject`.
import { LINE_WIDTH, printDataKey, printLiteral } from '../typescript/print/literals.ts'

/** Source text, a concatenation, a bracketed list that breaks if it is too long, or string literals joined by `+`. */
export type Code = string | readonly Code[] | Block | { readonly literals: readonly string[] }

interface Block {
  readonly brackets: '{}' | '[]'
  readonly members: readonly Code[]
  readonly isExpanded?: boolean
}

export type Entry = readonly [key: string, value: Code]

/** A line, or as many of its words as fit beside the indentation. */
const PROSE_CHUNK = /[^\n]{0,100}\n|[^\n]{1,100}$|[^\n]{1,99} |[^\n ]+[\n ]?| /gu

/** Compilers recurse once for each `+`. */
const MAX_PROSE_CHUNKS = 200

/** The keys whose strings are text for people or CEL, and may be split across lines. */
const PROSE_KEYS: ReadonlySet<string> = new Set(['description', 'message', 'rule', 'messageExpression'])

/** Returns an object literal. An expanded one has one entry on each line. */
export function toObject(entries: readonly Entry[], isExpanded = false): Code {
  const toMember = ([key, value]: Entry): Code =>
    key === value && key !== '__proto__' ? key : [printDataKey(key), ': ', value]
  return { brackets: '{}', members: entries.map(toMember), isExpanded }
}

/** Returns the literal of the JSON `value`. With `splitsProse`, long descriptions and rules span several lines. */
export function toLiteral(value: unknown, splitsProse = false): Code {
  if (typeof value !== 'object' || value === null)
    return value === undefined ? 'undefined' : printLiteral(value as string)
  if (Array.isArray(value)) return { brackets: '[]', members: value.map((item) => toLiteral(item, splitsProse)) }
  const members = Object.entries(value).map(([key, child]): Code => {
    const isProse = splitsProse && PROSE_KEYS.has(key) && typeof child === 'string'
    return [printDataKey(key), ': ', isProse ? toProse(child) : toLiteral(child, splitsProse)]
  })
  return { brackets: '{}', members }
}

/** Returns an expression for `text` with one literal for each line, and long lines wrapped. */
export function toProse(text: string): Code {
  const chunks = text.match(PROSE_CHUNK) ?? []
  return chunks.length < 2 || chunks.length > MAX_PROSE_CHUNKS
    ? printLiteral(text)
    : { literals: chunks.map(printLiteral) }
}

/** Returns a call of `callee`. Arguments that are `undefined` are omitted. */
export function toCall(callee: Code, ...args: (Code | undefined)[]): Code {
  return [
    callee,
    '(',
    args.filter((arg) => arg !== undefined).map((arg, index) => (index === 0 ? arg : [', ', arg])),
    ')',
  ]
}

/** Returns the length of `code` on one line, or Infinity if it needs several. */
export function getFlatWidth(code: Code): number {
  if (typeof code === 'string') return code.length
  if ('literals' in code || ('members' in code && code.isExpanded)) return Infinity
  const sum = (parts: readonly Code[]): number => parts.reduce((width, part) => width + getFlatWidth(part), 0)
  return 'members' in code ? sum(code.members) + 2 * code.members.length + 2 : sum(code)
}

export function printCode(root: Code): string {
  const lines: string[] = []
  let line = ''
  const startLine = (indent: string): void => {
    lines.push(line)
    line = indent
  }
  const print = (code: Code, indent: string): void => {
    if (typeof code === 'string') line += code
    else if ('members' in code) printBlock(code, indent)
    else if ('literals' in code) {
      line = line.trimEnd()
      for (const [index, literal] of code.literals.entries()) {
        if (index > 0) line += ' +'
        startLine(`${indent}  ${literal}`)
      }
    } else for (const part of code) print(part, indent)
  }
  const printBlock = (block: Block, indent: string): void => {
    const { brackets, members } = block
    const isFlat = members.length === 0 || line.length + getFlatWidth(block) + ').optional(),'.length <= LINE_WIDTH
    const padding = isFlat && brackets === '{}' && members.length > 0 ? ' ' : ''
    line += brackets.charAt(0) + padding
    for (const [index, member] of members.entries()) {
      if (!isFlat) startLine(`${indent}  `)
      else if (index > 0) line += ', '
      print(member, `${indent}  `)
      if (!isFlat) line += ','
    }
    if (!isFlat) startLine(indent)
    line += padding + brackets.charAt(1)
  }
  print(root, '')
  return [...lines, line].join('\n')
}
