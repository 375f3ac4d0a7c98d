/** Renders a table. Each cell must be one line of Markdown. */
export function renderMarkdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const renderTableRow = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [header, header.map(() => '---'), ...rows].map(renderTableRow).join('\n')
}

/** Renders a fenced code block. The fence is longer than any backtick sequence in `raw`, so `raw` cannot close it. */
export function renderCodeBlock(language: string, raw: string): string {
  const maxBacktickCount = (raw.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2)
  const fence = '`'.repeat(maxBacktickCount + 1)
  return `${fence}${language}\n${raw.trimEnd()}\n${fence}`
}

/** Joins Markdown `blocks` into the text of a file. */
export function joinMarkdownBlocks(blocks: readonly string[]): string {
  return `${blocks.join('\n\n')}\n`
}
