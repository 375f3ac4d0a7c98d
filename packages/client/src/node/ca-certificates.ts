import { getCACertificates } from 'node:tls'

/** Returns the certificate authorities to trust when a cluster names none: Node's, and the system's, as kubectl does. */
export function getDefaultCaCertificates(): string[] {
  return [...getCACertificates('default'), ...getCACertificates('system')]
}
