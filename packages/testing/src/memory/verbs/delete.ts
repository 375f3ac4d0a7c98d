// The server quirks here are those of k8s.io/apiserver's pkg/registry/generic/registry/store.go and rest/delete.go.
import { setImmediate } from 'node:timers/promises'
import {
  type AdmissionPlugin,
  createConflictError,
  createGenericError,
  createIdentifier,
  createStatusDetails,
  omitUndefined,
  runAdmission,
  runAsync,
  StatusError,
  setMetadata,
} from '@crdkit/apiserver/internal'
import type { JsonObject } from '@crdkit/runtime'
import { deepEqual, type ResourceJson } from '@crdkit/runtime/internal'
import { parseRequestBody } from '../protocol/body.ts'
import { createJsonResponse, type HttpResponse } from '../protocol/http.ts'
import { type DeleteParameters, parseDeleteOptions } from '../protocol/options.ts'
import { createWriteContext, decodeStored, findStored, requireStored, type VerbCall } from './call.ts'
import { readPage } from './list.ts'
import { planDeletion } from './termination.ts'

const ORPHANED_PODS_WARNING =
  'child pods are preserved by default when jobs are deleted; set propagationPolicy=Background to remove them or set propagationPolicy=Orphan to suppress this warning'

export async function handleDelete(call: VerbCall): Promise<HttpResponse> {
  const { served, route, view } = call
  const options = await parseDeleteRequest(call)
  const { object, isRemoved } = await deleteByName(call, route.name, options)
  if (!isRemoved && options.orphanDependents === false) return createJsonResponse(202, view.renderObject(object))
  if (!isRemoved || served.traits.returnsDeleted) return createJsonResponse(200, view.renderObject(object))
  const details = { ...createStatusDetails(createIdentifier(served.kind, route.name)), uid: object.metadata.uid }
  return createJsonResponse(200, { kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Success', details })
}

/** Deletes the selected objects, and responds with their state before the deletion. */
export async function handleDeleteCollection(call: VerbCall): Promise<HttpResponse> {
  const { objects, metadata } = await readPage(call)
  const options = await parseDeleteRequest(call)
  for (const object of objects) {
    try {
      await deleteByName(call, object.metadata.name as string, options)
    } catch (error) {
      if (!(error instanceof StatusError && error.status.code === 404)) throw error
    }
    // Yields to the event loop, so that watches can send their events.
    await setImmediate()
  }
  return createJsonResponse(200, call.view.renderList(objects, metadata))
}

async function parseDeleteRequest({ request, route, served, warnings }: VerbCall): Promise<DeleteParameters> {
  const body = request.body ? await parseRequestBody(request).catch(rethrowParseError) : undefined
  const options = parseDeleteOptions(route.query, body?.value)
  if (served.collection === 'jobs.batch' && !options.propagationPolicy) warnings.push(ORPHANED_PODS_WARNING)
  return options
}

/** Server quirk: a delete whose body cannot be parsed gets a 500. */
function rethrowParseError(error: StatusError): never {
  throw error.status.code === 400 ? createGenericError(error.message) : error
}

/** `admissionPlugins` replaces the server's own. */
export async function deleteByName(
  call: VerbCall,
  name: string,
  options: DeleteParameters,
  admissionPlugins?: readonly AdmissionPlugin[],
): Promise<{ object: ResourceJson; isRemoved: boolean }> {
  const { state, served } = call
  const { dryRun } = options
  let stored = requireStored(call, name)
  let object = await decodeStored(call, stored)
  assertPreconditions(call, object, options)
  const { plugins, ...context } = createWriteContext(call, dryRun, toDeleteOptions(options))
  for (const phase of ['mutating', 'validating'] as const)
    await runAsync(
      runAdmission(admissionPlugins ?? plugins, phase, {
        ...context,
        operation: 'DELETE',
        isDeleteCollection: call.route.verb === 'deletecollection',
        object: undefined,
        old: object,
      }),
    )

  const { marked, isRemoved } = planDeletion(served, object, options, state.now())
  const encoded = marked && (await runAsync(state.codec.encode(served, marked)))
  if (findStored(call, name) !== stored) return deleteByName(call, name, options, admissionPlugins)
  if (encoded && !dryRun && !deepEqual(encoded, stored)) stored = state.store.put(served.collection, stored, encoded)
  if (isRemoved && !dryRun) state.store.remove(served.collection, stored)

  if (encoded) object = await decodeStored(call, dryRun ? encoded : stored)
  const resourceVersion = isRemoved && !dryRun ? String(state.store.revision) : object.metadata.resourceVersion
  return { object: setMetadata(object, { resourceVersion }), isRemoved }
}

/** Returns the fields of `DeleteOptions` that the request has set, other than `dryRun`. */
function toDeleteOptions({
  gracePeriodSeconds,
  preconditions,
  orphanDependents,
  propagationPolicy,
}: DeleteParameters): JsonObject {
  const setPreconditions = omitUndefined(preconditions)
  return omitUndefined({
    gracePeriodSeconds,
    preconditions: Object.keys(setPreconditions).length > 0 ? setPreconditions : undefined,
    ...(orphanDependents === undefined ? { propagationPolicy } : { orphanDependents }),
  })
}

export function assertPreconditions(
  { served }: VerbCall,
  { metadata }: ResourceJson,
  { preconditions }: DeleteParameters,
): void {
  const identifier = { name: metadata.name as string, group: served.kind.group, kind: served.kind.kind }
  const assertPrecondition = (
    field: string,
    expected: string | undefined,
    actual: string | undefined,
    likelyCause: string,
  ): void => {
    if ((expected ?? actual) === actual) return
    if (served.collection === 'namespaces') {
      const message = `Precondition failed: ${field} in precondition: ${expected}, ${field} in object meta: ${actual}`
      throw createConflictError(createIdentifier(served.kind, identifier.name), message)
    }
    const mismatch = `the ${field} in the precondition (${expected}) does not match the ${field} in record (${actual})`
    throw createConflictError(identifier, `${mismatch}. The object might have been ${likelyCause}`)
  }
  assertPrecondition('UID', preconditions.uid, metadata.uid, 'deleted and then recreated')
  assertPrecondition('ResourceVersion', preconditions.resourceVersion, metadata.resourceVersion, 'modified')
}
