// Upstream: apiserver's pkg/cel/library/cidr.go.
import { maskAddress, parseIp, quoteGoString, serverHas } from '@crdkit/runtime/internal'
import { type Cost, getScanCost, SCAN } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import { Opaque, type OpaqueType } from '../values/opaque.ts'
import { CelError, createNoOverloadError, type Result } from '../values/value.ts'
import { type Address, formatAddress, IP_TYPE, readAddress, validateNotIpv4Mapped } from './ip.ts'

/** `cidr`, `isCIDR`, and the methods of a network. */
export const cidrLibrary: Library = { name: 'cidr', define }

/** The address keeps any bits beyond the prefix. */
interface Network {
  readonly address: Address
  readonly bits: number
}

type Cidr = Opaque<Network>

const CIDR_TYPE: OpaqueType<Network> = {
  name: 'net.CIDR',
  goType: 'netip.Prefix',
  format: ({ address, bits }) => `${formatAddress(address)}/${bits}`,
  innerSize: ({ bits }) => Math.ceil(bits / 8),
}

const PARSE_ERROR = 'network address parse error during conversion from string: '

/** Comparing two addresses scans the bytes of the prefix in each. */
const CONTAINS_IP: Cost = (sizes, network) => getScanCost(2 * sizes.innerSize(network))

/** A network is also masked, and the lengths of the two prefixes are compared. */
const CONTAINS_CIDR: Cost = (sizes, network, other) =>
  CONTAINS_IP(sizes, network, other) + getScanCost(sizes.innerSize(network)) + 1

/** Adds the cost of parsing the argument from a string. */
function addParsingCost(cost: Cost): Cost {
  return (sizes, network, text) => cost(sizes, network, text) + getScanCost(sizes.size(text))
}

function define(): LibraryDefinition {
  const functions: Declarations = {
    'cidr(string): net.CIDR': { run: toCidr, cost: SCAN },
    'isCIDR(string): bool': { run: (text: string) => !(readNetwork(text) instanceof CelError), cost: SCAN },
    'string(net.CIDR): string': String,
    '(net.CIDR).ip(): net.IP': ({ data }: Cidr) => new Opaque(IP_TYPE, data.address),
    '(net.CIDR).prefixLength(): int': ({ data }: Cidr) => data.bits,
    '(net.CIDR).isMask(): bool': {
      run: ({ data }: Cidr) => `${maskAddress(data.address, data.bits)}` === `${data.address}`,
      since: '1.39',
    },
    '(net.CIDR).masked(): net.CIDR': ({ data }: Cidr) =>
      new Opaque(CIDR_TYPE, { ...data, address: maskAddress(data.address, data.bits) }),
    '(net.CIDR).containsIP(string): bool': { run: containsAddressText, cost: addParsingCost(CONTAINS_IP) },
    '(net.CIDR).containsIP(net.IP): bool': {
      run: ({ data }: Cidr, ip: Opaque<Address>) => containsAddress(data, ip.data),
      estimate: CONTAINS_IP,
    },
    '(net.CIDR).containsCIDR(string): bool': { run: containsNetworkText, cost: addParsingCost(CONTAINS_CIDR) },
    '(net.CIDR).containsCIDR(net.CIDR): bool': {
      run: ({ data }: Cidr, other: Cidr) => containsNetwork(data, other.data),
      cost: CONTAINS_CIDR,
    },
  }
  return { since: '1.31', functions }
}

function toCidr(text: string): Result {
  const network = readNetwork(text)
  return network instanceof CelError ? network : new Opaque(CIDR_TYPE, network)
}

function containsAddressText({ data }: Cidr, text: string): Result {
  const address = readAddress(text)
  // Server quirk: the parse error is discarded.
  return address instanceof CelError ? createNoOverloadError() : containsAddress(data, address)
}

function containsNetworkText({ data }: Cidr, text: string): Result {
  const network = readNetwork(text)
  return network instanceof CelError ? network : containsNetwork(data, network)
}

function readNetwork(text: string): Network | CelError {
  const network = parsePrefix(text)
  // Server quirk: the message has the prefix twice.
  if (typeof network === 'string') {
    return new CelError(`${PARSE_ERROR}${PARSE_ERROR}netip.ParsePrefix(${quoteGoString(text)}): ${network}`)
  }
  const error = validateNotIpv4Mapped(network.address, text)
  return error ? new CelError(PARSE_ERROR + error.message) : network
}

/** Go's `netip.ParsePrefix`. Returns Go's error message if `text` is invalid. */
function parsePrefix(text: string): Network | string {
  const slash = text.lastIndexOf('/')
  if (slash < 0) return "no '/'"
  const address = parseIp(text.slice(0, slash))
  if (typeof address === 'string') return address
  if (text.lastIndexOf('%', slash) >= 0) return 'IPv6 zones cannot be present in a prefix'
  const digits = text.slice(slash + 1)
  const bits = Number(digits)
  if (!/^(?:0|[1-9]\d*)$/.test(digits) || bits >= 2 ** 63) return `bad bits after slash: ${quoteGoString(digits)}`
  return bits > address.length * 8 ? 'prefix length out of range' : { address, bits }
}

function containsAddress({ address, bits }: Network, other: Address): boolean {
  return maskAddress(address, bits).join() === maskAddress(other, bits).join()
}

function containsNetwork(network: Network, other: Network): boolean {
  // Server quirk: older servers reject a network whose address has any bit set beyond this prefix.
  if (!serverHas('containsWithHostBits') && `${maskAddress(other.address, network.bits)}` !== `${other.address}`)
    return false
  return network.bits <= other.bits && containsAddress(network, other.address)
}
