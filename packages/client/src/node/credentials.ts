import { addAbortListener, raceWithSignal } from '../abort.ts'

/** The TLS settings of a connection. Certificates and keys are PEM text. */
export interface TlsOptions {
  /** The CA that signed the server's certificate. Default: those that Node or the system trusts. */
  ca?: string | undefined
  /** A client certificate, with its `key`. */
  cert?: string | undefined
  key?: string | undefined
  /** The name to expect in the server's certificate, if it is not the URL's. */
  servername?: string | undefined
  /** `false` accepts any certificate. */
  rejectUnauthorized?: boolean | undefined
}

/** The headers and TLS settings that authenticate requests until `expiresAt`. */
export interface Credentials {
  headers: Record<string, string | string[]>
  tls: TlsOptions
  /** In milliseconds since the epoch. */
  expiresAt: number
}

/** Returns new credentials. `afterRejection` is true if the server responded to the previous ones with 401. */
export type CredentialSource = (request: { signal: AbortSignal; afterRejection: boolean }) => Promise<Credentials>

/** Credential files are rotated while the process runs, so they are read again after this time. */
export const CREDENTIAL_FILE_TTL_MS = 30_000

interface Renewal {
  result: Promise<Credentials>
  controller: AbortController
  waiterCount: number
}

/** Caches credentials until they expire or are rejected. Concurrent requests share one call of the source. */
export class CredentialCache {
  readonly #source: CredentialSource
  #current: Credentials | undefined
  #isRejected = false
  #renewal: Renewal | undefined

  constructor(source: CredentialSource) {
    this.#source = source
  }

  /** The cached credentials, or `undefined` if there are none, or they have expired or were rejected. */
  get validCredentials(): Credentials | undefined {
    return this.#current && !this.#isRejected && Date.now() < this.#current.expiresAt ? this.#current : undefined
  }

  /** Returns new credentials. Joins the renewal in progress, or starts one. */
  async waitForRenewal(signal: AbortSignal): Promise<Credentials> {
    const renewal = this.#renewal ?? this.#startRenewal()
    renewal.waiterCount++
    // Aborts the renewal with the last request that waits for it, so that a hung plugin is terminated.
    const unlink = addAbortListener(signal, () => {
      if (--renewal.waiterCount > 0) return
      this.#clearRenewal(renewal)
      renewal.controller.abort()
    })
    return raceWithSignal(renewal.result, signal).finally(unlink)
  }

  /** Marks `credentials` as rejected, unless they have already been replaced. */
  markRejected(credentials: Credentials): void {
    if (credentials === this.#current) this.#isRejected = true
  }

  #startRenewal(): Renewal {
    const controller = new AbortController()
    const result = this.#source({ signal: controller.signal, afterRejection: this.#isRejected })
      .then((credentials) => {
        this.#current = credentials
        this.#isRejected = false
        return credentials
      })
      .finally(() => this.#clearRenewal(renewal))
    const renewal: Renewal = { result, controller, waiterCount: 0 }
    this.#renewal = renewal
    return renewal
  }

  #clearRenewal(renewal: Renewal): void {
    if (this.#renewal === renewal) this.#renewal = undefined
  }
}
