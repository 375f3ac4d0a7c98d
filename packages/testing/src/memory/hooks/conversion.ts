// Calls a conversion hook, and validates its response as apiextensions-apiserver's conversion/webhook_converter.go
// does.

import { randomUUID } from 'node:crypto'
import { type ConversionWebhook, createGenericError, setMetadata } from '@crdkit/apiserver/internal'
import type { Kind, UnknownResource } from '@crdkit/runtime'
import { type ConversionReviewRequest, getErrorMessage, type ResourceJson } from '@crdkit/runtime/internal'
import { type ConversionHook, callHook, type Hook, isHookForKind } from './hook.ts'

/** Returns a function that calls the last conversion hook for `kind` in `hooks`, if there is one. */
export function findConversionWebhook(hooks: ReadonlySet<Hook>, kind: Kind): ConversionWebhook | undefined {
  const hook = [...hooks].findLast(
    (candidate): candidate is ConversionHook => candidate.type === 'conversion' && isHookForKind(candidate, kind),
  )
  return hook && ((object, apiVersion) => callConversionHook(hook, object, apiVersion))
}

async function callConversionHook(
  hook: ConversionHook,
  object: ResourceJson,
  desiredAPIVersion: string,
): Promise<ResourceJson> {
  const request = { uid: randomUUID(), desiredAPIVersion, objects: [object as unknown as UnknownResource] }
  const review: ConversionReviewRequest = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview', request }
  try {
    const { result, convertedObjects = [] } = await callHook(hook, review)
    if (result.status !== 'Success') throw new Error(result.message || `response.result.status was '${result.status}'`)
    if (convertedObjects.length !== 1) throw new Error(`returned ${convertedObjects.length} objects, expected 1`)
    return restoreObjectMeta(object, convertedObjects[0] as ResourceJson, desiredAPIVersion)
  } catch (error) {
    throw createGenericError(
      `conversion webhook for ${object.apiVersion}, Kind=${object.kind} failed: ${getErrorMessage(error)}`,
    )
  }
}

/**
 * Returns `converted` with the metadata of `original`, except labels and annotations, which a conversion may change.
 *
 * @throws if `converted` does not have `apiVersion`, or the kind, name, namespace and UID of `original`.
 */
function restoreObjectMeta(original: ResourceJson, converted: ResourceJson, apiVersion: string): ResourceJson {
  const assertEqual = (field: string, expected: unknown, actual: unknown): void => {
    if (expected !== actual)
      throw new Error(`returned invalid object: must have the ${field} ${expected}, not ${actual}`)
  }
  assertEqual('apiVersion', apiVersion, converted.apiVersion)
  assertEqual('kind', original.kind, converted.kind)
  for (const key of ['name', 'namespace', 'uid'] as const) {
    assertEqual(key, original.metadata[key], converted.metadata?.[key])
  }
  const { labels, annotations } = converted.metadata
  return setMetadata({ ...converted, metadata: original.metadata } as ResourceJson, { labels, annotations })
}
