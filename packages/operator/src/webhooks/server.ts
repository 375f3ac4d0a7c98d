import { readFile } from 'node:fs/promises'
import type { IncomingMessage } from 'node:http'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { createSecureContext } from 'node:tls'
import { getSafeMessage } from '../support/errors.ts'
import { getRequestPath, type Listener, type ListenOptions, sendResponse, startListener } from '../support/listener.ts'
import type { Logger } from '../support/logger.ts'
import type { Metrics } from '../support/metrics.ts'
import { getElapsedSeconds } from '../support/time.ts'
import { MalformedReviewError, type Webhook } from './webhook.ts'

/** The HTTPS port of the webhooks. */
export interface WebhookServerOptions extends ListenOptions {
  /**
   * The directory with `tls.crt` and `tls.key`. Default: controller-runtime's `/tmp/k8s-webhook-server/serving-certs`.
   */
  certificateFolder?: string | undefined
  /** The interval at which the two files are reloaded. Default: 10,000. */
  reloadMs?: number | undefined
  /** How long reviews are still served after a stop has begun. Default: 10,000. */
  drainMs?: number | undefined
}

interface WebhookServices {
  metrics: Metrics
  log: Logger
}

type HttpResponse = [code: number, body: string, type?: string]

export const DEFAULT_CERTIFICATE_DIRECTORY = '/tmp/k8s-webhook-server/serving-certs'

/** An admission review holds two objects of up to 3 MiB. A conversion review may hold a whole list. */
const MAX_BODY_MEBIBYTES = { validating: 7, mutating: 7, conversion: 64 }

/** The maximum `timeoutSeconds` of a webhook, after which kube-apiserver has abandoned the review. */
const MAX_REVIEW_MS = 30_000

/**
 * kube-apiserver keeps an idle connection for 90 seconds, ignores the `Keep-Alive` header, and does not retry a review
 * that it sent on a connection that was being closed. So it must be the side that closes an idle connection.
 */
const IDLE_TIMEOUT_MS = 120_000

/** Node applies the last two to a connection that has sent nothing yet, and Go's transport pools such connections too. */
const SERVER_TIMEOUTS = {
  keepAliveTimeout: IDLE_TIMEOUT_MS,
  headersTimeout: IDLE_TIMEOUT_MS,
  requestTimeout: IDLE_TIMEOUT_MS,
}

export async function serveWebhooks(
  webhooks: readonly Webhook[],
  options: WebhookServerOptions,
  services: WebhookServices,
): Promise<Listener> {
  const { certificateFolder = DEFAULT_CERTIFICATE_DIRECTORY, reloadMs = 10_000 } = options
  const { metrics, log } = services
  for (const { path } of webhooks) for (const code of [200, 500]) metrics.reviews.inc({ webhook: path, code }, 0)

  let certificate = await readCertificate(certificateFolder, metrics)
  const server = createServer({ ...certificate, ...SERVER_TIMEOUTS }, async (request, response) => {
    limitBodyTime(request)
    const webhook = webhooks.find(({ path }) => path === getRequestPath(request))
    if (!webhook) return sendResponse(response, 404, 'No webhook has this path\n')
    const labels = { webhook: webhook.path }
    const startedAt = performance.now()
    metrics.reviewsInFlight.inc(labels)
    const result = await handleRequest(webhook, request, log)
    metrics.reviewsInFlight.dec(labels)
    metrics.reviews.inc({ ...labels, code: result[0] })
    metrics.reviewTime.observe(labels, getElapsedSeconds(startedAt))
    sendResponse(response, ...result)
  })
  const listener = await startListener(server, options, MAX_REVIEW_MS)

  // Polls, because the kubelet replaces the files by swapping a symlink, which a file watcher misses.
  const reloadTimer = setInterval(async () => {
    try {
      const next = await readCertificate(certificateFolder, metrics)
      if (next.cert === certificate.cert) return
      certificate = next
      server.setSecureContext(next)
      log.info({}, 'Loaded a new certificate')
    } catch (error) {
      log.error({ cause: getSafeMessage(error) }, 'The certificate reload failed, so the old one stays in use')
    }
  }, reloadMs)

  return {
    ...listener,
    close() {
      clearInterval(reloadTimer)
      return listener.close()
    },
  }
}

/** Closes the connection of `request` if its body is incomplete `MAX_REVIEW_MS` after its headers. */
function limitBodyTime(request: IncomingMessage): void {
  const timer = setTimeout(() => request.complete || request.socket.destroy(), MAX_REVIEW_MS).unref()
  request.once('close', () => clearTimeout(timer))
}

async function readCertificate(directory: string, metrics: Metrics): Promise<{ cert: string; key: string }> {
  metrics.certificateReads.inc()
  try {
    const [cert, key] = await Promise.all([readPem(join(directory, 'tls.crt')), readPem(join(directory, 'tls.key'))])
    // Throws if the key does not match the certificate, as when only one file has been replaced.
    createSecureContext({ cert, key })
    return { cert, key }
  } catch (cause) {
    metrics.certificateErrors.inc()
    throw new Error(`The webhooks cannot use tls.crt and tls.key in ${directory}: ${getSafeMessage(cause)}`, { cause })
  }
}

/** Throws unless the file is PEM. TLS treats an empty file as no certificate, and would fail every handshake. */
async function readPem(path: string): Promise<string> {
  const text = await readFile(path, 'utf8')
  if (!text.includes('-----BEGIN ')) throw new Error(`${path} is not PEM text`)
  return text
}

async function handleRequest(webhook: Webhook, request: IncomingMessage, log: Logger): Promise<HttpResponse> {
  if (request.method !== 'POST') return [405, 'The method must be POST\n']
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    return [415, 'Content-Type must be application/json\n']
  }
  const mebibytes = MAX_BODY_MEBIBYTES[webhook.type]
  try {
    const body = await readBody(request, mebibytes * 2 ** 20)
    if (body === undefined) return [413, `A review may have at most ${mebibytes} MiB\n`]
    return [200, await webhook.handleReview(body), 'application/json']
  } catch (err) {
    if (err instanceof MalformedReviewError) return [400, `${err.message}\n`]
    log.error({ err, webhook: webhook.path }, 'A review could not be processed')
    return [500, 'The review could not be processed\n']
  }
}

/**
 * Returns the body, or `undefined` as soon as it exceeds `maxBytes`. The rest is discarded until the request times out.
 */
function readBody(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  if (Number(request.headers['content-length']) > maxBytes) return Promise.resolve(undefined)
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    request.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size <= maxBytes) return void chunks.push(chunk)
      chunks.length = 0
      resolve(undefined)
    })
    request.on('end', () => resolve(Buffer.concat(chunks).toString()))
    request.on('error', reject)
  })
}
