import type { JsonObject } from '@crdkit/runtime'
import type { RefusedRequest, WriteRequest } from '@crdkit/runtime/apply'
import { getStrategy, normalizeWarnings, type ResourceJson, stringifyJson } from '@crdkit/runtime/internal'
import { type DecodedRequest, receiveRequest } from '@crdkit/runtime/internal/apply'
import { StatusError } from '../status.ts'
import type { Task } from '../task.ts'
import type { WriteContext } from './context.ts'

/** Interrupts `receiveRequest`, which is synchronous, at a conversion that requires a webhook. */
class WebhookRequiredError extends Error {}

/**
 * Decodes, applies or patches `request.body`, and updates `managedFields`. That requires the object in the version of
 * each field manager. For a conversion that requires a webhook, it calls the webhook and restarts with the result.
 */
export function* decodeRequest(context: WriteContext, request: WriteRequest): Task<DecodedRequest> {
  const { served, codec, serverFields } = context
  const { kind, kindVersions } = served
  const webhookResults = new Map<string, ResourceJson>()
  let pending: [ResourceJson, apiVersion: string] | undefined

  function convert(fields: JsonObject, apiVersion: string): JsonObject {
    pending = [{ metadata: {}, ...fields } as ResourceJson, apiVersion]
    const converted = codec.convertLocally(kindVersions, ...pending) ?? webhookResults.get(stringifyJson(pending))
    if (!converted) throw new WebhookRequiredError()
    return converted
  }

  for (;;) {
    try {
      // Without a server, `request.old` was not read through the codec, and `receiveRequest` decodes it.
      const received = receiveRequest(
        kind,
        { ...request, versions: kindVersions.versions, hasAllVersions: !kind.builtIn },
        serverFields && { convert },
      )
      const warnings = received.ok
        ? normalizeWarnings(getStrategy(kind).staticWarnings, received.collector.warnings)
        : received.warnings
      return unwrapResult(context, received, warnings)
    } catch (error) {
      if (!(error instanceof WebhookRequiredError && pending)) throw error
      webhookResults.set(stringifyJson(pending), yield* codec.convertByWebhook(kindVersions, ...pending))
    }
  }
}

/** Adds `warnings` to the response, and returns `result` of a runtime call, or throws it if it is a rejection. */
export function unwrapResult<T extends { ok: true }>(
  context: WriteContext,
  result: T | RefusedRequest,
  warnings: string[],
): T {
  for (const warning of warnings) context.warnings.push(warning)
  if (result.ok) return result
  const { code, reason, message, details } = result.status
  throw Object.assign(new StatusError(code, reason, message, details), { issues: result.issues })
}
