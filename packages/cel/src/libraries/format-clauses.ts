// Parses the templates of `'…'.format([…])`, at run time and to type-check a literal template.
// Upstream: cel-go's ext/formatting.go.
import { Bytes } from '../values/bytes.ts'
import { CelError } from '../values/value.ts'

/** One `%` clause. */
export interface Clause {
  readonly verb: string
  readonly precision: number | undefined
}

const TEXT_TYPES =
  'list map int uint double bool string bytes type null_type google.protobuf.Timestamp google.protobuf.Duration'
const HEX_RULE = ['int uint string bytes', 'only integers, byte buffers, and strings can be formatted as hex'] as const

/** For each verb, the types that it accepts and the server's error message for any other. */
const VERBS: Readonly<Record<string, readonly [types: string, message: string]>> = {
  s: [
    TEXT_TYPES,
    'string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations, and timestamps',
  ],
  d: ['int uint', 'decimal clause can only be used on integers'],
  f: ['double', 'fixed-point clause can only be used on doubles'],
  e: ['double', 'scientific clause can only be used on doubles'],
  b: ['int uint bool', 'only integers and bools can be formatted as binary'],
  o: ['int uint', 'octal clause can only be used on integers'],
  x: HEX_RULE,
  X: HEX_RULE,
}

/** Returns an error if `verb` does not accept a value of `type`. */
export function validateClauseType(verb: string, type: string): CelError | undefined {
  const [types = '', message] = VERBS[verb] ?? []
  return types.split(' ').includes(type) ? undefined : new CelError(`${message}, was given ${type}`)
}

/** Expands `template`, which has `count` arguments. Calls `fill` with each clause and the index of its argument. */
export function fillTemplate(
  template: string,
  count: number,
  fill: (clause: Clause, index: number) => string | CelError,
): string | CelError {
  let text = ''
  let index = 0
  for (const [piece, digits, verb] of template.matchAll(/[^%]+|%%|%(?:\.(\d*))?(.?)/gsu)) {
    if (verb === undefined) {
      text += piece === '%%' ? '%' : piece
      continue
    }
    if (index >= count) return new CelError(`index ${index} out of range`)
    if (piece === '%') return new CelError('unexpected end of string')
    const syntaxError = validateClauseSyntax(digits, verb)
    if (syntaxError) return new CelError(`could not parse formatting clause: ${syntaxError}`)
    const filled = fill({ verb, precision: digits === undefined ? undefined : Number(digits) }, index++)
    if (filled instanceof CelError) return new CelError(`error during formatting: ${filled.message}`)
    text += filled
  }
  return text
}

function validateClauseSyntax(digits: string | undefined, verb: string): string | undefined {
  if (verb === '') return 'error while parsing precision: could not find end of precision specifier'
  if (digits === '' || Number(digits) >= 2 ** 63) {
    const reason = `strconv.Atoi: parsing "${digits}": ${digits ? 'value out of range' : 'invalid syntax'}`
    return `error while parsing precision: error while converting precision to integer: ${reason}`
  }
  // Server quirk: the message shows only the first UTF-8 byte of an unknown verb.
  return VERBS[verb] ? undefined : `unrecognized formatting clause "${Bytes.of(verb).latin1.charAt(0)}"`
}
