import { InputError } from '@crdkit/schema/internal/read'
import { readDownload, storeDownloads, writeDownload } from './cache.ts'
import type { InputContext } from './context.ts'
import { computeSha256 } from './digest.ts'
import { readLimitedStream } from './size-limit.ts'

const PIN = /^#sha256=([\da-f]{64})$/i
const REDIRECT_STATUS_CODES = new Set([301, 302, 303, 307, 308])
const MAX_REDIRECTS = 10
const TIMEOUT_MS = 120_000

/**
 * Downloads the input `https://…#sha256=HEX`. The cache is keyed by content hash, so a pinned URL is downloaded once,
 * and an unpinned one on every run.
 */
export async function downloadInput(
  context: InputContext,
  input: string,
): Promise<{ name: string; bytes: Uint8Array }> {
  const url = parseUrl(input)
  // The query may contain a token, and names are logged.
  const name = url.origin + url.pathname
  const pin = parsePin(url, name)
  const cached = context.cacheDirectory && pin && readDownload(context.cacheDirectory, pin)
  if (cached) return { name, bytes: cached }
  if (context.isOffline) {
    throw new InputError({
      message: `cannot download ${name}: it is not ${pin ? 'in the cache' : 'pinned'}, and crdkit is offline`,
      hint: 'Run once without --offline and CRDKIT_OFFLINE.',
    })
  }

  context.reportProgress(`Downloading ${name}`)
  const bytes = await fetchBytes(url, name)
  const digest = computeSha256(bytes)
  if (pin === undefined) {
    context.reportWarning({
      message: `${name} is not pinned`,
      hint: `To fix its content and work offline, add #sha256=${digest}`,
    })
  } else if (digest !== pin) {
    throw new InputError({
      message: `${name} does not match its pin\npinned:     sha256=${pin}\ndownloaded: sha256=${digest}`,
      hint: 'If the change is expected, review it and update the pin.',
    })
  }
  storeDownloads(context, (directory) => writeDownload(directory, bytes))
  return { name, bytes }
}

function parseUrl(input: string): URL {
  if (!URL.canParse(input)) throw new InputError({ message: `${input} is not a valid URL` })
  const url = new URL(input)
  const hint = 'Download it with another tool, and pass the file or - for standard input.'
  if (url.protocol !== 'https:') {
    throw new InputError({ message: `only https:// URLs can be read, not ${url.protocol}//${url.host}`, hint })
  }
  if (url.username || url.password) {
    throw new InputError({ message: `the URL on ${url.host} contains credentials, which crdkit does not send`, hint })
  }
  return url
}

function parsePin({ hash }: URL, name: string): string | undefined {
  const pin = PIN.exec(hash)?.[1]
  if (hash === '' || pin !== undefined) return pin?.toLowerCase()
  throw new InputError({ message: `the pin of ${name} must be #sha256= and 64 hexadecimal digits, not ${hash}` })
}

async function fetchBytes(url: URL, name: string): Promise<Uint8Array> {
  try {
    const response = await followRedirects(url, AbortSignal.timeout(TIMEOUT_MS))
    if (response.ok) return await readLimitedStream(name, response.body ?? [])
    await response.body?.cancel()
    throw new Error(`the server responded with ${response.status} ${response.statusText}`)
  } catch (error) {
    if (error instanceof InputError || !(error instanceof Error)) throw error
    // `fetch` says only "fetch failed", and keeps the reason in `cause`.
    const reason: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error
    throw new InputError({ message: `cannot download ${name}: ${reason.message || reason.code}` })
  }
}

/** Follows redirects manually, because `fetch` would follow one to plain HTTP. */
async function followRedirects(start: URL, signal: AbortSignal): Promise<Response> {
  let url = start
  for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
    const response = await fetch(url, { redirect: 'manual', signal })
    const location = response.headers.get('location')
    if (!REDIRECT_STATUS_CODES.has(response.status) || location === null) return response
    await response.body?.cancel()
    url = new URL(location, url)
    if (url.protocol !== 'https:') throw new Error(`it redirects to ${url.protocol}//${url.host}, which is not https`)
  }
  throw new Error(`it redirects more than ${MAX_REDIRECTS} times`)
}
