import { stringifyJson } from '@crdkit/runtime/internal'
import type { MemoryServer, TestServer } from '@crdkit/testing'

/** A server with an etcd endpoint: a test server, or a running one that the recorder connects to. */
type Server = Pick<TestServer, 'etcdUrl'>

const encodeBase64 = (plain: string): string => Buffer.from(plain).toString('base64')

async function callEtcd({ etcdUrl }: Server, method: string, body: object): Promise<any> {
  const response = await fetch(`${etcdUrl}/v3/kv/${method}`, { method: 'POST', body: stringifyJson(body) })
  if (!response.ok) throw new Error(`etcd rejected ${method} with status ${response.status}: ${await response.text()}`)
  return response.json()
}

/** Stores `value` as JSON at `key` in the server's etcd, bypassing all validation. */
export async function putInEtcd(server: Server, key: string, value: unknown): Promise<void> {
  await callEtcd(server, 'put', { key: encodeBase64(key), value: encodeBase64(stringifyJson(value)) })
}

export async function deleteFromEtcd(server: Server, key: string): Promise<void> {
  await callEtcd(server, 'deleterange', { key: encodeBase64(key) })
}

/** Compacts the history of `server`, so that older resourceVersions and continue tokens get a 410. */
export async function compactHistory(server: Server | MemoryServer): Promise<void> {
  if ('faults' in server) return server.faults.expireVersions()
  // The latest revision survives compaction, so create one that no client has seen.
  const { header } = await callEtcd(server, 'put', { key: encodeBase64('/tick'), value: '' })
  await callEtcd(server, 'compaction', { revision: header.revision, physical: true })
}
