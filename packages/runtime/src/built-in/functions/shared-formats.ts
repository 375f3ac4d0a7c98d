// The formats of strings that both pods and other kinds have.
import { validateDns1123Subdomain, validateQualifiedName } from '../../formats/names.ts'
import { isLenientIp } from '../../formats/network.ts'
import { toGoLowerCase } from '../../go/text.ts'
import { isInInt64Range } from '../../json/exact.ts'
import { checkCondition } from '../check-condition.ts'

/** Validates a qualified name case-insensitively, such as an annotation key. */
export function qualifiedNameInAnyCase(name: string): string[] {
  return validateQualifiedName(toGoLowerCase(name))
}

/** Validates that a finalizer has a domain, unless it is one of Kubernetes' own. */
export function finalizerName(name: string): string[] {
  const isValid = name.includes('/') || ['kubernetes', 'orphan', 'foregroundDeletion'].includes(name)
  return checkCondition(isValid, 'must have a domain, as in example.com/cleanup')
}

/** Validates a ConfigMap or Secret key, which must also be a valid file name. */
export function dataKey(key: string): string[] {
  return [
    ...checkCondition(key.length <= 253, 'must be no more than 253 characters'),
    ...checkCondition(/^[\w.-]+$/.test(key), "must consist of letters, digits, '-', '_' and '.'"),
    ...checkCondition(key !== '.' && !key.startsWith('..'), "may not be '.' or start with '..'"),
  ]
}

/** Validates the name of a storage or device driver: a case-insensitive DNS subdomain. */
export function driverName(name: string): string[] {
  return validateDns1123Subdomain(toGoLowerCase(name))
}

/** Validates a domain-prefixed path, such as the controller name `example.com/queue`. */
export function domainPrefixedPath(text: string): string[] {
  const [, domain, path = ''] = /^([^/]+)\/(.+)$/s.exec(text) ?? []
  if (domain === undefined) return ['must be a domain and a path, such as example.com/controller']
  const isPath = /^[\w/.~%!$&'()*+,;=:-]+$/.test(path)
  return [
    ...validateDns1123Subdomain(domain),
    ...checkCondition(isPath, 'may only have the characters of the path of a URL'),
  ]
}

/** Validates an IPv4 or IPv6 address. Server quirk: legacy fields allow leading zeros. */
export function lenientIp(text: string): string[] {
  return checkCondition(isLenientIp(text), 'must be an IP address, such as 192.0.2.1 or 2001:db8::1')
}

/** Validates the name of an iSCSI target or initiator. */
export function iscsiName(name: string): string[] {
  // Server quirk: the well-formed part of an iqn may start anywhere.
  if (name.startsWith('iqn') && name.includes('iqn.', 1)) return []
  const isValid = /^(iqn\.\d{4}-\d\d\.[A-Za-z\d.-]+:[^,;*&$|\t\n\f\r ]+|eui.[A-Za-z\d]{16}|naa.[A-Za-z\d]{32})$/.test(
    name,
  )
  return checkCondition(isValid, 'must be like iqn.2020-01.com.example:disk, or be eui. and 16 digits, or naa. and 32')
}

/** Validates the string form of an int-or-string count, such as `25%`. */
export function percentage(text: string): string[] {
  return checkCondition(/^\d+%$/.test(text), 'must be a number without quotes, or a percentage such as 25%')
}

/** Validates a percentage of at most 100. */
export function percentageOfWhole(text: string): string[] {
  return [...percentage(text), ...checkCondition(!(Number(text.slice(0, -1)) > 100), 'may not be more than 100%')]
}

/** Validates a 64-bit integer in decimal, without leading zeros or a plus sign. */
export function decimalInt64(text: string): string[] {
  const isValid = /^(0|-?[1-9]\d{0,18})$/.test(text) && isInInt64Range(BigInt(text))
  return checkCondition(isValid, 'must be an integer of 64 bits, without leading zeros')
}
