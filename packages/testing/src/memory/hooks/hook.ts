import type { Kind } from '@crdkit/runtime'
import type {
  AdmissionOperation,
  AdmissionReviewRequest,
  AdmissionReviewResponse,
  ConversionReviewRequest,
  ConversionReviewResponse,
  LabelSelector,
} from '@crdkit/runtime/internal'
import { parseJson, stringifyJson } from '@crdkit/runtime/internal'

/** Simulates an admission webhook whose `failurePolicy` is `Fail`. */
export interface AdmissionHook {
  type: 'mutating' | 'validating'
  /** The hook is called for writes in any version of this kind, with the objects converted to this version. */
  kind: Kind
  /** The name in error messages. Default: the type and the kind's plural. */
  name?: string | undefined
  /** Default: `CREATE` and `UPDATE`. */
  operations?: readonly AdmissionOperation[] | undefined
  /** If set, the hook is called for writes to this subresource instead of writes to the object. */
  subresource?: 'status' | undefined
  /** As in a webhook configuration: the hook is called only if each CEL `expression` is true. */
  matchConditions?: readonly { name: string; expression: string }[] | undefined
  /** The hook is called only if the labels of the new or the old object match. */
  objectSelector?: LabelSelector | undefined
  /** The hook is called for a namespaced object only if the labels of its namespace match. */
  namespaceSelector?: LabelSelector | undefined
  /** With `IfNeeded`, a mutating hook is called again if the object was changed after its first call. */
  reinvocationPolicy?: 'Never' | 'IfNeeded' | undefined
  review(review: AdmissionReviewRequest): AdmissionReviewResponse | Promise<AdmissionReviewResponse>
}

/** Simulates the conversion webhook of a CRD. */
export interface ConversionHook {
  type: 'conversion'
  /** Any version of the kind. */
  kind: Kind
  review(review: ConversionReviewRequest): ConversionReviewResponse | Promise<ConversionReviewResponse>
}

export type Hook = AdmissionHook | ConversionHook

export function isHookForKind(hook: Hook, { group, plural }: Kind): boolean {
  return hook.kind.group === group && hook.kind.plural === plural
}

/**
 * Calls `hook` and returns its response. Both the review and the response are copied through JSON, as over a network.
 *
 * @throws if the response is missing, or its `uid` differs from the request's.
 */
export async function callHook<Review extends { request: { uid: string } }, Response extends { uid: string }>(
  hook: { review(review: Review): { response?: Response } | Promise<{ response?: Response }> },
  requestReview: Review,
): Promise<Response> {
  const responseReview = await hook.review(parseJson(stringifyJson(requestReview)) as Review)
  if (!responseReview?.response) throw new Error('webhook response was absent')
  const [expectedUid, actualUid] = [requestReview.request.uid, responseReview.response.uid]
  if (actualUid !== expectedUid) throw new Error(`expected response.uid="${expectedUid}", got "${actualUid ?? ''}"`)
  return parseJson(stringifyJson(responseReview.response)) as Response
}
