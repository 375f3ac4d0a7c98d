import type { HttpResponse } from '../protocol/http.ts'
import type { VerbCall } from '../verbs/call.ts'
import { handleEviction } from './eviction.ts'
import { handleLog } from './log.ts'
import { handleTokenRequest } from './token.ts'

/** A subresource that is an operation with one verb, and not a view of its object like `status`. */
export interface OperationSubresource {
  readonly collection: string
  readonly name: string
  readonly verb: 'get' | 'create'
  /** The type of its body, as discovery lists it. */
  readonly type: { readonly group?: string; readonly version?: string; readonly kind: string }
  handle(call: VerbCall): Promise<HttpResponse>
}

export const OPERATION_SUBRESOURCES: readonly OperationSubresource[] = [
  {
    collection: 'pods',
    name: 'eviction',
    verb: 'create',
    type: { group: 'policy', version: 'v1', kind: 'Eviction' },
    handle: handleEviction,
  },
  { collection: 'pods', name: 'log', verb: 'get', type: { kind: 'Pod' }, handle: handleLog },
  {
    collection: 'serviceaccounts',
    name: 'token',
    verb: 'create',
    type: { group: 'authentication.k8s.io', version: 'v1', kind: 'TokenRequest' },
    handle: handleTokenRequest,
  },
]
