import type { DefaultedOf, JsonObject, Kind } from '@crdkit/runtime'
import {
  type AdmissionOperation,
  formatLabelSelector,
  isObject,
  parseJson,
  stringifyJson,
} from '@crdkit/runtime/internal'
import type { Logger } from '../support/logger.ts'
import { redactText, redactValues } from '../support/redact-text.ts'
import { findSensitiveValues, registerSensitiveError } from '../support/sensitive-values.ts'
import { isDeletionCleanup, isOwnMetadataWrite, type OperatorIdentity, type ReviewRequest } from './exempt-updates.ts'
import { assertExactIntegers, createJsonPatch } from './integers.ts'
import {
  type AdmissionMatching,
  type AdmissionWebhook,
  formatWebhookPath,
  MalformedReviewError,
  parseReviewRequest,
} from './webhook.ts'

/** The details of a write, and the methods to respond to it. A write that the handler does not deny is allowed. */
export interface AdmissionRequest<K extends Kind = Kind> {
  readonly operation: AdmissionOperation
  /** The stored object. `undefined` on a create. */
  readonly old: DefaultedOf<K> | undefined
  readonly user: { username: string; uid?: string; groups?: string[] }
  /** Nothing will be stored, so the handler must have no side effect. */
  readonly dryRun: boolean
  /** Rejects the write once the handler returns. Call it for each violation. `field` is a path like `spec.replicas`. */
  deny(message: string, field?: string): void
  /** Adds a warning to the response, whether or not the write is allowed. */
  warn(message: string): void
  readonly log: Logger
}

/** `object` is a copy of the new object, or on a delete of the stored one. */
export type AdmissionHandler<K extends Kind = Kind> = (
  object: DefaultedOf<K>,
  request: AdmissionRequest<K>,
) => void | Promise<void>

type DeepPartial<T> = T extends readonly (infer Item)[]
  ? DeepPartial<Item>[]
  : T extends object
    ? string extends keyof T
      ? { [Field in keyof T]: DeepPartial<T[Field]> }
      : { [Field in keyof T]?: DeepPartial<T[Field]> }
    : T

/** An object as a mutator receives it. The server validates it only afterwards, so a required field may be absent. */
export type Unvalidated<K extends Kind> = DeepPartial<DefaultedOf<K>> &
  Pick<DefaultedOf<K>, 'apiVersion' | 'kind' | 'metadata'>

/** `object` is a copy of the new object. Its changes become the patch. */
export type MutationHandler<K extends Kind = Kind> = (
  object: Unvalidated<K>,
  request: AdmissionRequest<K>,
) => void | Promise<void>

export interface MutationOptions extends AdmissionOptions, Pick<AdmissionMatching, 'reinvocationPolicy'> {}

export interface AdmissionOptions extends Omit<AdmissionMatching, 'reinvocationPolicy'> {
  /** Default: `CREATE` and `UPDATE`. */
  operations?: readonly AdmissionOperation[] | undefined
  /** What the API server does if the call to the webhook fails. Default: `Fail`. */
  failurePolicy?: 'Fail' | 'Ignore' | undefined
  /** From 1 to 30. Default: 10. */
  timeoutSeconds?: number | undefined
  /** `NoneOnDryRun` if the handler changes anything outside the request. Default: `None`. */
  sideEffects?: 'None' | 'NoneOnDryRun' | undefined
  /** Distinguishes several webhooks of one kind. Default: the kind's version. */
  name?: string | undefined
}

interface Denial {
  message: string
  field: string | undefined
}

