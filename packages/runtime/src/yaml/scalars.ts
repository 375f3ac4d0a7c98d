// kubectl reads YAML 1.1 as Go's yaml.v2 does, which is neither of the standards: `y` is true and `0555` octal,
// yet `1:30` and dates are strings.

/**
 * The value of an unquoted scalar. Floats are distinct from integers because they are formatted differently as keys.
 */
export type PlainScalar =
  | { readonly type: 'null' }
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'int'; readonly value: bigint }
  | { readonly type: 'float'; readonly value: number }

function createWordEntries(words: string, scalar: PlainScalar): [string, PlainScalar][] {
  return words.split(' ').map((word) => [word, scalar])
}

const WORDS = new Map([
  ...createWordEntries(' ~ null Null NULL', { type: 'null' }),
  ...createWordEntries('y Y yes Yes YES on On ON true True TRUE', { type: 'bool', value: true }),
  ...createWordEntries('n N no No NO off Off OFF false False FALSE', { type: 'bool', value: false }),
  ...createWordEntries('.inf .Inf .INF +.inf +.Inf +.INF', { type: 'float', value: Number.POSITIVE_INFINITY }),
  ...createWordEntries('-.inf -.Inf -.INF', { type: 'float', value: Number.NEGATIVE_INFINITY }),
  ...createWordEntries('.nan .NaN .NAN', { type: 'float', value: Number.NaN }),
])
const MAX_WORD_LENGTH = 5

const SMALL_DECIMAL = /^(0|[1-9]\d{0,14})$/
const INTEGER = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|0[0-7]*|[1-9]\d{0,19})$/i
const SIGN_AFTER_BINARY_PREFIX = /^0b([-+])(?=[01]+$)/
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i
/** Only after a leading dot must each underscore stand between digits. */
const FRACTION = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i

export const INT64_END: bigint = 2n ** 63n

/** Parses unquoted `text`. Returns `undefined` for a string, and does so early, as it runs for every key and value. */
export function resolvePlainScalar(text: string): PlainScalar | undefined {
  const word = text.length <= MAX_WORD_LENGTH ? WORDS.get(text) : undefined
  if (word) return word
  const first = text.charAt(0)
  if (first > '9') return undefined
  if (first === '.') return FRACTION.test(text) ? parseYamlFloat(text.replaceAll('_', '')) : undefined
  if (first < '0' && first !== '-' && first !== '+') return undefined
  if (SMALL_DECIMAL.test(text)) return { type: 'int', value: BigInt(text) }
  const digits = text.replaceAll('_', '')
  return parseYamlInteger(digits) ?? parseYamlFloat(digits)
}

function parseYamlInteger(text: string): PlainScalar | undefined {
  const [, sign, digits] = INTEGER.exec(text.replace(SIGN_AFTER_BINARY_PREFIX, '$10b')) ?? []
  if (digits === undefined) return undefined
  const magnitude = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  const value = sign === '-' ? -magnitude : magnitude
  // Without a sign, it may also be a uint64.
  const end = sign ? INT64_END : 2n * INT64_END
  return value >= -INT64_END && value < end ? { type: 'int', value } : undefined
}

function parseYamlFloat(text: string): PlainScalar | undefined {
  const value = FLOAT.test(text) ? Number(text) : Number.NaN
  return Number.isFinite(value) ? { type: 'float', value } : undefined
}

const FLOAT32_DIGITS = 9

/** Formats a float key as kubectl does: the shortest text that gives the same float32, in Go's `%g` form. */
export function formatFloatKey(value: number): string {
  const single = Math.fround(value)
  if (Number.isNaN(single)) return '.nan'
  if (!Number.isFinite(single)) return single > 0 ? '.inf' : '-.inf'
  if (Object.is(single, -0)) return '-0'
  let digits = 1
  while (digits < FLOAT32_DIGITS && Math.fround(Number(single.toPrecision(digits))) !== single) digits++
  const shortest = Number(single.toPrecision(digits))
  const magnitude = Math.abs(shortest)
  if (magnitude === 0 || (magnitude >= 1e-4 && magnitude < 1e6)) return String(shortest)
  return shortest.toExponential().replace(/(?<=e[-+])(?=\d$)/, '0')
}
