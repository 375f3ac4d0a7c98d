import type { DefaultedOf, Kind, ObjectMeta, Resource, WrittenOf } from '@crdkit/runtime'
import { type ConversionReviewRequest, isObject, stringifyJson } from '@crdkit/runtime/internal'
import { getSafeMessage } from '../support/errors.ts'
import { formatGroupResource } from '../support/identity.ts'
import type { AfterInference } from '../support/inference.ts'
import type { Logger } from '../support/logger.ts'
import { findSensitiveValues, registerSensitiveError } from '../support/sensitive-values.ts'
import { assertExactIntegers } from './integers.ts'
import { type ConversionWebhook, formatWebhookPath, MalformedReviewError, parseReviewRequest } from './webhook.ts'

/**
 * The fields of an object in its new version. An omitted `status` is copied. Of `metadata`, only labels and annotations
 * can change.
 */
export type Converted<K extends Kind> = {
  [Field in keyof WrittenOf<K> as Exclude<Field, keyof Resource>]: WrittenOf<K>[Field] | undefined
} & {
  /** Each map replaces that of the object, which is kept if the map is omitted. */
  metadata?: { [Field in 'labels' | 'annotations']?: ObjectMeta[Field] | undefined } | undefined
}

/** The conversions between one version of a kind and its hub version. Both functions get a copy. */
export interface Conversion<Hub extends Kind = Kind, Spoke extends Kind = Kind> {
  /** The version through which all others are converted. */
  hub: Hub
  spoke: Spoke
  toHub: Converter<Spoke, Hub>
  fromHub: Converter<Hub, Spoke>
}

type Converter<From extends Kind, To extends Kind> = AfterInference<To, (object: DefaultedOf<From>) => Converted<To>>

type ConversionRequest = ConversionReviewRequest['request']

const REVIEW = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview' }

/** Validates `conversion` and infers its types, for `operator.convert` and `checkRoundTrip`. */
export function defineConversion<Hub extends Kind, Spoke extends Kind>(
  conversion: Conversion<Hub, Spoke>,
): Conversion<Hub, Spoke> {
  const { hub, spoke } = conversion
  if (formatGroupResource(hub) !== formatGroupResource(spoke) || hub.version === spoke.version) {
    throw new TypeError('The hub and the spoke of a conversion must be two versions of one kind')
  }
  return conversion
}

/** Converts `object` to `apiVersion` through the hub version, which all `conversions` share. */
export function convertObject(conversions: readonly Conversion[], object: Resource, apiVersion: string): Resource {
  if (object.apiVersion === apiVersion) return object
  const hub = conversions[0]?.hub.apiVersion as string
  const getConversion = (version: string): Conversion => {
    const found = conversions.find(({ spoke }) => spoke.apiVersion === version)
    if (!found) throw new Error(`there is no conversion for ${version}`)
    return found
  }
  const hubObject =
    object.apiVersion === hub
      ? object
      : buildConvertedObject(object, hub, getConversion(object.apiVersion).toHub(structuredClone(object)))
  return apiVersion === hub
    ? hubObject
    : buildConvertedObject(hubObject, apiVersion, getConversion(apiVersion).fromHub(structuredClone(hubObject)))
}

/** Returns `converted` with the metadata of `source`. The server accepts changes only to labels and annotations. */
function buildConvertedObject(source: Resource, apiVersion: string, converted: Converted<Kind>): Resource {
  if (!isObject(converted as unknown) || converted instanceof Promise) {
    throw new TypeError('toHub and fromHub must return the converted object, and cannot be async')
  }
  assertExactIntegers(converted, source)
  const { kind, metadata } = source
  const { labels = metadata.labels, annotations = metadata.annotations } = converted.metadata ?? {}
  return {
    // Without this, a converter that returns only `spec` would erase the stored status at the next write.
    ...('status' in source && { status: source.status }),
    ...converted,
    apiVersion,
    kind,
    metadata: { ...metadata, ...(labels && { labels }), ...(annotations && { annotations }) },
  }
}

/** Creates the conversion webhook of `kind`. It also uses the items that are added to `conversions` later. */
export function createConversionWebhook(
  kind: Kind,
  conversions: readonly Conversion[],
  log: Logger,
): ConversionWebhook {
  const path = formatWebhookPath('convert', kind)

  function convertAll({ objects, desiredAPIVersion }: ConversionRequest): object {
    const convertedObjects: Resource[] = []
    for (const object of objects) {
      try {
        convertedObjects.push(convertObject(conversions, object, desiredAPIVersion))
      } catch (err) {
        const { name, namespace } = object.metadata
        registerSensitiveError(err, findSensitiveValues(object, false))
        log.error({ err, webhook: path, namespace, name }, 'A conversion failed')
        const message = `${kind.kind} ${JSON.stringify(name)} cannot be converted to ${desiredAPIVersion}: ${getSafeMessage(err)}`
        return { result: { status: 'Failure', message } }
      }
    }
    return { result: { status: 'Success' }, convertedObjects }
  }

  async function handleReview(body: string): Promise<string> {
    const request = parseReviewRequest(body, REVIEW) as ConversionRequest
    if (typeof request.desiredAPIVersion !== 'string')
      throw new MalformedReviewError('request.desiredAPIVersion is missing')
    const isExpectedKind = (object: unknown): boolean =>
      isObject(object) && object.kind === kind.kind && isObject(object.metadata)
    if (!Array.isArray(request.objects) || !request.objects.every(isExpectedKind)) {
      throw new MalformedReviewError(`request.objects is not a list of objects of kind ${kind.kind}`)
    }
    return stringifyJson({ ...REVIEW, response: { uid: request.uid, ...convertAll(request) } })
  }

  return { type: 'conversion', kind, path, handleReview }
}
