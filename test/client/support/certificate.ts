import { isIP } from 'node:net'
import { generate } from 'selfsigned'

/** A certificate and its key, as PEM. */
export interface CertificateKeyPair {
  cert: string
  key: string
}

/** Creates a self-signed client certificate. A server that trusts it authenticates the client as `user`. */
export function createClientCertificate(user: string): Promise<CertificateKeyPair> {
  return issueCertificate(user, [{ name: 'extKeyUsage', clientAuth: true }])
}

/** Creates a root CA, or an intermediate CA if `parent` is set. */
export function createCertificateAuthority(name: string, parent?: CertificateKeyPair): Promise<CertificateKeyPair> {
  return issueCertificate(name, [{ name: 'basicConstraints', cA: true, critical: true }], parent)
}

/** Creates a server certificate for the host names and IP addresses in `names`. */
export function createServerCertificate(names: string[], issuer: CertificateKeyPair): Promise<CertificateKeyPair> {
  const altNames = names.map((name) =>
    isIP(name) ? { type: 7 as const, ip: name } : { type: 2 as const, value: name },
  )
  return issueCertificate('server', [{ name: 'subjectAltName', altNames }], issuer)
}

type Extensions = NonNullable<NonNullable<Parameters<typeof generate>[1]>['extensions']>

async function issueCertificate(
  name: string,
  extensions: Extensions,
  ca?: CertificateKeyPair,
): Promise<CertificateKeyPair> {
  const options = { keyType: 'ec', algorithm: 'sha256', extensions, ...(ca && { ca }) } as const
  const pems = await generate([{ name: 'commonName', value: name }], options)
  return { cert: pems.cert, key: pems.private }
}
