import {
  type AdmissionPlugin,
  createInternalError,
  loadPolicyModule,
  runAsync,
  type StorageCodec,
} from '@crdkit/apiserver/internal'
import type { Kind } from '@crdkit/runtime'
import { deepEqual, getStrategy, isObject, type ResourceJson } from '@crdkit/runtime/internal'
import { callAdmissionHook } from './admission.ts'
import { type AdmissionHook, isHookForKind } from './hook.ts'
import { matchesHookSelectors } from './selectors.ts'

/** Returns the admission plugin that calls `hook`, with the objects converted to the version of `hook.kind`. */
export function createWebhookPlugin(hook: AdmissionHook, codec: StorageCodec): AdmissionPlugin {
  const { operations = ['CREATE', 'UPDATE'], subresource = '' } = hook
  /** For each request, the object after the first call of a hook whose `reinvocationPolicy` is `IfNeeded`. */
  const firstResults = new WeakMap<object, ResourceJson | undefined>()
  return {
    phase: hook.type,
    handles: (request) =>
      isHookForKind(hook, request.served.kind) &&
      subresource === request.subresource &&
      operations.includes(request.operation),
    async admit(request) {
      const { reinvocation } = request
      const firstResult = firstResults.get(reinvocation)
      if (reinvocation.isReinvocation && (!firstResult || deepEqual(firstResult, request.object))) return undefined
      if (!matchesHookSelectors(hook, request)) return undefined
      const recordResult = (result: ResourceJson | undefined): ResourceJson | undefined => {
        if (hook.reinvocationPolicy === 'IfNeeded') firstResults.set(reinvocation, result ?? request.object)
        return result
      }
      if (hook.matchConditions?.length) {
        const { matchesWebhookConditions } = await loadPolicyModule()
        if (!(await runAsync(matchesWebhookConditions(hook, request)))) return undefined
      }
      const { kind, kindVersions } = request.served
      const convert = (object: ResourceJson | undefined, target: Kind): Promise<ResourceJson> | undefined =>
        object && runAsync(codec.convert(kindVersions, object, target))
      const objects = { object: await convert(request.object, hook.kind), old: await convert(request.old, hook.kind) }
      const patched = await callAdmissionHook(hook, { ...request, ...objects })
      if (patched === undefined) return recordResult(undefined)
      reinvocation.shouldReinvoke = true
      const { value, malformed } = getStrategy(hook.kind.version === kind.version ? kind : hook.kind).decode(patched)
      if (isObject(value) && isObject(value.metadata) && malformed.length === 0)
        return recordResult(await convert(value as ResourceJson, kind))
      throw createInternalError(
        `a mutating hook returned a patch whose result cannot be decoded: ${malformed[0]?.message ?? 'no metadata'}`,
      )
    },
  }
}
