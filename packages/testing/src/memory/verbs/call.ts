import {
  createIdentifier,
  createNotFoundError,
  DEFAULT_PLUGINS,
  runAsync,
  type ServedKind,
  type UserInfo,
  type WriteContext,
} from '@crdkit/apiserver/internal'
import type { JsonObject } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { createWebhookPlugin } from '../hooks/plugin.ts'
import type { HttpRequest } from '../protocol/http.ts'
import type { ResourceRoute } from '../protocol/route.ts'
import type { ServerState } from '../state.ts'
import type { ResponseView } from '../views/view.ts'

/** A resource request whose kind has been resolved. */
export interface VerbCall {
  readonly state: ServerState
  readonly request: HttpRequest
  readonly route: ResourceRoute
  readonly served: ServedKind
  readonly view: ResponseView
  /** Sent with the response, even if it is an error. */
  readonly warnings: string[]
  readonly user: UserInfo
  /** Receives the audit annotations of admission policies. */
  readonly auditAnnotations: Map<string, string>
}

/** Returns the stored object called `name` in the namespace of the request. */
export function findStored({ state, served, route }: VerbCall, name = route.name): ResourceJson | undefined {
  return state.store.getCollection(served.collection).get(route.namespace, name)
}

export function requireStored(call: VerbCall, name = call.route.name): ResourceJson {
  const stored = findStored(call, name)
  if (!stored) throw createNotFoundError(createIdentifier(call.served.kind, name))
  return stored
}

/** Returns `stored` in the API version of the request. */
export function decodeStored({ state, served }: VerbCall, stored: ResourceJson): Promise<ResourceJson> {
  return runAsync(state.codec.decode(served, stored))
}

/** Returns the context of the write handler for `call`. Hooks run after the default plugins and policies, in order of addition. */
export function createWriteContext(
  { state, served, route, user, warnings, auditAnnotations }: VerbCall,
  dryRun: boolean,
  options = getWriteOptions(route.query),
): WriteContext {
  const { reader, codec, serverFields, policyModule } = state
  const webhooks = [...state.hooks].flatMap((hook) =>
    hook.type === 'conversion' ? [] : createWebhookPlugin(hook, codec),
  )
  const plugins = [...DEFAULT_PLUGINS, ...(policyModule?.POLICY_PLUGINS ?? []), ...webhooks]
  return {
    served,
    subresource: route.subresource,
    dryRun,
    kubernetesVersion: state.registry.kubernetesVersion,
    user,
    options: { ...(dryRun && { dryRun: ['All'] }), ...options },
    observer: { onAuditAnnotation: (key, value) => void auditAnnotations.getOrInsert(key, value) },
    validateExpressions: policyModule?.validateExpressions,
    warnings,
    reader,
    plugins,
    codec,
    serverFields,
  }
}

/** Returns the fields of `CreateOptions` or `UpdateOptions` that `query` sets, other than `dryRun`. */
function getWriteOptions(query: URLSearchParams): JsonObject {
  return Object.fromEntries(
    query.entries().filter(([name, value]) => value && ['fieldManager', 'fieldValidation'].includes(name)),
  )
}
