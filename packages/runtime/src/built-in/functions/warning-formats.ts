// Formats that the server recommends and does not require. Each returns the details of its warnings.
import { validateDns1123Label } from '../../formats/names.ts'
import { maskAddress, parseIp } from '../../go/ip.ts'
import { quoteGoString } from '../../go/text.ts'
import { getEmulatedVersion, serverHas } from '../../model/emulated-version.ts'
import type { KubernetesVersion } from '../../model/versions.ts'
import { formatCanonicalIp, readLenientIp, readLenientRange } from '../networks.ts'
import { getQuantityNanos, NANOS_PER_UNIT } from '../resource-list.ts'

const DEPRECATED_NODE_LABELS = new Map<string, [since: KubernetesVersion, detail: string]>([
  ['beta.kubernetes.io/arch', ['1.30', 'deprecated since v1.14; use "kubernetes.io/arch" instead']],
  ['beta.kubernetes.io/os', ['1.30', 'deprecated since v1.14; use "kubernetes.io/os" instead']],
  [
    'beta.kubernetes.io/instance-type',
    ['1.30', 'deprecated since v1.17; use "node.kubernetes.io/instance-type" instead'],
  ],
  [
    'failure-domain.beta.kubernetes.io/region',
    ['1.30', 'deprecated since v1.17; use "topology.kubernetes.io/region" instead'],
  ],
  [
    'failure-domain.beta.kubernetes.io/zone',
    ['1.30', 'deprecated since v1.17; use "topology.kubernetes.io/zone" instead'],
  ],
  ['app.kubernetes.io/created-by', ['1.31', 'deprecated since v1.9']],
  [
    'scheduler.alpha.kubernetes.io/preferAvoidPods',
    ['1.31', 'deprecated since v1.22; use Taints and Tolerations instead'],
  ],
  ['node-role.kubernetes.io/master', ['1.31', 'use "node-role.kubernetes.io/control-plane" instead']],
])

/** The key of a node label that is not deprecated. */
export function currentNodeLabel(key: string): string[] {
  const deprecation = DEPRECATED_NODE_LABELS.get(key)
  return deprecation && deprecation[0] <= getEmulatedVersion() ? [deprecation[1]] : []
}

/** A DNS label. The one detail lists every error. */
export function recommendedLabelName(name: string): string[] {
  const errors = validateDns1123Label(name)
  return errors.length > 0 ? [`[${errors.join(' ')}]`] : []
}

/** A quantity without a fraction. `512m` is a common typo for `512Mi`. */
export function wholeBytes(quantity: string): string[] {
  const isWhole = getQuantityNanos(quantity) % NANOS_PER_UNIT === 0n
  return isWhole ? [] : [`fractional byte value ${quoteGoString(quantity)} is invalid, must be an integer`]
}

/** An IP address in its canonical form. */
export function standardIp(text: string): string[] {
  const address = readLenientIp(text)
  if (!address) return []
  const canonical = formatCanonicalIp(address)
  if (!serverHas('sharedIpWarnings')) return listOlderIpWarnings('address', text, canonical)
  if (canonical === text) return []
  if (!isStandardIp(text, address)) return [formatNonStandardWarning('IP address', text, canonical)]
  return [formatNonCanonicalWarning('IPv6 address', text, canonical)]
}

/** A CIDR in its canonical form, without host bits. */
export function standardCidr(text: string): string[] {
  const range = readLenientRange(text)
  if (!range) return []
  const { address, bits } = range
  const addressText = formatCanonicalIp(address)
  if (!serverHas('sharedIpWarnings')) return listOlderIpWarnings('prefix', text, `${addressText}/${bits}`)
  const masked = maskAddress(address, bits)
  const network = `${formatCanonicalIp(masked)}/${bits}`
  if (network === text) return []
  const [rawAddress = '', rawBits] = text.split('/')
  const warnings: string[] = []
  if (formatCanonicalIp(masked) !== addressText) {
    const singleAddress = `${addressText}/${text.includes(':') ? 128 : 32}`
    warnings.push(`CIDR value "${text}" is ambiguous in this context (should be "${network}" or "${singleAddress}"?)`)
  }
  if (!isStandardIp(rawAddress, address) || rawBits !== `${bits}`)
    warnings.push(formatNonStandardWarning('CIDR value', text, network))
  return warnings.length > 0 ? warnings : [formatNonCanonicalWarning('IPv6 CIDR value', text, network)]
}

/** Returns false if `text`, which leniently parses to `address`, has leading zeros or is an IPv4-mapped address. */
function isStandardIp(text: string, address: readonly number[]): boolean {
  const strict = parseIp(text)
  return typeof strict !== 'string' && strict.length === address.length
}

function formatNonStandardWarning(subject: string, text: string, canonical: string): string {
  const status = serverHas('strictIpWarnings')
    ? 'is invalid'
    : 'will be considered invalid in a future Kubernetes release'
  return `non-standard ${subject} "${text}" ${status}: use "${canonical}"`
}

function formatNonCanonicalWarning(subject: string, text: string, canonical: string): string {
  return `${subject} "${text}" should be in RFC 5952 canonical format ("${canonical}")`
}

/** Returns the warnings that servers up to 1.32 give for the addresses of a Service. */
function listOlderIpWarnings(subject: 'address' | 'prefix', text: string, canonical: string): string[] {
  const strict = parseIp(text.split('/')[0] as string)
  if (typeof strict === 'string') {
    const error = subject === 'prefix' ? `netip.ParsePrefix("${text}"): ${strict}` : strict
    return [`IP ${subject} was accepted, but will be invalid in a future Kubernetes release: ${error}`]
  }
  if (!canonical.includes(':') || canonical === text) return []
  const effect = 'which may cause controller apply-loops'
  return [`IPv6 ${subject} "${text}" is not in RFC 5952 canonical format ("${canonical}"), ${effect}`]
}
