// The field managers of children, which record the controller and the owner that a child was applied for.
// Format 1 is `<operator>/v1/<controller>/<owner name>`. Version 0.1.0 applied every child as `<operator>`.
import { hash } from 'node:crypto'
import type { JsonValue, ObjectMeta } from '@crdkit/runtime'
import { fieldSets } from '@crdkit/runtime/internal/apply'
import type { AnyStored } from '../support/identity.ts'

type ManagedFieldsEntry = NonNullable<ObjectMeta['managedFields']>[number]
type FieldSet = fieldSets.FieldSet

const {
  getChildSet,
  subtractSets,
  EMPTY,
  addChild,
  createFieldSet,
  intersectSets,
  readFieldsV1,
  unionSets,
  writeFieldsV1,
} = fieldSets

/** kube-apiserver's limit on the length of a field manager. */
const MAX_MANAGER_LENGTH = 128
const HASH_LENGTH = 16

/** The field managers that one controller distinguishes on the children of one owner. */
export class ChildManagers {
  /** The manager of `context.apply`. */
  readonly own: string
  readonly #operator: string
  readonly #siblings: string[]

  /** `siblings` are the names of the operator's other controllers of the owner's kind. */
  constructor(names: { operator: string; controller: string; siblings: readonly string[]; owner: string }) {
    const { operator, controller, siblings, owner } = names
    this.own = formatManager(operator, controller, owner)
    this.#operator = operator
    this.#siblings = siblings.map((sibling) => formatManager(operator, sibling, owner))
  }

  /** Returns true if this controller applied `child` for this owner. */
  hasOwnEntry(child: AnyStored): boolean {
    return getApplyEntries(child).some(({ manager }) => manager === this.own)
  }

  /** Returns true if this controller applied or created `child` for this owner. */
  hasWritten(child: AnyStored): boolean {
    return getEntries(child).some(({ manager }) => manager === this.own)
  }

