// js-yaml reports most syntax errors as bad indentation, at the offset where it stopped. These hints name common
// causes.

const HINTS_BY_REASON: readonly (readonly [start: string, hint: string])[] = [
  ['unknown escape sequence', 'Between double quotes a backslash starts an escape. Double it, or use single quotes.'],
  ['directives end mark', 'kubectl splits a file at each "---" before it parses, so remove directives such as %YAML.'],
  ['unidentified alias', 'An alias needs an anchor earlier in the same document. If this is text, put it in quotes.'],
]

/** Matched against the last few lines, because the parser often detects an error only on the next line. */
const HINTS_BY_TEXT: readonly (readonly [pattern: RegExp, hint: string])[] = [
  [/[\u2028\u2029]/, 'There is an invisible line separator (U+2028 or U+2029) here or just above. Remove it.'],
  [/(^ *|[:-])\u00a0/m, 'There is a no-break space (U+00A0) here or just above. Use an ordinary space.'],
  [/^```/m, 'Remove the lines of the Markdown code fence (```).'],
  [/^(<{7}|={7}|>{7})/m, 'The file has an unresolved merge conflict.'],
  [/(^|[,{[]) *\/[/*]/m, 'kubectl reads neither // nor /* comments, and JSON has none. Remove the comment.'],
  [/^\s*<(!doctype|html|\?xml)/im, 'This looks like a web page. If it was downloaded, use the URL of the raw file.'],
  [/[@%`]$|: [^\n:]*:$/, 'Text that contains ": ", or starts with @, % or `, needs quotes.'],
]

const CONTEXT_LINE_COUNT = 3
const MAX_CONTEXT_LENGTH = 500

/** Returns a hint for the js-yaml error `reason` at `offset` of `text`, or `undefined` if its cause is unknown. */
export function findSyntaxHint(reason: string, text: string, offset: number): string | undefined {
  const [, hint] = HINTS_BY_REASON.find(([start]) => reason.startsWith(start)) ?? []
  if (hint) return hint
  const before = text.slice(Math.max(offset - MAX_CONTEXT_LENGTH, 0), offset + 1)
  const precedingLines = before.split('\n').slice(-CONTEXT_LINE_COUNT).join('\n')
  const [restOfLine] = text.slice(offset + 1, offset + MAX_CONTEXT_LENGTH).split('\n', 1)
  return HINTS_BY_TEXT.find(
    ([pattern]) => pattern.test(precedingLines) || pattern.test(precedingLines + restOfLine),
  )?.[1]
}
