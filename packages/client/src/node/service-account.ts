import { existsSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { isIPv6 } from 'node:net'
import { join } from 'node:path'
import { formatBearerHeader } from '../connection/secrets.ts'
import { CREDENTIAL_FILE_TTL_MS } from './credentials.ts'
import type { KubeContext } from './http-transport.ts'
import { getProxyFromEnvironment } from './proxy-from-environment.ts'

/**
 * Returns the context of the service account in `directory`, or `undefined` outside a pod. The kubelet rotates its
 * files before they expire.
 */
export function findServiceAccountContext(
  directory = '/var/run/secrets/kubernetes.io/serviceaccount',
): KubeContext | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = process.env
  const [tokenFile, caFile, namespaceFile] = [
    join(directory, 'token'),
    join(directory, 'ca.crt'),
    join(directory, 'namespace'),
  ]
  if (!host || !port || !existsSync(tokenFile)) return undefined

  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`
  return {
    server,
    proxyUrl: getProxyFromEnvironment(server),
    namespace: existsSync(namespaceFile) ? readFileSync(namespaceFile, 'utf8').trim() : undefined,
    credentials: async () => ({
      headers: { authorization: formatBearerHeader(await readFile(tokenFile, 'utf8')) },
      tls: { ca: await readFile(caFile, 'utf8') },
      expiresAt: Date.now() + CREDENTIAL_FILE_TTL_MS,
    }),
  }
}
