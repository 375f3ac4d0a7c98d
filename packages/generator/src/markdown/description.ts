// Renders schema descriptions: hard-wrapped plain text, with lists and examples whose line breaks must be preserved.
import { renderCodeBlock } from './blocks.ts'
import { escapeControlCharacters, escapeMarkdown } from './inline.ts'

/** A fenced example, without its fences. */
interface FencedExample {
  readonly language: string
  readonly lines: readonly string[]
}

/** A block of a description: a paragraph as one line of Markdown, or a fenced example. */
type MarkdownBlock = string | FencedExample

const OPENING_FENCE = /^(?<indent>\s*)(?<fence>`{3,}(?!`)|~{3,}(?!~))(?<info>[^`]*)$/
/** The language tags that are preserved. GitHub renders some others, such as `mermaid`, as a diagram. */
const HIGHLIGHTED_LANGUAGE = /^(ya?ml|json)$/
/** Matches the marker of a heading, list item or thematic break at the start of a line. */
const BLOCK_SYNTAX = /^[#+=-]|[.)](?<=^\d{1,9}.)/
/** Matches an indented line or a list item, which does not continue the previous line. */
const NON_CONTINUATION_LINE = /^(?:\s|[-*+•] |\d+[.)] )/
/** A single space is not indentation: older versions of controller-gen insert one before each paragraph. */
const INDENTATION = /^(?:\t| [ \t])[ \t]*/

/**
 * Renders the description `raw` as Markdown blocks. Wrapped lines are joined; lists and examples keep their line
 * breaks.
 */
export function renderDescription(raw: string): string[] {
  return parseDescription(raw).map((block) =>
    typeof block === 'string'
      ? block
      : renderCodeBlock(block.language, block.lines.map(escapeControlCharacters).join('\n')),
  )
}

/** Renders the description `raw` for a table cell, which is one line and so cannot contain a fenced block. */
export function renderCellDescription(raw: string): string {
  return joinCellParagraphs(
    parseDescription(raw).map((block) =>
      typeof block === 'string' ? block : `<pre>${block.lines.map(escapeMarkdown).join('<br>')}</pre>`,
    ),
  )
}

/** Joins Markdown `paragraphs` for a table cell. A `<pre>` has margins, so it gets no line breaks. */
export function joinCellParagraphs(paragraphs: readonly string[]): string {
  return paragraphs
    .filter((paragraph) => paragraph !== '')
    .join('<br><br>')
    .replaceAll('<br><br><pre>', '<pre>')
    .replaceAll('</pre><br><br>', '</pre>')
}

/**
 * Splits the description `raw` into paragraphs and fenced examples. An unclosed fence and all later lines are plain
 * text.
 */
function parseDescription(raw: string): MarkdownBlock[] {
  const lines = raw.split(/\r\n|\r|\n/).map((line) => line.trimEnd())
  const blocks: MarkdownBlock[][] = []
  let textStart = 0
  for (let index = 0; index < lines.length; index++) {
    const { indent = '', fence, info = '' } = OPENING_FENCE.exec(lines[index] ?? '')?.groups ?? {}
    if (fence === undefined) continue
    const end = findClosingFence(fence, lines, index + 1)
    if (end === undefined) break
    const example: FencedExample = {
      language: HIGHLIGHTED_LANGUAGE.test(info.trim()) ? info.trim() : '',
      lines: lines.slice(index + 1, end).map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)),
    }
    blocks.push(renderParagraphs(lines.slice(textStart, index)), [example])
    index = end
    textStart = end + 1
  }
  return [...blocks.flat(), ...renderParagraphs(lines.slice(textStart))]
}

/** Returns the index of the first line from `start` that closes `fence`: the same character, and at least as long. */
function findClosingFence(fence: string, lines: readonly string[], start: number): number | undefined {
  for (let index = start; index < lines.length; index++) {
    const line = lines[index]?.trimStart() ?? ''
    if (line.startsWith(fence) && /^(`+|~+)$/.test(line)) return index
  }
  return undefined
}

function renderParagraphs(lines: readonly string[]): string[] {
  return lines
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => joinLines(paragraph.split('\n').filter((line) => line !== '')))
    .filter((paragraph) => paragraph !== '')
    .map((paragraph) => paragraph.replace(BLOCK_SYNTAX, '\\$&'))
}

/** Joins the `lines` of a paragraph. Indentation is preserved, because it marks unfenced examples and nested lists. */
function joinLines(lines: readonly string[]): string {
  const renderedLines = lines.map((line, index) => {
    const indentation = INDENTATION.exec(line)?.[0].replaceAll('\t', '    ') ?? ''
    const escaped = '&nbsp;'.repeat(indentation.length) + escapeMarkdown(line.trimStart())
    if (index === 0) return escaped
    const needsLineBreak = NON_CONTINUATION_LINE.test(line) || INDENTATION.test(lines[index - 1] ?? '')
    return (needsLineBreak ? '<br>' : ' ') + escaped
  })
  return renderedLines.join('')
}
