/** A certificate and its private key, as PEM. */
export interface ServingCertificate {
  cert: string
  key: string
}

/** Returns a self-signed certificate for 127.0.0.1, which is its own `caBundle`. */
export async function createServingCertificate(): Promise<ServingCertificate> {
  // Loaded on demand, since few tests serve a webhook.
  const { generate } = await import('selfsigned')
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'webhook' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
    ],
  })
  return { cert, key }
}
