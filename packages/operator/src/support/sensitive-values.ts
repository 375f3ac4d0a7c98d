// An admission webhook, a policy or a handler has its own message format, so no rule of `redactText` can find a value
// in it. These functions find such a value by comparison with the object that the message is about.
import { ApiError, type Connection, type RawRequest } from '@crdkit/client'
import { parseJson } from '@crdkit/runtime/internal'
import { isError } from './redact-fields.ts'
import { redactText, redactValues, registerSensitiveMessage } from './redact-text.ts'

/**
 * Returns the scalars under `stringData` and `value` in `body`, and under `data` if `isSecret`, each verbatim,
 * JSON-escaped, and for a Secret base64-encoded and decoded. `value` covers environment variables, HTTP headers and
 * JSON patch operations.
 */
export function findSensitiveValues(body: unknown, isSecret: boolean): Set<string> {
  const values = new Set<string>()
  const visited = new Set<object>()

  function visit(value: unknown, isSensitive: boolean): void {
    if (typeof value === 'object' && value !== null) {
      if (visited.has(value)) return
      visited.add(value)
      for (const [key, child] of Object.entries(value)) {
        visit(child, isSensitive || key === 'stringData' || key === 'value' || (isSecret && key === 'data'))
      }
    } else if (isSensitive && ['string', 'number', 'bigint'].includes(typeof value)) {
      const text = String(value)
      const forms = isSecret
        ? [text, Buffer.from(text).toString('base64'), Buffer.from(text, 'base64').toString()]
        : [text]
      for (const form of forms) values.add(form.trim()).add(JSON.stringify(form).slice(1, -1))
    }
  }
  visit(body, false)
  return values
}

/** Makes `redactText` remove `values` from the messages of `error` and of the errors that it wraps. */
export function registerSensitiveError(error: unknown, values: ReadonlySet<string>): void {
  // Iteration also visits the items that are added during it, each once.
  const pending = new Set([error])
  for (const item of pending) {
    if (typeof item === 'string') registerSensitiveMessage(item, values)
    if (!isError(item)) continue
    pending.add(item.message).add(item.cause)
    if (item instanceof AggregateError) for (const member of item.errors) pending.add(member)
    if (item instanceof ApiError) for (const { message } of item.causes) pending.add(message)
  }
}

/** The client serializes some bodies before it passes them to the connection. */
function parseBody(body: unknown): unknown {
  try {
    return typeof body === 'string' ? parseJson(body) : body
  } catch {
    return undefined
  }
}

/** Returns a connection that registers the values of each rejected request, and redacts the warnings that it prints. */
export function addRedaction(connection: Connection): Connection {
  return {
    ...connection,
    async request<T>(request: RawRequest): Promise<T> {
      const findValues = (): Set<string> =>
        findSensitiveValues(parseBody(request.body), /\/secrets(?:\/|$)/.test(request.path))
      const onWarning = (warning: string): void => connection.onWarning(redactValues(redactText(warning), findValues()))
      try {
        return await connection.request<T>({ ...request, onWarning: request.onWarning ?? onWarning })
      } catch (error) {
        // The messages of a 404 and a 409 hold only names, which an environment variable often repeats.
        if (error instanceof ApiError && error.code !== 404 && error.code !== 409) {
          registerSensitiveError(error, findValues())
        }
        throw error
      }
    },
  }
}
