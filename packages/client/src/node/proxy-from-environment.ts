import { BlockList, isIP } from 'node:net'

type ProxyVariables = Record<string, string | undefined>

const NEVER_PROXIED = ['localhost', '127.0.0.0/8', '::1']

/** Returns the proxy URL that kubectl would use for `server`, from `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. */
export function getProxyFromEnvironment(server: string, environment: ProxyVariables = process.env): string | undefined {
  const readVariable = (name: string): string => environment[name] || environment[name.toLowerCase()] || ''
  const url = new URL(server)
  const isSecure = url.protocol === 'https:'
  const proxy = readVariable(isSecure ? 'HTTPS_PROXY' : 'HTTP_PROXY')
  if (!proxy) return undefined

  const host = url.hostname.replace(/^\[|\]$/g, '')
  const port = url.port || (isSecure ? '443' : '80')
  const noProxyEntries = [...NEVER_PROXIED, ...readVariable('NO_PROXY').toLowerCase().split(',')]
  if (noProxyEntries.some((entry) => matchesNoProxyEntry(entry.trim(), host, port))) return undefined
  return proxy.includes('://') ? proxy : `http://${proxy}`
}

/**
 * Returns true if `entry` matches `host` and `port`. It is `*`, a CIDR, or an address or domain with an optional port.
 */
function matchesNoProxyEntry(entry: string, host: string, port: string): boolean {
  if (entry === '*') return true
  const name = isIP(entry) ? entry : entry.replace(new RegExp(`:${port}$`), '').replace(/^\[|\]$/g, '')
  if (isIP(host)) return isInRange(host, name)
  if (/^\*?\./.test(name)) return host.endsWith(name.replace('*', ''))
  return name !== '' && (host === name || host.endsWith(`.${name}`))
}

function isInRange(address: string, range: string): boolean {
  const version = isIP(address)
  const addressBitCount = version === 4 ? 32 : 128
  const [, network = '', prefixLength = addressBitCount] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? []
  if (isIP(network) !== version || Number(prefixLength) > addressBitCount) return false
  const family = version === 4 ? 'ipv4' : 'ipv6'
  const list = new BlockList()
  list.addSubnet(network, Number(prefixLength), family)
  return list.check(address, family)
}
