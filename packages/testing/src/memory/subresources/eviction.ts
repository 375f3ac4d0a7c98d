// `pods/eviction`. The server quirks here are those of Kubernetes' pkg/registry/core/pod/storage/eviction.go.
import { createBadRequestError, formatTimestamp, setValueAtPath } from '@crdkit/apiserver/internal'
import { getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import { createJsonResponse, type HttpResponse } from '../protocol/http.ts'
import { parseDeleteOptions, parseWriteOptions } from '../protocol/options.ts'
import { requireStored, type VerbCall } from '../verbs/call.ts'
import { assertPreconditions, deleteByName } from '../verbs/delete.ts'
import { setCondition } from './conditions.ts'
import { reserveDisruption } from './disruption-budget.ts'
import { admitRequestObject, parseRequestObject } from './request-object.ts'

const EVICTION_CONDITION = {
  type: 'DisruptionTarget',
  status: 'True',
  reason: 'EvictionByEvictionAPI',
  message: 'Eviction API: evicting',
  lastProbeTime: null,
}

export async function handleEviction(call: VerbCall): Promise<HttpResponse> {
  const { state, route, request, served } = call
  const { dryRun: isDryRunInQuery } = parseWriteOptions('create', route.query, request)
  const eviction = await parseRequestObject(call, 'policy/v1', 'Eviction')
  if (eviction.metadata.name !== route.name)
    throw createBadRequestError('name in URL does not match name in Eviction object')
  const options = parseDeleteOptions(route.query, eviction.deleteOptions ?? {})
  const dryRun = isDryRunInQuery || options.dryRun
  await admitRequestObject(call, eviction, dryRun)

  // Server quirk: the budget is spent before the preconditions are checked.
  await reserveDisruption(call, requireStored(call), dryRun)
  const pod = requireStored(call)
  assertPreconditions(call, pod, options)
  if (!dryRun) state.store.put(served.collection, pod, addEvictionCondition(pod, formatTimestamp(state.now())))
  // Server quirk: admission sees the Eviction, and not the delete.
  await deleteByName(call, route.name, { ...options, dryRun, preconditions: {} }, [])
  return createJsonResponse(201, { kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Success', code: 201 })
}

function addEvictionCondition(pod: ResourceJson, timestamp: string): ResourceJson {
  const conditions = setCondition(getValueAtPath(pod, 'status.conditions'), EVICTION_CONDITION, timestamp)
  return setValueAtPath(pod, 'status.conditions', conditions)
}
