/** Joins the lines of a rule or a message that its author wrapped. */
export function joinWrappedLines(raw: string): string {
  return raw
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .join(' ')
}
