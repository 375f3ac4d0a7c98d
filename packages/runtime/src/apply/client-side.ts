// `kubectl apply` without `--server-side`: a three-way diff of the manifest, the live object and the last applied one.
import { formatGoJson } from '../go/json.ts'
import { isObject, omitKey } from '../json/values.ts'
import { getDescriptor } from '../model/descriptor-access.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import type { Kind } from '../model/kind.ts'
import { createThreeWayMergePatch, omitNulls } from '../patch/merge-patch.ts'
import { createThreeWayStrategicPatch } from '../patch/strategic-three-way.ts'
import { getMergeSchema, toObjectOrEmpty } from './fields/merge-schema.ts'
import { getAnnotations, LAST_APPLIED, parseLastApplied, replaceAnnotations } from './managers/last-applied.ts'
import type { WriteRequest } from './request.ts'
import { createStatusError } from './status-error.ts'

/** Returns the request that kubectl sends for `manifest`. Its namespace defaults to that of `live`, or `default`. */
export function createClientSideApplyRequest(
  kind: Kind,
  manifest: JsonValue,
  live: JsonObject | undefined,
): Pick<WriteRequest, 'type' | 'body'> {
  if (!isObject(manifest)) return { type: live ? 'update' : 'create', body: manifest }
  const { namespace: manifestNamespace, ...metadata } = toObjectOrEmpty(manifest.metadata)
  if (kind.scope === 'Namespaced')
    metadata.namespace = manifestNamespace || toObjectOrEmpty(live?.metadata).namespace || 'default'
  const annotations = omitKey(getAnnotations(manifest), LAST_APPLIED)
  const unannotated = replaceAnnotations({ ...manifest, metadata }, annotations)
  const annotated = replaceAnnotations(unannotated, {
    ...annotations,
    [LAST_APPLIED]: `${formatGoJson(unannotated)}\n`,
  })
  if (!live) {
    return {
      type: 'create',
      body: omitNulls({ ...annotated, metadata: omitKey(toObjectOrEmpty(annotated.metadata), 'resourceVersion') }),
    }
  }

  const lastApplied = parseLastApplied(live)
  if (!lastApplied)
    throw createStatusError(400, `kubectl cannot read the annotation ${LAST_APPLIED} of the live object`)
  const { builtIn, schema } = getDescriptor(kind)
  return builtIn
    ? {
        type: 'strategicMergePatch',
        body: createThreeWayStrategicPatch(getMergeSchema(schema), { lastApplied, manifest: annotated, live }),
      }
    : { type: 'mergePatch', body: createThreeWayMergePatch(lastApplied, annotated, live) }
}