const REVIEW = { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview' }
const OPERATIONS: AdmissionOperation[] = ['CREATE', 'UPDATE', 'DELETE']

export function createAdmissionWebhook(
  type: AdmissionWebhook['type'],
  kind: Kind,
  handler: AdmissionHandler,
  options: MutationOptions,
  services: OperatorIdentity & { log: Logger },
): AdmissionWebhook {
  const { name = kind.version, operations = ['CREATE', 'UPDATE'], timeoutSeconds = 10 } = options
  const { failurePolicy = 'Fail', sideEffects = 'None' } = options
  const supportedOperations = type === 'mutating' ? OPERATIONS.slice(0, 2) : OPERATIONS
  if (typeof handler !== 'function') throw new TypeError(`The handler of a ${type} webhook must be a function`)
  if (operations.length === 0 || operations.some((operation) => !supportedOperations.includes(operation))) {
    throw new TypeError(
      `options.operations of a ${type} webhook must be a non-empty subset of ${supportedOperations.join(', ')}`,
    )
  }
  if (!Number.isInteger(timeoutSeconds) || timeoutSeconds < 1 || timeoutSeconds > 30) {
    throw new RangeError(`timeoutSeconds must be an integer from 1 to 30, but is ${timeoutSeconds}`)
  }
  const matching = getMatching(type, options)
  const path = formatWebhookPath(type === 'mutating' ? 'mutate' : 'validate', kind, name)

  async function runHandler(request: ReviewRequest): Promise<object> {
    const { operation, oldObject, userInfo: user = { username: '' }, dryRun = false } = request
    const received = getReviewedObject(request, kind)
    if (!operations.includes(operation) || isDeletionCleanup(request) || isOwnMetadataWrite(request, services))
      return { allowed: true }

    // Not pruned or defaulted again, so that the patch preserves the fields that the generated types lack.
    const copy = structuredClone(received)
    const denials: Denial[] = []
    const warnings: string[] = []
    const log = services.log.child({ webhook: path, namespace: request.namespace, name: request.name })
    const isSecret = kind.apiVersion === 'v1' && kind.kind === 'Secret'
    const findValues = (): Set<string> => findSensitiveValues([received, oldObject], isSecret)
    // The writer may log a denial or a warning, or put it in an Event, without permission to read `oldObject`.
    const redactMessage = (message: string): string => redactValues(redactText(message), isSecret ? findValues() : [])
    try {
      await handler(copy as unknown as DefaultedOf<Kind>, {
        operation,
        old: (oldObject ?? undefined) as DefaultedOf<Kind> | undefined,
        user,
        dryRun,
        deny: (message, field) => void denials.push({ message: redactMessage(message), field }),
        // The server silently drops a warning with a control character.
        warn: (message) => void warnings.push(redactMessage(message).replace(/\p{Cc}+/gu, ' ')),
        log,
      })
      const result = denials.length > 0 ? createDenialResponse(received, denials) : { allowed: true }
      const patch = result.allowed && type === 'mutating' ? createPatchFields(received, copy) : {}
      return { ...result, ...patch, ...(warnings.length > 0 && { warnings }) }
    } catch (err) {
      registerSensitiveError(err, findValues())
      // A denial and not an HTTP error, since `failurePolicy: Ignore` would then allow the write.
      log.error({ err }, 'A webhook failed, so the write was rejected')
      const message = "the webhook failed; the operator's log has the cause"
      return { allowed: false, status: { code: 500, reason: 'InternalError', message } }
    }
  }

  async function handleReview(body: string): Promise<string> {
    const request = parseReviewRequest(body, REVIEW) as ReviewRequest
    return stringifyJson({ ...REVIEW, response: { uid: request.uid, ...(await runHandler(request)) } })
  }

  return { type, kind, path, name, operations, failurePolicy, timeoutSeconds, sideEffects, matching, handleReview }
}

function getMatching(type: AdmissionWebhook['type'], options: MutationOptions): AdmissionMatching {
  const { namespaceSelector, objectSelector, matchConditions, reinvocationPolicy } = options
  if (reinvocationPolicy && type !== 'mutating') throw new TypeError('Only a mutating webhook has a reinvocationPolicy')
  for (const [name, selector = {}] of Object.entries({ namespaceSelector, objectSelector })) {
    // The server would drop any other key, and the webhook would then match every object.
    if (Object.keys(selector).some((key) => key !== 'matchLabels' && key !== 'matchExpressions'))
      throw new TypeError(`options.${name} may have only matchLabels and matchExpressions`)
    // Called for its validation.
    formatLabelSelector(selector)
  }
  return { namespaceSelector, objectSelector, matchConditions, reinvocationPolicy }
}

/** Validates `request`, and returns its `object`, or on a delete its `oldObject`. */
function getReviewedObject(request: ReviewRequest, { apiVersion, kind }: Kind): JsonObject {
  if (!OPERATIONS.includes(request.operation)) {
    throw new MalformedReviewError(`request.operation is not one of ${OPERATIONS.join(', ')}`)
  }
  const requiredFields = { CREATE: ['object'], UPDATE: ['object', 'oldObject'], DELETE: ['oldObject'] } as const
  for (const field of requiredFields[request.operation]) {
    const object = request[field]
    if (isObject(object) && object.apiVersion === apiVersion && object.kind === kind && isObject(object.metadata))
      continue
    throw new MalformedReviewError(`request.${field} is not a ${kind} of ${apiVersion}`)
  }
  return request[requiredFields[request.operation][0]] as JsonObject
}

function createDenialResponse({ kind, metadata }: JsonObject, denials: Denial[]): { allowed: false; status: object } {
  const message = denials.map(({ message, field }) => (field ? `${field}: ${message}` : message)).join('; ')
  if (!denials.every(({ field }) => field))
    return { allowed: false, status: { code: 403, reason: 'Forbidden', message } }
  // The server's format for an invalid object, so that clients can read the fields from `causes`.
  const causes = denials.map((denial) => ({ reason: 'FieldValueInvalid', ...denial }))
  const details = { kind, name: (metadata as JsonObject).name, causes }
  return { allowed: false, status: { code: 422, reason: 'Invalid', message, details } }
}

function createPatchFields(received: JsonObject, changed: JsonObject): object {
  // Serialized first, so that a date or an `undefined` is compared in its JSON form.
  const text = stringifyJson(changed)
  assertExactIntegers(changed, received)
  const operations = createJsonPatch(received, parseJson(text) as JsonObject)
  if (operations.length === 0) return {}
  return { patchType: 'JSONPatch', patch: Buffer.from(stringifyJson(operations)).toString('base64') }
}
