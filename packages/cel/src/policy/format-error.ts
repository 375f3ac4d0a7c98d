import type { CompileError } from '../syntax/ast.ts'

/** cel-go omits a longer line from the message. */
const MAX_SNIPPET_LENGTH = 16_384

/** Formats `error` as cel-go does: its line and column, its message, and the line of `source` with a caret below it. */
export function formatCompileError({ message, offset }: CompileError, source: string): string {
  // A literal such as `Object{a: 1}` is a function named `Object{a}`.
  const text = message.replace(/^(undeclared reference to '[^{']*)[^']*'$/, "$1' (in container '')")
  if (offset === undefined) return `ERROR: <input>:-1:0: ${text}`
  const precedingLines = source.slice(0, offset).split('\n')
  const prefix = [...(precedingLines.at(-1) as string)]
  const heading = `ERROR: <input>:${precedingLines.length}:${prefix.length + 1}: ${text}`
  const line = (source.split('\n')[precedingLines.length - 1] as string).replaceAll('\t', ' ')
  if (line.length > MAX_SNIPPET_LENGTH) return heading
  // Server quirk: every character beyond ASCII counts as full-width.
  const dots = prefix.map((character) => (character > '\x7f' ? '．' : '.')).join('')
  return `${heading}\n | ${line}\n | ${dots}${source.charAt(offset) > '\x7f' ? '＾' : '^'}`
}
