// Go and re2js accept different class names in `\p{…}`. This translates Go's names to those of re2js.

/** Unicode's long names of the general categories, in lower case and without separators. */
const CATEGORIES =
  'letter:L casedletter:LC lowercaseletter:Ll modifierletter:Lm otherletter:Lo titlecaseletter:Lt uppercaseletter:Lu ' +
  'mark:M combiningmark:M spacingmark:Mc enclosingmark:Me nonspacingmark:Mn ' +
  'number:N decimalnumber:Nd digit:Nd letternumber:Nl othernumber:No ' +
  'punctuation:P punct:P connectorpunctuation:Pc dashpunctuation:Pd closepunctuation:Pe finalpunctuation:Pf ' +
  'initialpunctuation:Pi otherpunctuation:Po openpunctuation:Ps ' +
  'symbol:S currencysymbol:Sc modifiersymbol:Sk mathsymbol:Sm othersymbol:So ' +
  'separator:Z lineseparator:Zl paragraphseparator:Zp spaceseparator:Zs ' +
  'other:C control:Cc cntrl:Cc format:Cf unassigned:Cn privateuse:Co surrogate:Cs'

/** Unicode properties that re2js knows and Go does not. */
const NOT_IN_GO =
  /^(emoji.*|(ascii)?hexdigit|alphabetic|dash|extendedpictographic|(lower|upper)case|math|quotationmark|terminalpunctuation|whitespace)$/

/** Quoted text and other escapes are matched too, so that a `\p` inside them is skipped. */
const ESCAPE = /\\Q.*?(?:\\E|$)|(\\[pP])(?:\{(\^?)([\w -]*)\}|([a-z]))|\\./gs

/** Returns `source` with re2js's name for each Unicode class, or else the first class that Go would reject. */
export function resolveClassNames(source: string): string | { unknown: string } {
  let unknown: string | undefined
  const resolved = source.replace(ESCAPE, (text, prefix?: string, negation = '', long?: string, short?: string) => {
    const name = long ?? short
    if (name === undefined) return text
    const key = name.replace(/[ _-]/g, '').toLowerCase()
    if (NOT_IN_GO.test(key)) unknown ??= text
    const category = CATEGORIES.split(' ').find((entry) => entry.startsWith(`${key}:`))
    if (category) return `${prefix}{${negation}${category.slice(key.length + 1)}}`
    // A script of several words, such as Old_Italic, keeps its exact spelling, which most releases of Go accept.
    if (/^[A-Z][a-z]+(_?[A-Z][a-z]*)+$/.test(name)) return text
    return `${prefix}{${negation}${key.charAt(0).toUpperCase()}${key.slice(1)}}`
  })
  return unknown === undefined ? resolved : { unknown }
}
