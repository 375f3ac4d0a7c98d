const NANOS_PER_UNIT: { readonly [unit: string]: number } = {
  ns: 1,
  us: 1e3,
  µs: 1e3,
  μs: 1e3,
  ms: 1e6,
  s: 1e9,
  m: 60e9,
  h: 3600e9,
}

const TERM = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|[uµμ]s|ms|[smh])/y

/** Reads a duration such as `-1h30.5m` into nanoseconds, as Go's `time.ParseDuration` does. */
export function parseGoDuration(text: string): bigint | undefined {
  if (/^[+-]?0$/.test(text)) return 0n
  let total = 0n
  TERM.lastIndex = /^[+-]/.test(text) ? 1 : 0
  do {
    const [, whole = '', digits = '', unit] = TERM.exec(text) ?? []
    if (unit === undefined) return undefined
    const nanos = NANOS_PER_UNIT[unit] as number
    // Go keeps the digits that fit an int64 and scales them in floating point, which decides the last nanosecond.
    const fraction = digits.slice(0, BigInt(digits.slice(0, 19)) >> 63n ? 18 : 19)
    total += BigInt(whole) * BigInt(nanos) + BigInt(Math.trunc(Number(fraction) * (nanos / 10 ** fraction.length)))
  } while (TERM.lastIndex < text.length)
  const signed = text.startsWith('-') ? -total : total
  return BigInt.asIntN(64, signed) === signed ? signed : undefined
}
