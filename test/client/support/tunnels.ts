import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { createServer as createTlsServer } from 'node:tls'
import { onTestFinished } from 'vitest'
import type { CertificateKeyPair } from './certificate.ts'

export interface Tunnel {
  url: string
  /** For each tunnel, the host that the client requested. */
  hosts: string[]
  /** For each tunnel, the `user:password` that the client sent. */
  logins: string[]
}

/** Listens on loopback until the test ends, and resolves to the port. */
export async function listenOnLoopback(server: Server): Promise<number> {
  const sockets: Socket[] = []
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return (server.address() as AddressInfo).port
}

/** Starts a proxy that connects every tunnel to `server`, whichever host is requested. `https` requires `keyPair`. */
export async function startTunnel(
  scheme: 'http' | 'https' | 'socks5',
  server: string,
  keyPair?: CertificateKeyPair,
): Promise<Tunnel> {
  const recorded: Omit<Tunnel, 'url'> = { hosts: [], logins: [] }
  async function serve(client: Socket): Promise<void> {
    await (scheme === 'socks5' ? acceptSocksHandshake : acceptHttpConnect)(client, recorded)
    pipeline(client, connect(Number(new URL(server).port), '127.0.0.1'), client, () => {})
  }
  const port = await listenOnLoopback(scheme === 'https' ? createTlsServer({ ...keyPair }, serve) : createServer(serve))
  return { url: `${scheme}://127.0.0.1:${port}`, ...recorded }
}

async function acceptHttpConnect(client: Socket, { hosts, logins }: Omit<Tunnel, 'url'>): Promise<void> {
  const head = String(await once(client, 'data'))
  hosts.push(/^CONNECT (.*):\d+ /.exec(head)![1]!)
  logins.push(atob(/^proxy-authorization: Basic (\S+)/im.exec(head)?.[1] ?? ''))
  client.write('HTTP/1.1 200 OK\r\n\r\n')
}

/** The handshake of RFC 1928, with the login of RFC 1929 if the client offers one. */
async function acceptSocksHandshake(client: Socket, { hosts, logins }: Omit<Tunnel, 'url'>): Promise<void> {
  const [WITH_PASSWORD, BY_NAME] = [2, 3]
  const readChunk = async (): Promise<Buffer> => (await once(client, 'data'))[0]
  const readLengthPrefixedString = (bytes: Buffer, offset: number) =>
    bytes.toString('utf8', offset + 1, offset + 1 + bytes[offset]!)

  const offersLogin = (await readChunk()).subarray(2).includes(WITH_PASSWORD)
  client.write(Uint8Array.of(5, offersLogin ? WITH_PASSWORD : 0))
  if (offersLogin) {
    const login = await readChunk()
    logins.push(`${readLengthPrefixedString(login, 1)}:${readLengthPrefixedString(login, 2 + login[1]!)}`)
    client.write(Uint8Array.of(1, 0))
  }
  const request = await readChunk()
  hosts.push(request[3] === BY_NAME ? readLengthPrefixedString(request, 4) : request.subarray(4, -2).join('.'))
  client.write(Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0))
}
