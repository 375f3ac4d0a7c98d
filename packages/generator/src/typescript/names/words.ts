// Converts keys and titles to the words of a type name. A change to any rule here renames types in users' code.

const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+[a-z]*/g

const SYMBOL_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  $: 'Dollar',
  '*': 'Star',
  '+': 'Plus',
  '-': 'Dash',
  '.': 'Dot',
  '/': 'Slash',
  ':': 'Colon',
  '@': 'At',
  _: 'Underscore',
}

/** The first rule that matches a word makes it singular. */
const SINGULAR_RULES: readonly (readonly [RegExp, string])[] = [
  [/^(Aws|Cors|Dns|Ecs|Eks|Gcs|Https|Ingress|Kms|Kubernetes|Nats|Nfs|Os|Postgres|Qos|Series|Sns|Sqs|Tls)$/, '$1'],
  [/^(Api|Cpu|Gpu|Uri)s$/, '$1'],
  [/^(Alias|Bus|Prometheus|Status)(es)?$/, '$1'],
  [/^(Cache|Cookie)s$/, '$1'],
  [/^Children$/, 'Child'],
  [/^Indices$/, 'Index'],
  [/(.[^aeiou])ies$/, '$1y'],
  [/(ss|x|ch|sh)es$/, '$1'],
  [/(.[^siu\d])s$/, '$1'],
]

/**
 * Splits `text` into capitalized words, without accents: `tlsConfig`, `tls-config` and `tls config` give `Tls`,
 * `Config`.
 */
export function splitWords(text: string): string[] {
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize('NFD').replace(/\p{M}/gu, '')
  return plain.match(WORD)?.map(capitalize) ?? []
}

/** Returns `words` with the last word in singular form, to name one element of a list or map. */
export function singularize(words: readonly string[]): string[] {
  const last = words.at(-1) ?? ''
  const rule = SINGULAR_RULES.find(([pattern]) => pattern.test(last))
  return rule ? words.with(-1, last.replace(...rule)) : [...words]
}

/**
 * Concatenates `first` and `second` without repeating their overlap: `Backup Policy` and `Policy Ref` give `Backup
 * Policy Ref`.
 */
export function joinWords(first: readonly string[], second: readonly string[]): string[] {
  for (let overlap = Math.min(first.length, second.length); overlap > 0; overlap--) {
    const tail = first.slice(-overlap).join('').toLowerCase()
    if (tail === second.slice(0, overlap).join('').toLowerCase()) return [...first, ...second.slice(overlap)]
  }
  return [...first, ...second]
}

/**
 * Encodes the punctuation and initial case of `key` as words, to distinguish similar keys: `a_b` gives `AUnderscoreB`.
 */
export function encodeKeyAsWords(key: string): string {
  const parts = key.match(/[A-Za-z\d]+|./gsu) ?? ['Empty']
  const encoded = parts.map((part) => (/^[A-Za-z\d]/.test(part) ? capitalize(part) : getSymbolName(part))).join('')
  return /^[A-Z]/.test(key) ? `Upper${encoded}` : encoded
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1)
}

function getSymbolName(symbol: string): string {
  return SYMBOL_NAMES[symbol] ?? `U${symbol.codePointAt(0)?.toString(16).padStart(4, '0')}`
}
