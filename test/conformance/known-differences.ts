import type { DifferenceKind } from './compare.ts'

interface KnownDifference {
  readonly file: string
  readonly category: DifferenceKind
  readonly reason: string
  /** A suite's or a text's name, or `suite / request`. */
  readonly cases: readonly string[]
}

/** Every recorded case on which crdkit's result differs. The test fails on a missing or obsolete entry. */
export const KNOWN_DIFFERENCES: readonly KnownDifference[] = [
  {
    file: 'cel/rule-validity.jsonl',
    category: 'outcome',
    reason:
      'The server treats a rule that does not compile as one without oldSelf, and so also rejects its optionalOldSelf. crdkit reports only the rule.',
    cases: ['validity: optionalOldSelf compared directly'],
  },
  {
    file: 'yaml.jsonl',
    category: 'stricter',
    reason: 'kubectl silently drops a document here. crdkit rejects the file, so that nothing goes unchecked.',
    cases: ['line ends: lone CR', 'end marker: hides what follows', 'JSON: concatenated after a comment'],
  },
  {
    file: 'yaml.jsonl',
    category: 'stricter',
    reason: "No version of YAML has the escape \\', and js-yaml cannot be configured to accept it.",
    cases: ['strings: escaped single quote'],
  },
  {
    file: 'yaml.jsonl',
    category: 'stricter',
    reason: 'U+2028 ends a line in YAML 1.1 but not for js-yaml, so crdkit rejects it where that would matter.',
    cases: ['strings: raw line separator in plain text'],
  },
]

/** Every case that crdkit and an older server do not both accept or both reject, with the last such version. */
export const KNOWN_ON_OLDER_VERSIONS: readonly { name: string; until: string; reason: string }[] = [
  {
    name: 'branch-with-additional-false',
    until: '1.30',
    reason: 'The server rejects `additionalProperties: false` in a branch. crdkit accepts it, as later servers do.',
  },
  {
    name: "validity: syntax: self.s == '\\ud800'",
    until: '1.32',
    reason: 'The server accepts a lone surrogate in a literal. crdkit rejects it, as later servers do.',
  },
  ...[
    { name: 'format-email / domain literal', until: '1.31' },
    { name: 'format-ipv6 / five-digit group', until: '1.31' },
    { name: 'url-validity / isURL: "http://[nonsense]/"', until: '1.33' },
  ].map((known) => ({ ...known, reason: "Go's parser changed, so it depends on the Go that built the server." })),
]
