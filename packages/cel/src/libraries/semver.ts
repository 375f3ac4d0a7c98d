// Upstream: apiserver's pkg/cel/library/semverlib.go.
import { quoteGoString } from '@crdkit/runtime/internal'
import { SCAN } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import { toInt } from '../values/numbers.ts'
import { Opaque, type OpaqueType } from '../values/opaque.ts'
import { CelError, comparePrimitives, type Result } from '../values/value.ts'

/** `semver`, `isSemver`, and the methods of a version. */
export const semverLibrary: Library = { name: 'semver', define }

/** Build metadata is omitted, because nothing can observe it. */
interface Version {
  /** Major, minor and patch. */
  readonly numbers: readonly bigint[]
  readonly prerelease: readonly (string | bigint)[]
}

type Semver = Opaque<Version>

const SEMVER_TYPE: OpaqueType<Version> = {
  name: 'kubernetes.Semver',
  goType: 'semver.Version',
  format: ({ numbers, prerelease }) => numbers.join('.') + (prerelease.length > 0 ? `-${prerelease.join('.')}` : ''),
}

function define(): LibraryDefinition {
  const isSemver = (text: string, normalize?: boolean): boolean => !(toSemver(text, normalize) instanceof CelError)
  // Server quirk: a number beyond the largest int turns negative.
  const createGetter = (index: number) => (version: Semver) =>
    toInt(BigInt.asIntN(64, version.data.numbers[index] ?? 0n))
  const functions: Declarations = {
    'semver(string): kubernetes.Semver': { run: toSemver, cost: SCAN },
    'semver(string, bool): kubernetes.Semver': { run: toSemver, cost: SCAN },
    'isSemver(string): bool': { run: isSemver, cost: SCAN },
    'isSemver(string, bool): bool': { run: isSemver, cost: SCAN },
    '(kubernetes.Semver).major(): int': createGetter(0),
    '(kubernetes.Semver).minor(): int': createGetter(1),
    '(kubernetes.Semver).patch(): int': createGetter(2),
    '(kubernetes.Semver).compareTo(kubernetes.Semver): int': compare,
    '(kubernetes.Semver).isLessThan(kubernetes.Semver): bool': (left: Semver, right: Semver) =>
      compare(left, right) < 0,
    '(kubernetes.Semver).isGreaterThan(kubernetes.Semver): bool': (left: Semver, right: Semver) =>
      compare(left, right) > 0,
  }
  return { since: '1.34', functions }
}

function toSemver(text: string, normalize = false): Result {
  const full = normalize ? normalizeVersion(text) : text
  if (full instanceof CelError) return full
  const version = parseVersion(full)
  return typeof version === 'string' ? new CelError(version) : new Opaque(SEMVER_TYPE, version)
}

/** Splits `text` into major, minor and the remainder. */
function splitVersion(text: string): string[] {
  const parts = text.split('.')
  return parts.length <= 3 ? parts : [...parts.slice(0, 2), parts.slice(2).join('.')]
}

/** Removes a leading `v` and leading zeros from `text`, and adds zeros for missing parts. */
function normalizeVersion(text: string): string | CelError {
  const parts = splitVersion(text.replace(/^v/, '')).map((part) =>
    part.length > 1 ? part.replace(/^0+/, '').replace(/^(?!\d)/, '0') : part,
  )
  if (parts.length < 3 && /[+-]/.test(parts.at(-1) ?? '')) {
    return new CelError('short version cannot contain PreRelease/Build meta data')
  }
  return [...parts, '0', '0'].slice(0, 3).join('.')
}

/** Parses `text`. Returns the server's error message if it is invalid. */
function parseVersion(text: string): Version | string {
  if (text === '') return 'Version string empty'
  const [major = '', minor = '', rest] = splitVersion(text)
  if (rest === undefined) return 'No Major.Minor.Patch elements found'
  const [, patch = '', prereleaseText, buildText] = /^([^+-]*)(?:-([^+]*))?(?:\+(.*))?$/s.exec(rest) ?? []
  const prerelease = prereleaseText?.split('.') ?? []
  const errors = [
    validateNumber(major, 'Major'),
    validateNumber(minor, 'Minor'),
    validateNumber(patch, 'Patch'),
    ...prerelease.map(validatePrerelease),
    ...(buildText?.split('.') ?? []).map((part) => validateIdentifier(part, 'Build meta data')),
  ]
  return (
    errors.find((error) => error !== undefined) ?? {
      numbers: [major, minor, patch].map(BigInt),
      prerelease: prerelease.map((part) => (/^\d+$/.test(part) ? BigInt(part) : part)),
    }
  )
}

function validateNumber(text: string, name: string): string | undefined {
  if (/\D/.test(text)) return `Invalid character(s) found in ${name.toLowerCase()} number ${quoteGoString(text)}`
  return validateDigits(text, `${name} number`)
}

function validateDigits(digits: string, name: string): string | undefined {
  if (/^0./.test(digits)) return `${name} must not contain leading zeroes ${quoteGoString(digits)}`
  if (digits === '') return 'strconv.ParseUint: parsing "": invalid syntax'
  return digits.length > 20 || BigInt(digits) >> 64n
    ? `strconv.ParseUint: parsing "${digits}": value out of range`
    : undefined
}

function validatePrerelease(text: string): string | undefined {
  return /^\d+$/.test(text)
    ? validateDigits(text, 'Numeric PreRelease version')
    : validateIdentifier(text, 'Prerelease')
}

function validateIdentifier(text: string, name: string): string | undefined {
  if (text === '') return `${name} is empty`
  return /[^a-zA-Z\d-]/.test(text)
    ? `Invalid character(s) found in ${name.toLowerCase()} ${quoteGoString(text)}`
    : undefined
}

function compare({ data: left }: Semver, { data: right }: Semver): number {
  // A release comes after its prereleases.
  const byRelease = comparePrimitives(left.prerelease.length === 0, right.prerelease.length === 0)
  return compareParts(left.numbers, right.numbers) || byRelease || compareParts(left.prerelease, right.prerelease)
}

/** Compares identifiers from left to right. Numeric identifiers sort before alphanumeric ones. */
function compareParts(left: Version['prerelease'], right: Version['prerelease']): number {
  for (const [index, part] of left.entries()) {
    const other = right[index]
    const result =
      other === undefined ? 1 : comparePrimitives(typeof part, typeof other) || comparePrimitives(part, other)
    if (result) return result
  }
  return comparePrimitives(left.length, right.length)
}
