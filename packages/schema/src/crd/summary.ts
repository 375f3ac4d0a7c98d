// Reads the fields of a CRD outside its schemas, without validation, so that it works for an invalid CRD too.
import type { JsonObject } from '@crdkit/runtime'
import { isObject, toGoLowerCase } from '@crdkit/runtime/internal'
import type { CrdNames } from '../model/crd.ts'

/** A string field that is absent or has another type is empty. */
export interface CrdSummary {
  /** `<plural>.<group>` */
  readonly name: string
  readonly group: string
  readonly names: CrdNames
  readonly versions: readonly { readonly name: string; readonly served: boolean; readonly storage: boolean }[]
  /** From `status`, so it is empty unless the CRD was read from a server. */
  readonly storedVersions: readonly string[]
  /** The reason from `status`, if it shows that the server does not serve the CRD. */
  readonly notServedReason: string | undefined
}

export function summarizeCrd(crd: unknown): CrdSummary {
  const spec = toObjectOrEmpty(toObjectOrEmpty(crd).spec)
  const status = toObjectOrEmpty(toObjectOrEmpty(crd).status)
  const group = toStringOrEmpty(spec.group)
  const names = readCrdNames(spec.names)
  return {
    name: `${names.plural}.${group}`,
    group,
    names,
    versions: toObjectList(spec.versions).map(({ name, served, storage }) => ({
      name: toStringOrEmpty(name),
      served: served === true,
      storage: storage === true,
    })),
    storedVersions: toStringList(status.storedVersions),
    notServedReason: getNotServedReason(toObjectList(status.conditions)),
  }
}

/** Returns `rawNames` with the server's defaults applied. */
export function readCrdNames(rawNames: unknown): CrdNames {
  const names = toObjectOrEmpty(rawNames)
  const kind = toStringOrEmpty(names.kind)
  return {
    kind,
    listKind: toStringOrEmpty(names.listKind) || (kind && `${kind}List`),
    plural: toStringOrEmpty(names.plural),
    singular: toStringOrEmpty(names.singular) || toGoLowerCase(kind),
    shortNames: toStringList(names.shortNames),
    categories: toStringList(names.categories),
  }
}

/** Returns why a CRD is not established. One that is still `Installing`, as each is briefly, counts as served. */
function getNotServedReason(conditions: readonly JsonObject[]): string | undefined {
  const findFalseCondition = (conditionType: string): JsonObject | undefined =>
    conditions.find(({ type, status }) => type === conditionType && status === 'False')
  const established = findFalseCondition('Established')
  if (!established || established.reason === 'Installing') return undefined
  return toStringOrEmpty((findFalseCondition('NamesAccepted') ?? established).message) || 'it is not established'
}

/** Returns `value` if it is an object, and otherwise an empty object. */
export function toObjectOrEmpty(value: unknown): JsonObject {
  return isObject(value) ? value : {}
}

export function toObjectList(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.map(toObjectOrEmpty) : []
}

function toStringOrEmpty(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

function toStringList(value: unknown): string[] {
  return Array.isArray(value) ? value.map(toStringOrEmpty) : []
}
