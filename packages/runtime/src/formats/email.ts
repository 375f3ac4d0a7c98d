// One mailbox of RFC 5322, as Go's `net/mail` reads it. Quoted strings and nested comments are first reduced to one
// character each, which leaves a grammar that a plain pattern decides in linear time.
// The server quirks here are those of kube-openapi's pkg/validation/strfmt/default.go.
import { isPlainIp } from '../go/ip.ts'

const QUOTED = '"'
const EMPTY_QUOTED = '\\'
const COMMENT = '('
const CONTROL = /[^\t -~\x80-\uffff]/

/** Replaces each quoted string and comment in `text` by one character. Returns undefined if `text` is malformed. */
function collapseQuotesAndComments(text: string): string | undefined {
  let reduced = ''
  let depth = 0
  let quoteStart = -1
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index)
    if (depth > 0) {
      if (character === '\\') index++
      else if (character === '(') depth++
      else if (character === ')') depth--
    } else if (quoteStart >= 0) {
      if (character === '\\') index++
      if (CONTROL.test(text.charAt(index))) return undefined
      if (character !== '"') continue
      reduced += index === quoteStart + 1 ? EMPTY_QUOTED : QUOTED
      quoteStart = -1
    } else if (character === '"') quoteStart = index
    else if (character === '\\' || CONTROL.test(character)) return undefined
    else {
      if (character === COMMENT) depth = 1
      reduced += character
    }
  }
  return depth === 0 && quoteStart < 0 ? reduced : undefined
}

/** Words, quoted strings and comments that start with a word, before the `:` of a group or the `<` of an address. */
const DISPLAY_NAME = /^[ \t]*[^ \t()<>[\]:;@,][^)<>[\]:;@,]*(?=[:<])/
const ADDRESS = /^[ \t]*([^ \t@]+)@[ \t]*(?:\[([^\]]*)\]|([^ \t]+))$/

function isDotAtom(text: string): boolean {
  return !/[()<>[\]:;@\\,"]|^\.|\.\.|\.$/.test(text)
}

function isAddress(text: string): boolean {
  const [, local, literal, domain = ''] = ADDRESS.exec(text) ?? []
  if (local === undefined || (local !== QUOTED && !isDotAtom(local))) return false
  return literal === undefined ? isDotAtom(domain) : isPlainIp(literal)
}

function trimTrailingComments(text: string): string {
  let end = text.length
  while (end > 0 && ` \t${COMMENT}`.includes(text.charAt(end - 1))) end--
  return text.slice(0, end)
}

function isMailbox(text: string, mayBeGroup: boolean): boolean {
  const rest = trimTrailingComments(text).replace(DISPLAY_NAME, '')
  if (rest.startsWith(':') && !/^[ \t]*:/.test(text)) {
    return mayBeGroup && rest.endsWith(';') && isMailbox(rest.slice(1, -1), false)
  }
  return isAddress(/^[ \t]*<(.*)>$/s.exec(rest)?.[1] ?? rest)
}

/** `format: email`. Server quirk: a display name, comments and a group of one address pass. */
export function email(text: string): boolean {
  const reduced = collapseQuotesAndComments(text)
  return reduced !== undefined && isMailbox(reduced, true)
}
