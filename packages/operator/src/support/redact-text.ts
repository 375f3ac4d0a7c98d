// Removes field values from the messages of kube-apiserver. It quotes the values that it rejects, and for some errors
// the whole stored object. The rules match text, not error classes, because callers copy a message into their own
// errors.

export const REDACTED = '[redacted]'

/** The start of the value in a field error of apimachinery. */
const FIELD_ERROR = /\b(?:(?:Invalid|Unsupported|Duplicate) value: |: Not found: )/g

/** Schema and CEL validation print the JSON type in place of some values. */
const TYPE_NAME = /^(?:null|"(?:|null|object|array|string|integer|number|boolean)")$/

/** From Kubernetes 1.35 on, a false rule on an object or a list has no value, and its message starts with a word. */
const DETAIL_START = /^[A-Za-z'][^\s"{[(]* /

/**
 * Each rule keeps its first group and redacts the rest of its match. Go's `%v` does not delimit a value, so some rules
 * match to the end of the text.
 */
const RULES = [
  // The diff of an immutable spec: unified since Kubernetes 1.34, and in go-cmp's format before.
  /()(?:@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@|(?<=[ \u00a0]{2})core\.\w+\{)[^\n]*(?:\n[ \t\u00a0+@-][^\n]*)*/g,
  // A type error of server-side apply.
  /(\bexpected [a-z ()]{1,30}, got )&.*/gs,
  // An item of a list of type `set`, in a field path of server-side apply.
  /(\[=)"(?:[^"\\]|\\.)*"/g,
  // A map in an error of strategic merge patch.
  /()\bmap\[(?=[^\]]{0,300}:)(?:.*\]|.*)/gs,
  // The request body, in a decoding error.
  /(Object '\w+' is missing in ).*/gs,
  /(\binvalid map key: |\bcannot unmarshal !!\w+ |\bexpected a list, but received |\bparsing time |\bcannot (?:parse|read) (?=\\*")).*/gs,
  /(\bcannot unmarshal number )[-\d][^ ]*/g,
  /(\binvalid character )'.{1,10}?'/g,
  // A replica count or selector of the wrong type, for the scale subresource.
  /( accessor error: ).*(?= is of the type )/gs,
  // `JSON.parse` quotes its input, which in an operator is often a Secret's value.
  /(\bUnexpected token )'.{1,2}', .*(?= is not valid JSON)/gs,
]

/** Below this length, a value is indistinguishable from the words and numbers of a message. */
const MIN_VALUE_LENGTH = 4

const MAX_REGISTERED_MESSAGES = 256

/** Messages that contain a sensitive value in a form that no rule matches, each with its redacted form. Oldest first. */
const registeredMessages = new Map<string, string>()

/** Returns `text` with every field value that a server message in it quotes replaced by `[redacted]`. */
export function redactText(text: string): string {
  // Longest first, since the message of a `Status` contains those of its causes.
  const found = [...registeredMessages].filter(([message]) => text.includes(message))
  let result = text
  for (const [message, redacted] of found.sort(([a], [b]) => b.length - a.length)) {
    result = result.replaceAll(message, () => redacted)
  }
  return applyRules(result)
}

/** Returns `text` with each of `values` replaced by `[redacted]`, except inside a longer word. */
export function redactValues(text: string, values: Iterable<string>): string {
  const found = [...values].filter((value) => value.length >= MIN_VALUE_LENGTH && text.includes(value))
  const isWordCharacter = (character = ''): boolean => /[\p{L}\d]/u.test(character)
  // Longest first, since one value may contain another.
  return found
    .sort((a, b) => b.length - a.length)
    .reduce(
      (result, value) =>
        result.replaceAll(value, (_, index: number) =>
          isWordCharacter(result[index - 1]) || isWordCharacter(result[index + value.length]) ? value : REDACTED,
        ),
      text,
    )
}

/** Makes `redactText` remove `values` from `message`, in whichever text `message` occurs later. */
export function registerSensitiveMessage(message: string, values: Iterable<string>): void {
  const afterRules = applyRules(message)
  const redacted = redactValues(afterRules, values)
  if (redacted === afterRules) return
  registeredMessages.delete(message)
  registeredMessages.set(message, redacted)
  if (registeredMessages.size > MAX_REGISTERED_MESSAGES) {
    registeredMessages.delete(registeredMessages.keys().next().value as string)
  }
}

function applyRules(text: string): string {
  // Field errors come first: their values are delimited, so the details after them survive the rules that run to the end.
  return RULES.reduce((result, rule) => result.replace(rule, `$1${REDACTED}`), redactFieldErrors(text))
}

function redactFieldErrors(text: string): string {
  let result = ''
  let index = 0
  // The detail of a field error may repeat its value.
  let previousValues: string[] = []
  for (const match of text.matchAll(FIELD_ERROR)) {
    if (match.index < index) continue
    const start = match.index + match[0].length
    const value = text.slice(start, findValueEnd(text, start))
    const isSafe = TYPE_NAME.test(value) || DETAIL_START.test(value)
    result += redactValues(text.slice(index, match.index), previousValues) + match[0] + (isSafe ? value : REDACTED)
    previousValues = isSafe ? [] : [value.replace(/^"|"$/g, '')]
    index = start + value.length
  }
  return result + redactValues(text.slice(index), previousValues)
}

/** Returns the index after the JSON or Go literal at `start`, or `text.length` if the literal is truncated or escaped. */
function findValueEnd(text: string, start: number): number {
  let depth = 0
  let isQuoted = false
  for (let index = start; index < text.length; index++) {
    const character = text[index] as string
    if (character === '\\') {
      if (!isQuoted) break
      index++
    } else if (character === '"') isQuoted = !isQuoted
    else if (isQuoted) continue
    else if ('{[('.includes(character)) depth++
    else if (depth > 0) depth -= Number('}])'.includes(character))
    else if (']\n'.includes(character) || (':,'.includes(character) && text[index + 1] === ' ')) return index
  }
  return text.length
}
