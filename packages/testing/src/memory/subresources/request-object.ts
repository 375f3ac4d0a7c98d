// The body of a POST to a subresource. Its kind has no resource of its own, and so no schema in `@crdkit/kubernetes`.
import { createBadRequestError, runAdmission, runAsync, setMetadata } from '@crdkit/apiserver/internal'
import { isObject, type ResourceJson } from '@crdkit/runtime/internal'
import { parseRequestBody } from '../protocol/body.ts'
import { createWriteContext, type VerbCall } from '../verbs/call.ts'
import { matchObjectToUrl } from '../verbs/write.ts'

/** Returns the body of `call` as an object of `kind`, in the namespace of the URL. */
export async function parseRequestObject(call: VerbCall, apiVersion: string, kind: string): Promise<ResourceJson> {
  const { value } = await parseRequestBody(call.request)
  const metadata = isObject(value) ? (value.metadata ?? {}) : undefined
  if (!isObject(value) || !isObject(metadata) || (value.kind || kind) !== kind)
    throw createBadRequestError(`the body cannot be handled as a ${kind}`)
  const object: ResourceJson = { ...value, apiVersion, kind, metadata: { ...metadata } }
  matchObjectToUrl(call, object)
  return object
}

/** Runs the validating plugins, such as policies, whose rules name the subresource of `call`. */
export async function admitRequestObject(call: VerbCall, object: ResourceJson, dryRun: boolean): Promise<void> {
  const { plugins, ...context } = createWriteContext(call, dryRun)
  const named = setMetadata(object, { name: call.route.name })
  await runAsync(
    runAdmission(plugins, 'validating', { ...context, operation: 'CREATE', object: named, old: undefined }),
  )
}
