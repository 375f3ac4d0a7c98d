// Validators for Kubernetes names. Each returns the server's error messages, or an empty array for a valid name.
// The server's are in apimachinery's pkg/util/validation/validation.go and pkg/api/validation/generic.go.

import { getUtf8Length } from '../go/text.ts'
import type { Formats } from '../model/descriptor.ts'
import { serverHas } from '../model/emulated-version.ts'

// The messages quote the server's patterns. The predicates here are equivalent, and never backtrack.
const LABEL_PATTERN = '[a-z0-9]([-a-z0-9]*[a-z0-9])?'
const NAME_PATTERN = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'
const ENDS_RULE = 'and must start and end with an alphanumeric character'
const NAME_RULE = `consist of alphanumeric characters, '-', '_' or '.', ${ENDS_RULE}`

const isLabel = (text: string): boolean => /^[a-z\d][a-z\d-]*$(?<!-)/.test(text)
// Most names are a single label, which needs only one regex test.
const isSubdomain = (text: string): boolean =>
  isLabel(text) || (/^[a-z\d][a-z\d.-]*$/.test(text) && !/\.[.-]|-\.|[.-]$/.test(text))
const isName = (text: string): boolean => /^[a-zA-Z\d][\w.-]*$(?<![_.-])/.test(text)

function formatPatternHint(pattern: string, ...examples: string[]): string {
  return `(e.g. ${examples.map((example) => `'${example}', `).join(' or ')}regex used for validation is '${pattern}')`
}

function validateLength(text: string, limit: number, unit = 'characters'): string[] {
  // A UTF-16 unit takes at most three bytes, so most names need no counting.
  return text.length * 3 > limit && getUtf8Length(text) > limit ? [`must be no more than ${limit} ${unit}`] : []
}

/** Validates a DNS-1123 label, such as a namespace. */
export function validateDns1123Label(text: string): string[] {
  const errors = validateLength(text, 63)
  if (isLabel(text)) return errors
  if (isSubdomain(text)) return [...errors, 'must not contain dots']
  const rule = `must consist of lower case alphanumeric characters or '-', ${ENDS_RULE}`
  return [...errors, `a lowercase RFC 1123 label ${rule} ${formatPatternHint(LABEL_PATTERN, 'my-name', '123-abc')}`]
}

/** Validates a DNS-1123 subdomain, such as an object name. Unlike in DNS, a label has no length limit of its own. */
export function validateDns1123Subdomain(text: string): string[] {
  return validateSubdomain(text, 'characters')
}

function validateSubdomain(text: string, unit: string): string[] {
  const errors = validateLength(text, 253, unit)
  if (isSubdomain(text)) return errors
  const rule = `must consist of lower case alphanumeric characters, '-' or '.', ${ENDS_RULE}`
  const pattern = `${LABEL_PATTERN}(\\.${LABEL_PATTERN})*`
  return [...errors, `a lowercase RFC 1123 subdomain ${rule} ${formatPatternHint(pattern, 'example.com')}`]
}

/** Validates a DNS-1035 label, such as a CRD's plural or version name. */
export function validateDns1035Label(text: string): string[] {
  const errors = validateLength(text, 63)
  if (isLabel(text) && !/^\d/.test(text)) return errors
  const rule =
    "must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character"
  return [
    ...errors,
    `a DNS-1035 label ${rule} ${formatPatternHint('[a-z]([-a-z0-9]*[a-z0-9])?', 'my-name', 'abc-123')}`,
  ]
}

/** Returns the unit that the messages about labels give for a length. */
function getLabelLengthUnit(): string {
  return serverHas('labelKeyMessages') ? 'bytes' : 'characters'
}

function formatNameRule(): string {
  return `must ${NAME_RULE} ${formatPatternHint(NAME_PATTERN, 'MyName', 'my.name', '123-abc')}`
}

/** Validates a name with an optional prefix like `example.com/`, such as a label key. */
export function validateQualifiedName(text: string): string[] {
  const slash = text.indexOf('/')
  const name = text.slice(slash + 1)
  if (name.includes('/')) {
    const subject = serverHas('labelKeyMessages') ? 'a valid label key' : 'a qualified name'
    return [`${subject} ${formatNameRule()} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`]
  }
  const unit = getLabelLengthUnit()
  const prefixErrors =
    slash < 0 ? [] : slash === 0 ? ['must be non-empty'] : validateSubdomain(text.slice(0, slash), unit)
  const nameErrors = name === '' ? ['must be non-empty'] : validateLength(name, 63, unit)
  if (!isName(name)) nameErrors.push(formatNameRule())
  if (prefixErrors.length + nameErrors.length === 0) return nameErrors
  return [...prefixErrors.map((error) => `prefix part ${error}`), ...nameErrors.map((error) => `name part ${error}`)]
}

/** Validates a label value, which may be empty. */
export function validateLabelValue(text: string): string[] {
  const errors = validateLength(text, 63, getLabelLengthUnit())
  if (text === '' || isName(text)) return errors
  const examples = formatPatternHint(`(${NAME_PATTERN})?`, 'MyValue', 'my_value', '12345')
  return [...errors, `a valid label must be an empty string or ${NAME_RULE} ${examples}`]
}

/** Makes a prefix such as `web-` checkable as a name. Server quirk: the character before the dash is masked too. */
export function maskTrailingDash(prefix: string): string {
  return prefix.length > 1 && prefix.endsWith('-') ? `${prefix.slice(0, -2)}a` : prefix
}

/** The formats `k8s-short-name` and `k8s-long-name`, which only newer servers enforce. */
export const NAME_FORMATS: Formats = {
  k8sshortname: (text) => validateDns1123Label(text).length === 0,
  k8slongname: (text) => validateDns1123Subdomain(text).length === 0,
}
