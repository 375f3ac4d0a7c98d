// The server quirks here are those of k8s.io/apiserver's pkg/endpoints/handlers and pkg/registry/generic/registry.
import { type AdmitResult, admit } from '@crdkit/runtime'
import type { WriteRequest } from '@crdkit/runtime/apply'
import {
  admitDecoded,
  decodeBody,
  decodeStored,
  getStrategy,
  IssueCollector,
  type ResourceJson,
} from '@crdkit/runtime/internal'
import { prepareAndValidateRequest } from '@crdkit/runtime/internal/apply'
import { type AdmissionAttributes, runAdmission } from '../admission/plugin.ts'
import { setMetadata } from '../json.ts'
import { createGenericError, StatusError } from '../status.ts'
import { addEmptyMetadata } from '../storage/empty-metadata.ts'
import { getMinStoredSize, getStoredSize, MAX_STORED_BYTES } from '../storage/size.ts'
import { awaitValue, type Task } from '../task.ts'
import type { WriteContext } from './context.ts'
import { decodeRequest, unwrapResult } from './decode.ts'
import { addExpressionIssues } from './expression-issues.ts'

/** A create, or with `old` an update, that skips `managedFields` and `serverFields`. That is several times faster. */
export interface UntrackedWrite {
  readonly type: 'untracked'
  readonly body: unknown
  readonly old: unknown
}

export interface WriteResult {
  /** The admitted object, in the version of the request. */
  readonly object: ResourceJson
  /** The value to store. */
  readonly encoded: ResourceJson
}

/** The rejection of a valid `object` that takes at least `byteCount` bytes in etcd. */
export class ObjectTooLargeError extends StatusError {
  readonly object: ResourceJson
  readonly byteCount: number

  constructor(object: ResourceJson, byteCount: number) {
    super(500, undefined, 'etcdserver: request is too large')
    this.object = object
    this.byteCount = byteCount
  }
}

/**
 * Runs one write: decode, apply or patch, mutating admission, prepare, validate, validating admission, storage codec and
 * size limit. The caller stores the result.
 *
 * @throws {StatusError} if the server would reject the write.
 */
export function* handleWrite(context: WriteContext, request: WriteRequest | UntrackedWrite): Task<WriteResult> {
  const { served, subresource, dryRun, plugins, codec, serverFields } = context
  const attributes: AdmissionAttributes = {
    ...context,
    operation: request.old ? 'UPDATE' : 'CREATE',
    undecidedFields: context.undecidedFields ?? [],
  }
  if (request.type === 'untracked') {
    const object = yield* admitUntracked(context, attributes, request)
    return { object, encoded: checkSize(context, object, yield* codec.encode(served, object)) }
  }

  const received = yield* decodeRequest(context, request)
  const { old, hiddenMetadata } = received
  context.checkUrl?.(received.object)
  received.object = yield* runAdmission(plugins, 'mutating', { ...attributes, object: received.object, old })
  // A mutation may have changed the name or the namespace.
  context.checkUrl?.(received.object)
  serverFields?.setBeforeValidation(attributes, received)
  const { resourceVersion } = received.object.metadata

  const result = addExpressionIssues(context, attributes, received, prepareAndValidateRequest(received))
  let object = unwrapResult(context, result, result.warnings).value
  // A built-in object passes through its Go type on the way to storage.
  if (served.kind.builtIn) object = getStrategy(served.kind).decode(object).value as ResourceJson
  if (serverFields) object = yield* awaitValue(serverFields.setAfterValidation(attributes, received, object))
  yield* runAdmission(plugins, 'validating', { ...attributes, object, old })

  if (!old && !dryRun && Number(resourceVersion) > 0)
    throw createGenericError('resourceVersion should not be set on objects to be created')
  let encoded = yield* codec.encode(served, object)
  if (hiddenMetadata && encoded === object && !subresource) encoded = addEmptyMetadata(encoded, hiddenMetadata)
  // Server quirk: the dry run of a create returns the `resourceVersion` that it was sent.
  if (!old && dryRun) encoded = setMetadata(encoded, { resourceVersion })
  return { object, encoded: checkSize(context, object, encoded) }
}

/** Runs the steps up to validating admission. `admit` decodes and validates in one pass; mutation separates the two. */
function* admitUntracked(
  context: WriteContext,
  attributes: AdmissionAttributes,
  request: UntrackedWrite,
): Task<ResourceJson> {
  const { kind } = context.served
  const plugins = context.plugins.filter((plugin) => plugin.handles(attributes))
  let mutated: ResourceJson | undefined
  const collector = new IssueCollector()
  const old = request.old && plugins.length > 0 ? decodeStored(getStrategy(kind), request.old, collector) : undefined
  if (plugins.some(({ phase }) => phase === 'mutating')) {
    const object = decodeBody(getStrategy(kind), request.body, { unknownFields: 'error' }, collector)?.value
    // `admit` reports a decoding error, together with the validation errors of the unmutated body.
    if (collector.issues.length === 0)
      mutated = yield* runAdmission(plugins, 'mutating', { ...attributes, object, old })
  }
  const body = mutated ?? request.body
  const admitted: AdmitResult<unknown> = mutated
    ? admitDecoded(kind, mutated, old)
    : admit(kind, body, { old: request.old })
  // The message omits the issues, of which there can be millions.
  const validated = admitted.ok ? admitted : { ...admitted, status: { code: 422, message: `${kind.kind} is invalid` } }
  const result = addExpressionIssues(context, attributes, { object: body, old: request.old }, validated)
  const object = unwrapResult<{ ok: true; value: unknown }>(context, result, result.warnings).value as ResourceJson
  return plugins.length > 0 ? yield* runAdmission(plugins, 'validating', { ...attributes, object, old }) : object
}

/** Returns `encoded` if etcd accepts its size. Server quirk: an object that is too large is retried without `managedFields`. */
function checkSize({ served, isKnownSmall }: WriteContext, object: ResourceJson, encoded: ResourceJson): ResourceJson {
  const { storage } = served.kindVersions
  if (isKnownSmall || getStoredSize(encoded, storage) <= MAX_STORED_BYTES) return encoded
  const byteCount = getMinStoredSize(encoded, storage)
  if (byteCount > MAX_STORED_BYTES) throw new ObjectTooLargeError(object, byteCount)
  return setMetadata(encoded, { managedFields: undefined })
}
