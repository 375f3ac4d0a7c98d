// What a caller without a server cannot know about a request.
import { type CelResult, toPartialValue, Unknown, type UnknownField } from '@crdkit/cel/internal/policy'
import type { JsonObject } from '@crdkit/runtime'
import { getOwn, type ResourceJson } from '@crdkit/runtime/internal'
import type { UnknownInput } from '../observer.ts'
import type { AdmissionAttributes } from '../plugin.ts'

export type UnknownValue = Unknown<UnknownInput>

export function isUnknown(value: unknown): value is UnknownValue {
  return value instanceof Unknown
}

export function createUnknownVariable(path: string): UnknownValue {
  return new Unknown([{ type: 'variable', path }])
}

/** Returns an unknown that depends on the inputs of all `values` that are unknown, or undefined if none is. */
export function combineUnknowns(...values: unknown[]): UnknownValue | undefined {
  const unknowns = values.filter(isUnknown)
  return unknowns.length > 1 ? new Unknown([...new Set(unknowns.flatMap(({ inputs }) => inputs))]) : unknowns[0]
}

/** Returns the field of `variable` at the dotted `path` as an unknown one. */
export function createUnknownField(variable: string, path: string): UnknownField {
  return { path: path.split('.'), value: createUnknownVariable(`${variable}.${path}`) }
}

/** By collection, the fields that a cluster sets in every object. `metadata` is common to all. */
const SERVER_SET_FIELDS: { readonly [collection: string]: readonly string[] } = {
  pods: ['spec.priority', 'spec.preemptionPolicy', 'spec.serviceAccountName', 'spec.serviceAccount'],
  services: ['spec.clusterIP', 'spec.clusterIPs', 'spec.ipFamilies', 'spec.ipFamilyPolicy'],
  'jobs.batch': ['spec.selector'],
}

/** How far the server has processed an object. */
export type ObjectStage = 'received' | 'prepared' | 'stored'

const candidateFields = new Map<string, readonly UnknownField[]>()

/** Returns the fields that `object` lacks, and that the server has set by `stage`. */
export function findServerSetFields(
  variable: string,
  object: ResourceJson,
  stage: ObjectStage,
  { served: { collection, kind, traits } }: AdmissionAttributes,
): UnknownField[] {
  const candidates = candidateFields.getOrInsertComputed(`${variable} ${stage} ${kind.scope} ${collection}`, () => {
    const metadata = [
      'managedFields',
      ...(kind.scope === 'Namespaced' ? ['namespace'] : []),
      ...(stage === 'received'
        ? []
        : ['name', 'uid', 'creationTimestamp', ...(traits.hasGeneration ? ['generation'] : [])]),
      ...(stage === 'stored' ? ['resourceVersion'] : []),
    ]
    // Built-in plugins set those of a Pod before any policy runs.
    const specific = stage !== 'received' || collection === 'pods' ? getOwn(SERVER_SET_FIELDS, collection) : undefined
    return [...metadata.map((field) => `metadata.${field}`), ...(specific ?? [])].map((path) =>
      createUnknownField(variable, path),
    )
  })
  return candidates.filter(
    ({ path: [parent = '', field = ''] }) => (object[parent] as JsonObject | undefined)?.[field] === undefined,
  )
}

/** Returns the value of `namespaceObject` for a Namespace of which only the `name` is known. */
export function createUnknownNamespace(name: string, value: UnknownValue): CelResult {
  const paths = [
    'spec',
    'status',
    ...['labels', 'annotations', 'creationTimestamp', 'resourceVersion', 'finalizers'].map(
      (field) => `metadata.${field}`,
    ),
  ]
  return toPartialValue(
    { metadata: { name } },
    paths.map((path) => ({ path: path.split('.'), value })),
  )
}
