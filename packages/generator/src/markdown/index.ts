// Renders GitHub-flavoured Markdown for the API reference, the diff report and a package's README. User input must pass
// through `escapeMarkdown`, `renderCodeSpan`, `renderDescription` or `renderCellDescription` to render literally.
export { joinMarkdownBlocks, renderCodeBlock, renderMarkdownTable } from './blocks.ts'
export { joinCellParagraphs, renderCellDescription, renderDescription } from './description.ts'
export { escapeMarkdown, renderCodeSpan, renderLink } from './inline.ts'
