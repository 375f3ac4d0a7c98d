/** Returns the `Authorization` header for `token`. Validates it, because `fetch` would quote it in an error. */
export function formatBearerHeader(token: string): string {
  const trimmed = token.trim()
  if (!/^[ -~]+$/.test(trimmed))
    throw new TypeError('The token is empty, or has a character that is invalid in an HTTP header')
  return `Bearer ${trimmed}`
}

/** Removes the credential in `authorization` from the error body `text`. Proxies and login pages may echo a request. */
export function redactCredential(text: string, authorization: string | undefined): string {
  if (!authorization) return text
  const secret = authorization.slice(authorization.indexOf(' ') + 1)
  // A short token, such as a test's "admin", may also occur in the response as an ordinary word.
  return text.replaceAll(secret.length < 12 ? authorization : secret, '[redacted]')
}

/** Returns the URL `server` without user, password, query or trailing slash, so that it is safe to display. */
export function sanitizeServerUrl(server: string): string {
  const url = URL.canParse(server) ? new URL(server) : undefined
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new TypeError('The server URL must be valid and start with https:// or http://')
  }
  return url.origin + url.pathname.replace(/\/$/, '')
}
