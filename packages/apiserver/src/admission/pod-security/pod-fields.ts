// Selects the fields of a pod that the Pod Security checks read, each with its path and its owner.
import type { JsonValue } from '@crdkit/runtime'
import { getValueAtPath, type Path } from '@crdkit/runtime/internal'

/** A field of a pod or a pod template. It need not be set. */
export interface PodField<T = JsonValue | undefined> {
  readonly value: T
  /** Starts at the pod. */
  readonly path: Path
  /** The name of the container that has the field. Undefined for a field of the pod itself. */
  readonly containerName?: string | undefined
}

/**
 * Returns the fields at the dotted `pattern` below each of `parents`. The segment `*` selects each item of a list or
 * entry of a map, and `a|b` selects both keys.
 */
export function selectFields<T = JsonValue | undefined>(parents: readonly PodField[], pattern: string): PodField<T>[] {
  let fields = parents
  for (const segment of segmentsByPattern.getOrInsertComputed(pattern, parsePattern)) {
    const children: PodField[] = []
    for (const { value, path, containerName } of fields) {
      for (const key of segment ?? listKeys(value))
        children.push({
          value: getValueAtPath(value, [key]) as JsonValue | undefined,
          path: [...path, key],
          containerName,
        })
    }
    fields = children
  }
  return fields as PodField<T>[]
}

const segmentsByPattern = new Map<string, ReturnType<typeof parsePattern>>()

/** Returns the keys of each segment, or undefined for `*`. */
function parsePattern(pattern: string): (string[] | undefined)[] {
  return pattern.split('.').map((segment) => (segment === '*' ? undefined : segment.split('|')))
}

function listKeys(value: JsonValue | undefined): Path {
  return Array.isArray(value) ? [...value.keys()] : Object.keys(value ?? {})
}

/** A decoded pod or pod template. */
export class PodFields {
  /** In the order in which the server's messages name them. */
  readonly containers: readonly PodField[]
  readonly #root: readonly PodField[]

  constructor(pod: JsonValue) {
    this.#root = [{ value: pod, path: [] }]
    this.containers = this.select<{ name: string }>('spec.initContainers|containers|ephemeralContainers.*').map(
      (container) => ({ ...container, containerName: container.value.name }),
    )
  }

  select<T = JsonValue | undefined>(pattern: string): PodField<T>[] {
    return selectFields<T>(this.#root, pattern)
  }

  /** Returns `pattern` in the `securityContext` of each container. */
  selectInContainerContexts<T = JsonValue | undefined>(pattern: string): PodField<T>[] {
    return selectFields<T>(this.containers, `securityContext.${pattern}`)
  }

  /** Returns `pattern` in the `securityContext` of the pod, and then in that of each container. */
  selectInAllContexts<T = JsonValue | undefined>(pattern: string): PodField<T>[] {
    return [...this.select<T>(`spec.securityContext.${pattern}`), ...this.selectInContainerContexts<T>(pattern)]
  }

  getValue(path: string): JsonValue | undefined {
    return this.select(path)[0]?.value
  }
}
