import { escapeUnicode } from '@crdkit/runtime/internal'

/** Control characters, line separators and bidirectional controls. */
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\p{Bidi_Control}]/gu
/** The delimiters of emphasis, links, code and math, which a backslash escapes. */
const INLINE_SYNTAX = /[\\`*_[\]~$]/g
/**
 * The markers of GitHub's autolinks: `@name`, `a@example.com`, `#12`, `GH-12`, `https://…`, `www.…` and `:emoji:`.
 * GitHub matches most of them in the rendered text, so a backslash does not escape them.
 */
const AUTOLINK_MARK = /@(?=\S)|(?:#|\bGH-)(?=\d)|:(?=\/\/)|www(?=\.)|:(?<![a-z\d]:)(?=[\w+-]{1,50}:)/gi
/** An empty comment splits the rendered text in two, yet is neither shown nor copied. */
const INVISIBLE_BREAK = '<!-- -->'

/** Escapes `raw` so that it renders literally, on one line. */
export function escapeMarkdown(raw: string): string {
  return escapeControlCharacters(raw)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(AUTOLINK_MARK, `$&${INVISIBLE_BREAK}`)
    .replace(INLINE_SYNTAX, '\\$&')
}

/** Renders `raw` as inline code, on one line. */
export function renderCodeSpan(raw: string): string {
  const escaped = escapeControlCharacters(raw)
  // A span cannot be empty or keep spaces at its ends, and renderers disagree on `\|` in one within a table.
  return /^$|^\s|\s$|`|\\\|/.test(escaped) ? `<code>${escapeMarkdown(escaped)}</code>` : `\`${escaped}\``
}

/** Renders a link to `target`. `label` is Markdown. */
export function renderLink(label: string, target: string): string {
  return `[${label}](${target})`
}

/** Replaces the control characters in `raw`, including line breaks, with escapes such as `\u001b`. */
export function escapeControlCharacters(raw: string): string {
  return raw.replace(UNPRINTABLE, escapeUnicode)
}
