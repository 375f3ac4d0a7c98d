import { type AdmitOptions, admit, type Kind, type Resource, type WrittenOf } from '@crdkit/runtime'
import { parseJson, stringifyJson } from '@crdkit/runtime/internal'
import jsonPatch from 'fast-json-patch'
import { type Conversion, convertObject } from '../webhooks/conversion.ts'
import { createJsonPatch } from '../webhooks/integers.ts'

/**
 * Converts each object to the other version and back, pruning and defaulting at each step as the server does.
 *
 * @throws if an object is invalid in either version, or the round trip changes it. The message names the fields.
 */
export function checkRoundTrip<Hub extends Kind, Spoke extends Kind>(
  conversion: Conversion<Hub, Spoke>,
  objects: readonly NoInfer<WrittenOf<Hub> | WrittenOf<Spoke>>[],
): void {
  if (objects.length === 0) throw new TypeError('objects must contain at least one object')
  const { hub, spoke } = conversion
  for (const object of objects) {
    const [sourceKind, targetKind] = object.apiVersion === hub.apiVersion ? [hub, spoke] : [spoke, hub]
    const description = `${sourceKind.kind} ${JSON.stringify(object.metadata.name)} of ${sourceKind.apiVersion}`
    const convert = (from: Resource, to: Kind): Resource =>
      convertObject([conversion as Conversion], from, to.apiVersion)

    const original = admitAsStored(sourceKind, object, `${description} is invalid`, 'error')
    const converted = admitAsStored(
      targetKind,
      convert(original, targetKind),
      `${description} is invalid as ${targetKind.apiVersion}`,
    )
    const roundTripped = admitAsStored(
      sourceKind,
      convert(converted, sourceKind),
      `${description} is invalid after the round trip`,
    )

    const changes = createJsonPatch(original, roundTripped).map(({ path }) => {
      const [before, after] = [original, roundTripped].map((side) =>
        stringifyJson(jsonPatch.getValueByPointer(side, path)),
      )
      return `${path} was ${before ?? 'absent'}, and is ${after ?? 'absent'}`
    })
    if (changes.length > 0)
      throw new Error(`${description} changes in a round trip through ${targetKind.apiVersion}: ${changes.join('; ')}`)
  }
}

/** Returns `object` as the server would store it, or throws an error that starts with `errorPrefix`. */
function admitAsStored(
  kind: Kind,
  object: Resource,
  errorPrefix: string,
  unknownFields: AdmitOptions['unknownFields'] = 'warn',
): Resource {
  const result = admit(kind, object, { stored: true, unknownFields })
  // Through JSON, so that a converter gets each integer as it would from the server: a `bigint` only if it is unsafe.
  if (result.ok) return parseJson(stringifyJson(result.value)) as Resource
  throw new Error(`${errorPrefix}: ${result.issues.map(({ field, message }) => `${field}: ${message}`).join('; ')}`)
}
