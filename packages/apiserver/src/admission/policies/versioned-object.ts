// The form in which a policy sees the object of a request: in the version that its rule names, or as a `Scale`.
import type { JsonObject, Kind } from '@crdkit/runtime'
import { decodeValue, getDescriptor, getStrategy, type ResourceJson, type SchemaNode } from '@crdkit/runtime/internal'
import { addNullFields, decodeScale, getScale } from '@crdkit/runtime/internal/apply'
import { setValueAtPath } from '../../json.ts'
import type { Task } from '../../task.ts'
import type { AdmissionAttributes } from '../plugin.ts'
import { convertAutoscaler } from './autoscaler.ts'

/** The type of the object that a policy sees. */
export interface ObjectType {
  readonly group: string
  readonly version: string
  readonly kind: string
  readonly schema: SchemaNode
  /** True if the server holds it in a Go struct. */
  readonly isBuiltIn: boolean
  readonly decode: ReturnType<typeof getStrategy>['decode']
}

const SCALE_TYPE: ObjectType = {
  group: 'autoscaling',
  version: 'v1',
  kind: 'Scale',
  schema: {},
  isBuiltIn: true,
  decode: decodeScale,
}

/** The subresources whose request has an object of another kind. Only a `Scale` is ever mutated, and so decoded. */
const SUBRESOURCE_TYPES: { readonly [subresource: string]: ObjectType } = {
  scale: SCALE_TYPE,
  eviction: { ...SCALE_TYPE, group: 'policy', kind: 'Eviction' },
  token: { ...SCALE_TYPE, group: 'authentication.k8s.io', kind: 'TokenRequest' },
}

export function getObjectType(kind: Kind, subresource: string): ObjectType {
  const subresourceType = SUBRESOURCE_TYPES[subresource]
  if (subresourceType) return subresourceType
  const { group, version, builtIn } = kind
  const { root, decode } = getStrategy(kind)
  // Server quirk: a null that a mutation writes into a custom resource is validated, not pruned.
  const decodeWithNulls: ObjectType['decode'] = (input) =>
    decodeValue(root, input, { prune: true, defaults: true, isResource: true, keepsNulls: true })
  return {
    group,
    version,
    kind: kind.kind,
    schema: getDescriptor(kind).schema,
    isBuiltIn: Boolean(builtIn),
    decode: builtIn ? decode : decodeWithNulls,
  }
}

/** Returns `object` with the nulls that the server serializes for some absent fields of a Go struct. */
export function toSerializedObject({ schema, isBuiltIn }: ObjectType, object: ResourceJson): ResourceJson {
  return isBuiltIn ? (addNullFields(schema, object) as ResourceJson) : object
}

/** Converts `object`, which is in the version of the request, to what a policy that matches `kind` sees. */
export function* toVersionedObject(
  attributes: AdmissionAttributes,
  kind: Kind,
  object: ResourceJson,
): Task<ResourceJson> {
  const { served, subresource } = attributes
  return subresource === 'scale' ? getScale(served.kind, object) : yield* convertObject(attributes, kind, object)
}

/** The inverse of `toVersionedObject`, for `mutated`. `original` is the object that was converted. */
export function* fromVersionedObject(
  attributes: AdmissionAttributes,
  mutated: ResourceJson,
  original: ResourceJson,
): Task<ResourceJson> {
  const { kind } = attributes.served
  if (attributes.subresource !== 'scale') return yield* convertObject(attributes, kind, mutated)
  const path = kind.subresources.scale?.specReplicasPath as string
  return setValueAtPath(original, path.replace(/^\./, ''), (mutated.spec as JsonObject).replicas ?? 0)
}

function* convertObject(
  { served, codec }: AdmissionAttributes,
  target: Kind,
  object: ResourceJson,
): Task<ResourceJson> {
  if (object.apiVersion === target.apiVersion || object.kind !== target.kind) return object
  if (served.collection !== 'horizontalpodautoscalers.autoscaling')
    return yield* codec.convert(served.kindVersions, object, target)
  return getStrategy(target).decode(convertAutoscaler(object)).value as ResourceJson
}
