// The patterns of a JSON Schema are evaluated by JavaScript in ajv and editors, and by Go in kubeconform. This module
// rewrites a Go pattern in syntax that has the same semantics in both.
import { compilePattern } from '@crdkit/cel/internal'
import { readProgram } from '@crdkit/runtime/internal'

const LAST_CODE_POINT = 0x10ffff

/** The tokens of a valid Go pattern. An `atom` matches one character. */
const TOKEN = new RegExp(
  [
    String.raw`\\Q(?<quoted>.*?)(?:\\E|$)`,
    String.raw`\(\?(?<on>[imsU]*)(?:-(?<off>[imsU]*))?(?<end>[:)])`,
    String.raw`(?<open>\((?:\?P?<\w+>)?)`,
    String.raw`(?<syntax>[)|*+?^$]|\\[AzbB]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})`,
    String.raw`(?<atom>\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]])*\]|\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)|.)`,
  ].join('|'),
  'gsu',
)

/** Atoms that need no rewriting: most literals, `\d`, `\w`, and classes of those without an ambiguous dash. */
const PLAIN_ATOM = /^(?:[^\\[\]{}.]|\\[dDwW$()*+./?[\\\]^{|}]|\[\^?-?(?:\w-\w|\\[dw.]|[\w.:/@+*=, ])+-?\])$/u

/** Matches a rewritten pattern with a class or a literal that may match a code point above U+FFFF. */
const ASTRAL_ATOM = /\[\^|\[\\s\\S\]|[\u{10000}-\u{10ffff}]/u

/** Returns a pattern equivalent to `source` in both Go and JavaScript (`u` flag), or undefined if there is none. */
export function toPortablePattern(source: string): string | undefined {
  // The flags of each open group.
  const flags = ['']
  let result = ''
  for (const { groups = {} } of source.matchAll(TOKEN)) {
    const { quoted, on = '', off = '', end, open, syntax, atom } = groups
    const current = flags.at(-1) ?? ''
    if (quoted !== undefined) {
      for (const character of quoted)
        result += toPortableAtom(`\\x{${character.codePointAt(0)?.toString(16)}}`, current)
    } else if (atom !== undefined) {
      result += toPortableAtom(atom, current)
    } else if (syntax !== undefined) {
      // JavaScript also ends a line at a carriage return. Preventing that needs a lookbehind, which Go lacks.
      if (current.includes('m') && (syntax === '^' || syntax === '$')) return undefined
      if (syntax === ')') flags.pop()
      result += syntax.replace('\\A', '^').replace('\\z', '$')
    } else {
      if (end === ')') flags.pop()
      else result += open ? '(' : '(?:'
      flags.push([...new Set(current + on)].filter((flag) => !off.includes(flag)).join(''))
    }
  }
  if (!isValidJavaScriptPattern(result)) return undefined
  return needsStartAnchor(result) ? `^[\\s\\S]*?(?:${result})` : result
}

/**
 * Returns true if V8 may choose a wrong start index when it searches for `pattern` with the `u` flag. V8 14.6 (Node 26):
 *
 * - starts a pattern that ends in `$` at its maximum length before the end of the input, and counts a class such as `[^a]`
 *   as one UTF-16 code unit, so `/[^a]$/u` does not match "😀";
 * - tries the index inside a surrogate pair, so `/\B/u` matches "a😀b".
 *
 * It does not search if every alternative starts with `^`.
 */
function needsStartAnchor(pattern: string): boolean {
  const operators = new Set<string | undefined>()
  let depth = 0
  let isAlternativeStart = true
  let isAnchored = true
  for (const { groups: { open, end, syntax } = {} } of pattern.matchAll(TOKEN)) {
    if (isAlternativeStart && syntax !== '^') isAnchored = false
    if (open ?? end) depth++
    if (syntax === ')') depth--
    isAlternativeStart = depth === 0 && syntax === '|'
    operators.add(syntax)
  }
  return !isAnchored && (operators.has('\\B') || (operators.has('$') && ASTRAL_ATOM.test(pattern)))
}

/** Compiles `atom` with `flags` as Go does, and returns a literal or class that lists the characters it matches. */
function toPortableAtom(atom: string, flags: string): string {
  if (!flags.includes('i') && PLAIN_ATOM.test(atom) && isValidJavaScriptPattern(atom)) return atom
  const { program } = compilePattern(flags ? `(?${flags})${atom}` : atom)
  const bounds = readProgram(program).find(({ op }) => op === '')?.ranges ?? []
  const ranges = bounds.flatMap((first, index): Range[] => (index % 2 ? [] : [[first, bounds[index + 1] as number]]))
  const [firstRange] = ranges
  if (!firstRange) return '[^\\s\\S]'
  if (ranges.length === 1 && firstRange[0] === firstRange[1]) return printCharacter(firstRange[0], /[$()*+.?[\\\]^{|}]/)
  if (ranges.at(-1)?.[1] !== LAST_CODE_POINT) return `[${printRanges(ranges)}]`
  const complement = printRanges(getComplementRanges(ranges))
  return complement ? `[^${complement}]` : '[\\s\\S]'
}

type Range = readonly [first: number, last: number]

/** Returns the gaps between `ranges`, which must be sorted and end at the last code point. */
function getComplementRanges(ranges: readonly Range[]): Range[] {
  const gaps = ranges.map(([first], index): Range => [(ranges[index - 1]?.[1] ?? -1) + 1, first - 1])
  return gaps.filter(([first, last]) => first <= last)
}

function printRanges(ranges: readonly Range[]): string {
  const printClassCharacter = (character: number): string => printCharacter(character, /[-[\\\]^]/)
  // No input contains a lone surrogate, and Go cannot decode one from a JSON file.
  const isSurrogate = (character: number): boolean => character >= 0xd800 && character <= 0xdfff
  return ranges
    .map(([first, last]): Range => [isSurrogate(first) ? 0xe000 : first, isSurrogate(last) ? 0xd7ff : last])
    .filter(([first, last]) => first <= last)
    .map(([first, last]) =>
      first === last ? printClassCharacter(first) : `${printClassCharacter(first)}-${printClassCharacter(last)}`,
    )
    .join('')
}

function printCharacter(code: number, special: RegExp): string {
  const character = String.fromCodePoint(code)
  if (/\p{Cc}/u.test(character)) return `\\x${code.toString(16).padStart(2, '0')}`
  return special.test(character) ? `\\${character}` : character
}

function isValidJavaScriptPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'))
  } catch {
    return false
  }
}
