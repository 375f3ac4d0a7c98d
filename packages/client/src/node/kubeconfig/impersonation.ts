/** The impersonation fields of a kubeconfig's user. */
export interface Impersonation {
  as?: string | null | undefined
  'as-uid'?: string | null | undefined
  'as-groups'?: string[] | null | undefined
  'as-user-extra'?: Record<string, string[] | null> | null | undefined
}

/** Returns the `Impersonate-*` headers for `user`. */
export function createImpersonationHeaders(user: Impersonation): Record<string, string[]> {
  const headers: Record<string, string[]> = {}
  function addHeader(name: string, values: string | string[] | null | undefined): void {
    if (!values) return
    headers[name] = [...(headers[name] ?? []), ...[values].flat().map(encodeHeaderValue)]
  }
  addHeader('impersonate-user', user.as)
  addHeader('impersonate-uid', user['as-uid'])
  addHeader('impersonate-group', user['as-groups'])
  for (const [key, values] of Object.entries(user['as-user-extra'] ?? {})) {
    addHeader(`impersonate-extra-${escapeKey(key).toLowerCase()}`, values)
  }
  return headers
}

/** Percent-encodes `key`, such as `example.com/team`, for use in a header name. The server decodes it. */
function escapeKey(key: string): string {
  return encodeURIComponent(key).replaceAll('(', '%28').replaceAll(')', '%29')
}

/**
 * Returns the UTF-8 bytes of `text` as Latin-1: Node sends one byte per header character, and the server reads UTF-8.
 */
function encodeHeaderValue(text: string): string {
  return Buffer.from(String(text)).toString('latin1')
}
