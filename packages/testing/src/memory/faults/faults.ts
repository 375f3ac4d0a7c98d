import { STATUS_CODES } from 'node:http'
import { createStaleVersionError, StatusError } from '@crdkit/apiserver/internal'
import { ConnectionResetError, type HttpResponse } from '../protocol/http.ts'
import type { ServerState } from '../state.ts'
import { Watch } from '../store/watch.ts'
import { type LoggedRequest, matchesRequest, type RequestMatcher } from './request-log.ts'

/** How a request fails. */
export interface Failure {
  /** Default: 500. */
  code?: number | undefined
  /** Default: the standard reason for `code`. */
  reason?: string | undefined
  message?: string | undefined
  retryAfterSeconds?: number | undefined
  /** Resets the connection instead of responding: `before` the server handles the request, or `after` it has. */
  hangUp?: 'before' | 'after' | undefined
  /** How many requests fail. Default: 1. */
  times?: number | undefined
}

/** Injects faults. Without a `matcher`, a fault applies to every request or watch. */
export interface Faults {
  /** Fails the next request that matches `matcher`. Returns a function that cancels the remaining failures. */
  failNext(matcher?: RequestMatcher, failure?: Failure): () => void
  /** Rejects the next write that matches `matcher` with the 409 Conflict of a stale `resourceVersion`. */
  conflictNext(matcher?: RequestMatcher, options?: Pick<Failure, 'times'>): () => void
  /** Resets the connections of the open watches that match `matcher`. */
  cutWatches(matcher?: RequestMatcher): void
  /** Pauses the watches that match `matcher`, including new ones, until the returned function is called. */
  delayWatches(matcher?: RequestMatcher): () => void
  /** Expires every `resourceVersion` issued so far: a new watch or the next page of a list gets a 410. */
  expireVersions(): void
  /** Sends a bookmark to the watches that allow them, which otherwise get one each minute and at their end. */
  sendBookmarks(): void
}

interface PendingFailure extends Failure {
  readonly matcher: RequestMatcher
  times: number
}

const DEFAULT_REASONS: { readonly [code: number]: string } = {
  410: 'Expired',
  422: 'Invalid',
  500: 'InternalError',
  504: 'Timeout',
}

/** Holds the pending faults of one server, and applies them to requests. */
export class FaultInjector implements Faults {
  readonly #state: ServerState
  readonly #failures = new Set<PendingFailure>()
  readonly #delays = new Set<{ matcher: RequestMatcher }>()
  readonly #requestsByWatch = new WeakMap<Watch, LoggedRequest>()

  constructor(state: ServerState) {
    this.#state = state
  }

  failNext(matcher: RequestMatcher = {}, failure: Failure = {}): () => void {
    const pendingFailure = { ...failure, matcher, times: failure.times ?? 1 }
    if (pendingFailure.times > 0) this.#failures.add(pendingFailure)
    return () => void this.#failures.delete(pendingFailure)
  }

  conflictNext(matcher: RequestMatcher = {}, { times }: Pick<Failure, 'times'> = {}): () => void {
    return this.failNext((request) => request.isWrite && matchesRequest(matcher, request), { code: 409, times })
  }

  cutWatches(matcher: RequestMatcher = {}): void {
    for (const watch of this.#state.watches) if (this.#matchesWatch(matcher, watch)) watch.resetConnection()
  }

  delayWatches(matcher: RequestMatcher = {}): () => void {
    const delay = { matcher }
    this.#delays.add(delay)
    this.#updatePausedState(this.#state.watches)
    return () => {
      this.#delays.delete(delay)
      this.#updatePausedState(this.#state.watches)
    }
  }

  expireVersions(): void {
    this.#state.store.expireRevisions()
  }

  sendBookmarks(): void {
    for (const watch of this.#state.watches) watch.sendBookmark()
  }

  /**
   * Returns the response of `dispatch`, unless a pending failure matches `request`.
   *
   * @throws {StatusError | ConnectionResetError} for an injected failure.
   */
  async intercept(request: LoggedRequest, dispatch: () => Promise<HttpResponse>): Promise<HttpResponse> {
    const failure = [...this.#failures].find(({ matcher }) => matchesRequest(matcher, request))
    if (failure && --failure.times <= 0) this.#failures.delete(failure)
    if (failure && failure.hangUp !== 'after')
      throw failure.hangUp ? new ConnectionResetError() : createInjectedError(request, failure)

    const response = await dispatch()
    if (response.body instanceof Watch) {
      this.#requestsByWatch.set(response.body, request)
      this.#updatePausedState([response.body])
      if (failure) response.body.close()
    }
    if (failure) throw new ConnectionResetError()
    return response
  }

  #matchesWatch(matcher: RequestMatcher, watch: Watch): boolean {
    const request = this.#requestsByWatch.get(watch)
    return request !== undefined && matchesRequest(matcher, request)
  }

  #updatePausedState(watches: Iterable<Watch>): void {
    for (const watch of watches)
      watch.isPaused = [...this.#delays].some(({ matcher }) => this.#matchesWatch(matcher, watch))
  }
}

function createInjectedError({ name = '', group = '', resource = '' }: LoggedRequest, failure: Failure): StatusError {
  const { code = 500, reason, message, retryAfterSeconds } = failure
  if (code === 409 && !reason && !message) return createStaleVersionError({ name, group, kind: resource })
  const defaultReason = DEFAULT_REASONS[code] ?? STATUS_CODES[code]?.replaceAll(' ', '')
  return new StatusError(code, reason ?? defaultReason, message ?? 'failure injected by server.faults', {
    retryAfterSeconds,
  })
}
