import type { Kind } from '@crdkit/runtime'
import { type AdmissionOperation, parseJson, stringifyJson } from '@crdkit/runtime/internal'
import { getOperatorDeclarations } from '../declarations.ts'
import type { Operator } from '../types.ts'
import type { AdmissionMatching } from '../webhooks/webhook.ts'

/** A webhook in the form that `addHook` of `@crdkit/testing` takes. */
export type OperatorHook =
  | (AdmissionMatching & {
      type: 'validating' | 'mutating'
      kind: Kind
      operations: readonly AdmissionOperation[]
      review(review: object): Promise<object>
    })
  | { type: 'conversion'; kind: Kind; review(review: object): Promise<object> }

/** Returns the operator's webhooks for the in-memory API server. They respond as over HTTPS, also without `run`. */
export function hooksOf(operator: Operator): OperatorHook[] {
  return getOperatorDeclarations(operator).webhooks.map((webhook) => {
    const review = async (request: object): Promise<object> =>
      parseJson(await webhook.handleReview(stringifyJson(request))) as object
    const { type, kind } = webhook
    return type === 'conversion'
      ? { type, kind, review }
      : { type, kind, operations: webhook.operations, ...webhook.matching, review }
  })
}
