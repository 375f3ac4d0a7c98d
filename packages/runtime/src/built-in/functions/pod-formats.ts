// The formats of strings in a pod.
import { validateDns1123Subdomain, validateQualifiedName } from '../../formats/names.ts'
import { getUtf8Length, toGoLowerCase } from '../../go/text.ts'
import { subdomainName } from '../../metadata/check.ts'
import { checkCondition } from '../check-condition.ts'

/** Validates that `path` has no `..` segment. */
export function pathWithoutBacksteps(path: string): string[] {
  return checkCondition(!path.split('/').includes('..'), "may not have '..' as a path segment")
}

/** Validates that `path` is relative and cannot leave its base directory. */
export function relativePath(path: string): string[] {
  return [...checkCondition(!path.startsWith('/'), 'must be a relative path'), ...pathWithoutBacksteps(path)]
}

/** Validates the path of a file that the kubelet writes into a volume. Names such as `..data` are reserved. */
export function volumeFilePath(path: string): string[] {
  return path.startsWith('..') ? ["may not start with '..'"] : relativePath(path)
}

/** Validates the name of an environment variable. */
export function environmentVariableName(name: string): string[] {
  return checkCondition(/^[ -<>-~]+$/.test(name), "must consist of printable ASCII characters other than '='")
}

/** Validates the name of an environment variable without the feature gate RelaxedEnvironmentVariableValidation. */
export function strictEnvironmentVariableName(name: string): string[] {
  const isValid = /^[a-z_.-][\w.-]*$/i.test(name) && name !== '.' && !name.startsWith('..')
  return checkCondition(
    isValid,
    "must consist of letters, digits, '_', '-' and '.', and may not start with a digit or '..'",
  )
}

/** Server quirk: `envFrom` validates the name of a ConfigMap or Secret as a prefix, which may end with a dash. */
export function subdomainPrefix(name: string): string[] {
  return subdomainName(name, true)
}

/** Validates the key in a downward API path such as `metadata.labels['app']`, if it has one. */
export function fieldPathKey(path: string): string[] {
  const [, map, key] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(path) ?? []
  return key === undefined ? [] : validateQualifiedName(map === 'labels' ? key : toGoLowerCase(key))
}

/** Validates the name of an HTTP header in a probe. */
export function httpHeaderName(name: string): string[] {
  return checkCondition(/^[-a-z\d]+$/i.test(name), "the name of a header must consist of letters, digits and '-'")
}

/** Validates a DNS search domain. It may end with a dot, and its labels may contain underscores. */
export function searchDomain(domain: string): string[] {
  if (domain === '.') return []
  const name = domain.replace(/\.$/, '')
  const isValid = name.length <= 253 && name.split('.').every((label) => /^_?[a-z\d][a-z\d_-]*$(?<![_-])/.test(label))
  return checkCondition(isValid, 'must be a domain name in lower case, such as example.com')
}

/** Validates a sysctl name, whose separator is `.` or `/`. */
export function sysctlName(name: string): string[] {
  const isValid = name.length <= 253 && name.split(/[./]/).every((part) => /^[a-z\d][a-z\d_-]*$(?<![_-])/.test(part))
  return checkCondition(
    isValid,
    'must be a name such as net.core.somaxconn, in lower case and of at most 253 characters',
  )
}

/** Validates `user`, or `DOMAIN\user` with a NetBIOS or DNS domain. */
export function windowsUserName(text: string): string[] {
  const slash = text.indexOf('\\')
  const domain = text.slice(0, Math.max(slash, 0))
  const user = text.slice(slash + 1)
  const isNetBios = /^(?!\.)[^/:*?"<>|]{1,15}$/u.test(domain)
  const isDns =
    validateDns1123Subdomain(domain.toLowerCase()).length === 0 || (domain.length > 253 && domain.length < 256)
  return [
    ...checkCondition(!/[^ -~\u0080-\uffff]/.test(text), 'may not have control characters'),
    ...checkCondition(slash < 0 || isNetBios || isDns, 'the domain must be a NetBIOS or a DNS name'),
    ...checkCondition(
      /[^. ]/.test(user) && getUtf8Length(user) <= 104,
      'the user must have a name of at most 104 characters',
    ),
    ...checkCondition(!/["/\\:;|=,+*?<>@[\]]/.test(user), 'the user may not have any of these: "/\\:;|=,+*?<>@[]'),
  ]
}
