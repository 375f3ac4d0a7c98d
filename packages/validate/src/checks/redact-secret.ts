// The server's messages about a Secret can quote its values, and diagnostics end up in CI logs.

import type { Issue } from '@crdkit/runtime'
import { quoteGoString } from '@crdkit/runtime/internal'
import { containsSecret } from '@crdkit/schema/internal/read'

/** Returns `issues` without the values that they quote from `object`, if it contains a Secret. */
export function redactSecretIssues(issues: Issue[], object: unknown): Issue[] {
  return issues.length > 0 && containsSecret(object) ? issues.map(redactTypeError).map(redactInvalidKey) : issues
}

/** Server-side apply quotes a value of the wrong type. */
function redactTypeError(issue: Issue): Issue {
  const end = issue.reason === 'InternalError' ? issue.message.indexOf(', got ') : -1
  return end < 0 ? issue : { ...issue, message: issue.message.slice(0, end) }
}

/** `{password:value}` parses as one key, so everything after a key's first invalid character may be a value. */
function redactInvalidKey(issue: Issue): Issue {
  const [field, key] = issue.path
  if ((field !== 'data' && field !== 'stringData') || typeof key !== 'string') return issue
  const redactedKey = key.replace(/([^\w.-]).+/su, '$1…')
  if (redactedKey === key) return issue
  const message = issue.message.replaceAll(quoteGoString(key), () => quoteGoString(redactedKey))
  return { ...issue, path: [field, redactedKey], field: `${field}[${redactedKey}]`, message }
}
