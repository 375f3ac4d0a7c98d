// Merges the `Object{…}` of a mutation into an object, as an apply without field ownership.
// The server quirks here are those of apiserver's pkg/admission/plugin/policy/mutating/patch/smd.go.
import { CelError, type CelResult, GoValue, type PatchValue, toApplyConfiguration } from '@crdkit/cel/internal/policy'
import type { JsonObject, JsonValue, KubernetesVersion } from '@crdkit/runtime'
import { hasBehaviour, isObject, type ResourceJson, type SchemaNode } from '@crdkit/runtime/internal'
import {
  formatPathElement,
  formatTypedValidationIssues,
  getMergeSchema,
  type MergeSchema,
  mergeValues,
  validateTyped,
} from '@crdkit/runtime/internal/apply'
import type { ObjectType } from './versioned-object.ts'

/** Returns `object` with `configuration` merged in and with defaults, or the error of the mutation. */
export function mergeApplyConfiguration(
  type: ObjectType,
  object: ResourceJson,
  configuration: CelResult,
  version: KubernetesVersion,
): ResourceJson | CelError {
  const fields = toApplyConfiguration(configuration)
  if (fields instanceof CelError) return fields
  const createError = (cause: string): CelError => new CelError(`error applying patch: ${cause}`)
  const createPatchError = (cause: string): CelError =>
    createError(`failed to convert patch object to typed object: ${cause}`)
  if (type.kind === 'Scale' && type.isBuiltIn)
    return createPatchError('no corresponding type for autoscaling/v1, Kind=Scale')
  const schema = getMergeSchema(type.schema)
  const goValueError = findGoValueError(schema, fields, '')
  if (goValueError) return createPatchError(goValueError)
  const patch = { ...fields, apiVersion: object.apiVersion, kind: object.kind } as JsonObject
  const patchIssues = validateTyped(schema, patch, { allowsDuplicates: false })
  if (patchIssues.length > 0) return createPatchError(formatTypedValidationIssues(patchIssues))
  const atomicPaths = findAtomicPaths(schema, patch, '')
  if (atomicPaths.length > 0)
    return createError(
      `invalid ApplyConfiguration: may not mutate atomic arrays, maps or structs: ${atomicPaths.join(', ')}`,
    )
  const objectIssues = validateTyped(schema, object, {
    allowsDuplicates: hasBehaviour(version, 'mutationOfDuplicateKeys'),
  })
  if (objectIssues.length > 0)
    return createError(
      `failed to convert original object to typed object: ${formatTypedValidationIssues(objectIssues)}`,
    )

  const {
    value,
    malformed: [malformed],
  } = type.decode(mergeValues(schema, object, patch))
  return malformed
    ? new CelError(
        `unable to convert unstructured object to ${type.group}/${type.version}, Kind=${type.kind}: ${malformed.message}`,
      )
    : ({ metadata: {}, ...(value as JsonObject) } as ResourceJson)
}

/** Returns the server's error for the first `GoValue` in `value` whose field is declared. */
function findGoValueError(schema: MergeSchema | undefined, value: PatchValue, path: string): string | undefined {
  if (!schema || typeof value !== 'object' || value === null) return undefined
  if (value instanceof GoValue) return `${path}: ${describeMismatch(schema.node, value)}`
  if (!Array.isArray(value)) {
    const errors = Object.entries(value).map(([key, field]) =>
      findGoValueError(schema.getFieldSchema(key), field, `${path}.${key}`),
    )
    return errors.find(Boolean)
  }
  const isKeyed = schema.node.listType === 'map'
  const errors = value.map((item, index) => {
    if (isKeyed && item instanceof GoValue)
      return `${path}: element ${index}: associative list with keys may not have non-map elements`
    const element = isKeyed ? formatPathElement(schema.getItemElement(item as JsonValue)) : `[${index}]`
    return findGoValueError(schema.items, item, path + element)
  })
  return errors.find(Boolean)
}

function describeMismatch({ type, format, intOrString }: SchemaNode, { goType, text }: GoValue): string {
  if (type === 'integer' || type === 'number') return `expected numeric (int or float), got ${goType}`
  // The null of CEL is the number 0 in Go.
  if (type === 'string' && !format)
    return `expected string, got &value.valueUnstructured{Value:${text === 'NULL_VALUE' ? 0 : text}}`
  const expected =
    type === 'array' ? 'list' : type === 'boolean' ? type : type === 'string' || intOrString ? 'any scalar' : 'map'
  return `expected ${expected}, got &{${text}}`
}

/** Returns the paths of the atomic lists, maps and structs in `value`. Server quirk: the values of a map are not searched. */
function findAtomicPaths(schema: MergeSchema, value: JsonValue, path: string): string[] {
  if (Array.isArray(value)) {
    const below = value.flatMap((item, index) => findAtomicPaths(schema.items, item, `${path}[${index}]`))
    return schema.isAtomic('list') ? [path, ...below] : below
  }
  if (!isObject(value)) return []
  const below = Object.entries(value).flatMap(([key, field]) =>
    schema.hasProperty(key) ? findAtomicPaths(schema.getFieldSchema(key) as MergeSchema, field, `${path}.${key}`) : [],
  )
  return schema.isAtomic('map') ? [path, ...below] : below
}
