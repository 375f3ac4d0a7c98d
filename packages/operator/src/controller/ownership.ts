// How a child refers to its owner: by a controller reference or, with `owner: false`, by an annotation.
// Format 1 of the annotation is `<operator>.<owner's group>/owner: v1/<owner's kind>/<namespace>/<name>`.
import { isOwnedBy, withOwner } from '@crdkit/client'
import type { Kind, Resource } from '@crdkit/runtime'
import { type AnyStored, formatObjectKey, isOfKind, type ObjectKey, parseObjectKey } from '../support/identity.ts'

/** Links children to the objects of one controlled kind. */
export class Ownership {
  readonly annotation: string
  readonly #kind: Kind
  readonly #valuePrefix: string

  constructor(kind: Kind, operator: string) {
    this.annotation = `${operator}.${kind.group || kind.plural}/owner`
    this.#kind = kind
    this.#valuePrefix = `v1/${kind.kind}/`
  }

  /** Returns a copy of `child` with a controller reference to `owner`, or else with the annotation. */
  linkChild<Child extends Resource>(child: Child, owner: AnyStored, hasReference: boolean): Child {
    const { [this.annotation]: previous, ...annotations } = child.metadata.annotations ?? {}
    if (hasReference)
      return withOwner(previous ? { ...child, metadata: { ...child.metadata, annotations } } : child, owner)
    const ownerReferences = child.metadata.ownerReferences?.filter((reference) => !this.#refersTo(reference, owner))
    const metadata = {
      ...child.metadata,
      annotations: { ...annotations, [this.annotation]: this.#formatValue(owner) },
      ...(ownerReferences && { ownerReferences }),
    }
    return { ...child, metadata }
  }

  /** Returns true if `child` is linked to `owner` as `linkChild` with `hasReference` would link it. */
  isLinked(child: AnyStored, owner: AnyStored, hasReference: boolean): boolean {
    if (hasReference) return isOwnedBy(child, owner)
    return !isOwnedBy(child, owner) && this.getIndexValue(child) === this.#formatValue(owner)
  }

  isChildOf(child: AnyStored, owner: AnyStored): boolean {
    return this.getIndexValues(owner).some((value) => value === this.getIndexValue(child))
  }

  /** Returns the value under which `child` is indexed. An object that has a controller belongs to no other owner. */
  getIndexValue(child: AnyStored): string | undefined {
    const controller = findController(child)
    if (!controller) return child.metadata.annotations?.[this.annotation]
    return isOfKind(controller, this.#kind) ? controller.uid : undefined
  }

  /** Returns the values under which the children of `owner` are indexed. */
  getIndexValues(owner: AnyStored): string[] {
    return [owner.metadata.uid, this.#formatValue(owner)]
  }

  findOwnerKey(child: AnyStored): ObjectKey | undefined {
    const controller = findController(child)
    if (controller) return isOfKind(controller, this.#kind) ? { name: controller.name } : undefined
    const value = this.getIndexValue(child)
    return value?.startsWith(this.#valuePrefix) ? parseObjectKey(value.slice(this.#valuePrefix.length)) : undefined
  }

  /** Returns a description of the owner of `child` if that is not `owner`. A recreated owner counts as the same. */
  findOtherOwner(child: AnyStored, owner: AnyStored): string | undefined {
    const controller = findController(child)
    if (controller) {
      const isSameNamespace = !owner.metadata.namespace || owner.metadata.namespace === child.metadata.namespace
      if (isSameNamespace && this.#refersTo(controller, owner)) return undefined
      return `${controller.kind} ${JSON.stringify(controller.name)}`
    }
    const value = this.getIndexValue(child)
    return value === undefined || value === this.#formatValue(owner) ? undefined : JSON.stringify(value)
  }

  #refersTo(reference: { apiVersion: string; kind: string; name: string }, owner: AnyStored): boolean {
    return isOfKind(reference, this.#kind) && reference.name === owner.metadata.name
  }

  #formatValue({ metadata }: AnyStored): string {
    return `${this.#valuePrefix}${formatObjectKey(metadata)}`
  }
}

export function findController({
  metadata,
}: AnyStored): NonNullable<typeof metadata.ownerReferences>[number] | undefined {
  return metadata.ownerReferences?.find((reference) => reference.controller)
}
