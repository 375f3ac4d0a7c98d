// Validators for object names (`nameRule`), and for names inside objects (`format`).
import { maskTrailingDash, validateDns1035Label, validateDns1123Label } from '../../formats/names.ts'
import type { ServerConfig } from '../server-config.ts'

export {
  validateDns1035Label as dns1035Label,
  validateDns1123Label as dns1123Label,
  validateDns1123Subdomain as dns1123Subdomain,
  validateLabelValue as labelValue,
  validateQualifiedName as qualifiedName,
} from '../../formats/names.ts'
export { pathSegmentName, subdomainName } from '../../metadata/check.ts'

/** Validates an object name that must be a DNS-1123 label, such as a Namespace's. */
export function labelName(name: string, isPrefix: boolean): string[] {
  return validateDns1123Label(isPrefix ? maskTrailingDash(name) : name)
}

/** Validates the name of a Service: a DNS label, which starts with a letter unless a feature gate relaxes that. */
export function serviceName(name: string, isPrefix: boolean, server: ServerConfig): string[] {
  if (server.isEnabled('RelaxedServiceNameValidation')) return labelName(name, isPrefix)
  return validateDns1035Label(isPrefix ? maskTrailingDash(name) : name)
}

/** Validates a port name, which must be an IANA service name. */
export function portName(name: string): string[] {
  const violations: [boolean, string][] = [
    [name.length > 15, 'must be no more than 15 characters'],
    [!/^[-a-z\d]+$/.test(name), 'must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)'],
    [!/[a-z]/.test(name), 'must contain at least one letter (a-z)'],
    [name.includes('--'), 'must not contain consecutive hyphens'],
    [name.startsWith('-') || name.endsWith('-'), 'must not begin or end with a hyphen'],
  ]
  return violations.filter(([isFound]) => isFound).map(([, message]) => message)
}
