import {
  type AuthorizationCheck,
  authorize,
  createNotImplementedError,
  decodeRequest,
  runAsync,
} from '@crdkit/apiserver/internal'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { parseRequestBody } from '../protocol/body.ts'
import { createJsonResponse, type HttpResponse } from '../protocol/http.ts'
import { parseWriteOptions } from '../protocol/options.ts'
import { createWriteContext, type VerbCall } from './call.ts'

/** Computes the `status` of each supported review kind. */
const REVIEW_HANDLERS: { readonly [kind: string]: (call: VerbCall, review: ResourceJson) => object } = {
  SelfSubjectAccessReview({ state, user }, { spec }) {
    const { resourceAttributes, nonResourceAttributes } = spec as unknown as {
      [field: string]: AuthorizationCheck | undefined
    }
    const { allowed, reason } = authorize(
      state.reader,
      user,
      resourceAttributes ?? nonResourceAttributes ?? { verb: '' },
    )
    return { allowed, reason: reason || undefined }
  },
  SelfSubjectReview: ({ user }) => ({ userInfo: user }),
}

/** Handles the create of a review kind, which returns a `status` and stores nothing. */
export async function handleReview(call: VerbCall): Promise<HttpResponse> {
  const { served, request, route, state } = call
  const getStatus = REVIEW_HANDLERS[served.kind.kind]
  if (!getStatus) throw createNotImplementedError(served.kind.plural)
  const options = parseWriteOptions('create', route.query, request)
  const { value: body } = await parseRequestBody(request)
  const write = { ...options, type: 'create', body, now: new Date(state.now()) } as const
  const { object } = await runAsync(decodeRequest(createWriteContext(call, options.dryRun), write))
  return createJsonResponse(201, { ...object, status: getStatus(call, object) })
}
