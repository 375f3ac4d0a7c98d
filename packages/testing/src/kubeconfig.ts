import { writeFileSync } from 'node:fs'

/** Writes a kubeconfig for the server at `url`, with the namespace `default`, to `file`. Returns `file`. */
export function writeKubeconfig(file: string, { url, token, ca }: { url: string; token: string; ca?: string }): string {
  const name = 'crdkit-test'
  // `@kubernetes/client-node` rejects plain HTTP unless `insecure-skip-tls-verify` is set.
  const tlsSettings = ca
    ? { 'certificate-authority-data': Buffer.from(ca).toString('base64') }
    : { 'insecure-skip-tls-verify': true }
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name, namespace: 'default' } }],
    clusters: [{ name, cluster: { server: url, ...tlsSettings } }],
    users: [{ name, user: { token } }],
  }
  writeFileSync(file, JSON.stringify(config, undefined, 2), { mode: 0o600 })
  return file
}
