/** Receives each warning from the server, such as one about a deprecated version. */
export type WarningHandler = (warning: string) => void

const WARNING = /\d{3} \S+ "((?:[^"\\]|\\.)*)"/g
const MAX_PRINTED_WARNINGS = 1000

/** Returns the texts in a `Warning` header such as `299 - "one, two", 299 - "three"`. */
export function parseWarnings(header: string): string[] {
  // Headers arrive with one character for each byte, and the server writes UTF-8.
  const text = new TextDecoder().decode(Uint8Array.from(header, (character) => character.charCodeAt(0)))
  return Array.from(text.matchAll(WARNING), ([, quoted = '']) => quoted.replace(/\\(.)/g, '$1'))
}

/** Returns a handler that prints each distinct warning once, since every response repeats a deprecation warning. */
export function createWarningPrinter(): WarningHandler {
  const printed = new Set<string>()
  return (warning) => {
    if (printed.has(warning)) return
    if (printed.size === MAX_PRINTED_WARNINGS) printed.clear()
    printed.add(warning)
    console.warn(`Warning: ${warning.replace(/\p{Cc}/gu, ' ')}`)
  }
}
