import {
  type AdmitOptions,
  type AdmitResult,
  admit,
  type JsonObject,
  type JsonValue,
  type UnknownResource,
} from '@crdkit/runtime'
import type { KubernetesVersion } from '@crdkit/runtime/internal'
import { deepEqual, omitKey } from '@crdkit/runtime/internal'
import { getEffectiveRootSchema } from '@crdkit/schema/internal/analysis'
import { buildExample } from '@crdkit/schema/internal/example'
import {
  type CrdModel,
  type CrdVersion,
  compileSchemaNode,
  createKindFromModel,
  type Schema,
} from '@crdkit/schema/internal/model'
import type { SchemaPath } from '../findings/schema-path.ts'
import type { ValueViolation } from '../findings/violation.ts'
import { COMBINATORS } from '../keywords/combinators.ts'
import { findOccurrences } from './path-lookup.ts'
import { sliceSchema } from './slice-schema.ts'

/** A request that the old CRD accepts and the new CRD rejects or prunes. */
export interface BreakingExample {
  readonly object: JsonObject
  /** The old object of an update. Absent for a create. */
  readonly stored?: JsonObject
  readonly subresource?: 'status'
}

export interface CrdAtVersion {
  readonly crd: CrdModel
  readonly version: CrdVersion
}

type VersionAdmitter = (object: JsonObject, options: AdmitOptions<JsonObject>) => AdmitResult<UnknownResource>

/** Validates objects with `admit` against one version before and after an upgrade. */
export class VersionPairValidator {
  readonly oldRoot: Schema
  readonly nextRoot: Schema
  /** The `apiVersion`, `kind` and `metadata` of a valid object. */
  readonly identityFields: JsonObject
  readonly #admitOld: VersionAdmitter
  readonly #admitNext: VersionAdmitter
  readonly #nextType: JsonObject
  readonly #hasStatus: boolean
  readonly #newResults = new WeakMap<BreakingExample, AdmitResult<UnknownResource>>()

  constructor(old: CrdAtVersion, next: CrdAtVersion, kubernetesVersion: KubernetesVersion | undefined) {
    this.oldRoot = getEffectiveRootSchema(old.version.schema)
    this.nextRoot = getEffectiveRootSchema(next.version.schema)
    this.#admitOld = createAdmitter(old, kubernetesVersion)
    this.#admitNext = createAdmitter(next, kubernetesVersion)
    this.#nextType = getTypeFields(next)
    this.#hasStatus = old.version.subresources.status
    this.identityFields = { ...getTypeFields(old), metadata: findValidMetadata(old) }
  }

  isWrittenByStatusUpdate(path: SchemaPath): boolean {
    return this.#hasStatus && path[0] === 'status'
  }

  /** Returns a request for `object` that demonstrates `violation`, if any. `status` is written via the subresource. */
  confirmViolation(violation: ValueViolation, object: JsonObject, stored?: JsonObject): BreakingExample | undefined {
    const writesStatus = this.#hasStatus && object.status !== undefined
    const examples: BreakingExample[] = []
    if (!writesStatus || violation.path[0] !== 'status') examples.push({ object, ...(stored && { stored }) })
    if (writesStatus)
      examples.push({ object, stored: stored ?? (omitKey(object, 'status') as JsonObject), subresource: 'status' })
    return examples.find((example) => this.#demonstratesViolation(violation, example))
  }

  /** Admits the request under the new CRD. If the versions differ, this simulates conversion to the storage version. */
  admitNew(example: BreakingExample): AdmitResult<UnknownResource> {
    const { object, stored, subresource } = example
    const options = { old: stored && { ...stored, ...this.#nextType }, subresource }
    return this.#newResults.getOrInsertComputed(example, () =>
      this.#admitNext({ ...object, ...this.#nextType }, options),
    )
  }

  /** Returns `object` as the old CRD stores it, with defaults, or undefined if the old CRD rejects it. */
  toStoredObject(object: JsonObject): JsonObject | undefined {
    const result = this.#admitOld(object, { stored: true })
    return result.ok ? (result.value as JsonObject) : undefined
  }

  #demonstratesViolation({ path, isDataLoss }: ValueViolation, example: BreakingExample): boolean {
    const { object, stored, subresource } = example
    const before = this.#admitOld(object, { old: stored, subresource })
    if (!before.ok || (stored && !this.toStoredObject(stored))) return false
    const after = this.admitNew(example)
    if (!after.ok) return true
    const [oldValues, newValues] = [before, after].map(({ value }) =>
      findOccurrences(value as JsonObject, this.oldRoot, path).map((occurrence) => occurrence.value),
    )
    return isDataLoss === true && !deepEqual(oldValues, newValues)
  }
}

function createAdmitter(
  { crd, version }: CrdAtVersion,
  kubernetesVersion: KubernetesVersion | undefined,
): VersionAdmitter {
  const { schema, compiled } = version
  const kind = createKindFromModel(crd, version, kubernetesVersion)
  return (object, options) => {
    // Compiling a slice would restore the rules that `compiled` skips.
    const slice = compiled.skippedRules.length > 0 ? schema : sliceSchema(schema, [object, options.old ?? null])
    if (slice === schema) return admit(kind, object, options)
    const slicedVersion = { ...version, compiled: { ...compiled, root: compileSchemaNode(slice) } }
    return admit(createKindFromModel(crd, slicedVersion, kubernetesVersion), object, options)
  }
}

function getTypeFields({ crd, version }: CrdAtVersion): JsonObject {
  return { apiVersion: `${crd.group}/${version.name}`, kind: crd.names.kind }
}

/** Returns the `metadata` of a valid object. It builds a whole object only if the schema can constrain the name. */
function findValidMetadata({ crd, version }: CrdAtVersion): JsonValue {
  const { properties, checks, extensions } = version.schema
  const canConstrainName =
    extensions.rules || properties.get('metadata')?.properties.size || COMBINATORS.some((name) => checks[name])
  return (canConstrainName && buildExample(crd, version)?.metadata) || { name: 'example' }
}