  /** Returns true if another controller of the operator applied `child` for this owner. */
  hasSiblingEntry(child: AnyStored): boolean {
    return getApplyEntries(child).some(({ manager = '' }) => this.#siblings.includes(manager))
  }

  /** Returns true if `child` was applied as `<operator>` only: by version 0.1.0, or through `context.client`. */
  isUnattributed(child: AnyStored): boolean {
    const entries = getApplyEntries(child)
    return (
      entries.some(({ manager }) => manager === this.#operator) &&
      !entries.some((managedEntry) => this.#isFormat1(managedEntry))
    )
  }

  /**
   * Merges the entries of version 0.1.0, of a renamed controller and of a former owner into this controller's entry,
   * so that its next apply removes the fields that it omits. Returns `child` itself if there is no such entry.
   */
  migrateEntries(child: AnyStored): AnyStored {
    const obsolete = getApplyEntries(child).filter((entry) => this.#isObsolete(entry, child))
    if (obsolete.length === 0) return child
    const fields = obsolete.map(readFields).reduce(unionSets)
    const others = getEntries(child).filter((entry) => !obsolete.includes(entry))
    return this.#replaceEntries(child, others, isSecret(child) ? renameStringData(fields) : fields)
  }

  /**
   * Makes this controller the only manager of the applied fields that another writer had set to the same value. A forced
   * apply only shares those, and the server keeps a shared field when one manager omits it. A manager that applies a
   * field later keeps its share. `predicted` is `child` after the apply. Returns `child` itself if nothing is shared.
   */
  claimSharedFields(child: AnyStored, predicted: AnyStored): AnyStored {
    const [previous, next] = [this.#getOwnFields(child), this.#getOwnFields(predicted)]
    const claimed = getEntries(predicted)
      .filter((entry) => this.#isForeign(entry))
      .map((entry) =>
        intersectSets(
          readFields(entry),
          entry.operation === 'Apply' ? subtractSets(next, previous) : unionSets(next, previous),
        ),
      )
      .reduce(unionSets, EMPTY)
    if (claimed === EMPTY) return child
    const entries = getEntries(child).flatMap((entry) => {
      if (!this.#isForeign(entry)) return entry
      const fields = subtractSets(readFields(entry), claimed)
      return fields === EMPTY ? [] : { ...entry, fieldsV1: writeFieldsV1(fields) }
    })
    return this.#replaceEntries(child, entries, claimed)
  }

  /** Returns the entries of `child`, with this controller's as `context.create` would have left it. Prune skips that. */
  getCreatedEntries(child: AnyStored): ManagedFieldsEntry[] {
    return getEntries(child).map((entry) => (entry.manager === this.own ? { ...entry, operation: 'Update' } : entry))
  }

  /** Returns the entries of `child`, with this controller's under a name that prune skips and its next apply migrates. */
  getRetainedEntries(child: AnyStored): ManagedFieldsEntry[] {
    const manager = `${this.#operator}/v1/retained`
    return getEntries(child).map((entry) => (entry.manager === this.own ? { ...entry, manager } : entry))
  }

  #isFormat1({ manager = '' }: ManagedFieldsEntry): boolean {
    return manager.startsWith(`${this.#operator}/v1/`)
  }

  /** Returns true if `entry` is another writer's. A subresource entry, such as `scale`, is not: it keeps its fields. */
  #isForeign(entry: ManagedFieldsEntry): boolean {
    return !entry.subresource && !this.#isFormat1(entry)
  }

  #isObsolete(entry: ManagedFieldsEntry, child: AnyStored): boolean {
    const { manager = '' } = entry
    if (manager !== this.#operator) return this.#isFormat1(entry) && ![this.own, ...this.#siblings].includes(manager)
    // After a rollback, version 0.1.0 has applied the child again, including its owner reference.
    return this.isUnattributed(child) || getChildSet(readFields(entry), 'f:metadata').children.has('f:ownerReferences')
  }

  #getOwnFields(child: AnyStored): FieldSet {
    const entry = getApplyEntries(child).find(({ manager }) => manager === this.own)
    return entry ? readFields(entry) : EMPTY
  }

  /** Returns a copy of `child` with `entries`, in which this controller also manages `addedFields`. */
  #replaceEntries(child: AnyStored, entries: ManagedFieldsEntry[], addedFields: FieldSet): AnyStored {
    const own: ManagedFieldsEntry = {
      manager: this.own,
      operation: 'Apply',
      apiVersion: child.apiVersion,
      fieldsType: 'FieldsV1',
      fieldsV1: writeFieldsV1(unionSets(this.#getOwnFields(child), addedFields)),
    }
    const managedFields = [own, ...entries.filter(({ manager }) => manager !== this.own)]
    return { ...child, metadata: { ...child.metadata, managedFields } }
  }
}

/** Returns the fields of `object` that `manager` applied, on the object itself or on a subresource. */
export function getAppliedFields(object: AnyStored, manager: string): FieldSet {
  return getEntries(object)
    .filter((entry) => entry.manager === manager && entry.operation === 'Apply')
    .map(readFields)
    .reduce(unionSets, EMPTY)
}

export function isSecret({ apiVersion, kind }: { apiVersion: string; kind: string }): boolean {
  return apiVersion === 'v1' && kind === 'Secret'
}

function formatManager(operator: string, controller: string, owner: string): string {
  const manager = `${operator}/v1/${controller}/${owner}`
  if (Buffer.byteLength(manager) <= MAX_MANAGER_LENGTH && /^[ -~]+$/.test(manager)) return manager
  const prefix = manager.replace(/[^ -~]/g, '').slice(0, MAX_MANAGER_LENGTH - HASH_LENGTH - 1)
  return `${prefix}~${hash('sha256', manager).slice(0, HASH_LENGTH)}`
}

function getEntries({ metadata }: AnyStored): ManagedFieldsEntry[] {
  return metadata.managedFields ?? []
}

function getApplyEntries(child: AnyStored): ManagedFieldsEntry[] {
  return getEntries(child).filter(({ operation, subresource }) => operation === 'Apply' && !subresource)
}

function readFields({ fieldsV1 = {} }: ManagedFieldsEntry): FieldSet {
  return readFieldsV1(fieldsV1 as JsonValue)
}

/** Version 0.1.0 managed keys of `stringData`, whose values the server stores under `data`. */
function renameStringData(fields: FieldSet): FieldSet {
  const data = unionSets(getChildSet(fields, 'f:data'), getChildSet(fields, 'f:stringData'))
  const others = [...fields.children].filter(([element]) => element !== 'f:stringData' && element !== 'f:data')
  return createFieldSet(false, addChild(new Map(others), 'f:data', data))
}
