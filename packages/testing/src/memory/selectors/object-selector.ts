import { createBadRequestError, type ServedKind } from '@crdkit/apiserver/internal'
import type { JsonValue } from '@crdkit/runtime'
import { getStrategy, getValueAtPath, quoteGoString, type ResourceJson, runWithVersion } from '@crdkit/runtime/internal'
import type { ResourceRoute } from '../protocol/route.ts'
import { parseFieldSelector } from './fields.ts'
import { parseLabelSelector } from './labels.ts'

/** The label and field selectors of a list or a watch. It does not filter by the URL's namespace. */
export interface ObjectSelector {
  /** True if there are no selectors, so every object matches. */
  readonly isEmpty: boolean
  /** The only name that can match, if there is one. */
  readonly name: string | undefined
  /** `object` must be in the API version of the request. */
  matches(object: ResourceJson): boolean
}

/** @throws {StatusError} if a selector is malformed, or names a field that cannot be selected. */
export function parseObjectSelector(served: ServedKind, { query, name }: ResourceRoute): ObjectSelector {
  const labelSelector = query.get('labelSelector')?.trim() ?? ''
  const matchesLabels = runWithVersion(getStrategy(served.kind).kubernetesVersion, () =>
    parseLabelSelector(labelSelector),
  )
  const terms = parseFieldSelector(query.get('fieldSelector') ?? '').filter(({ field, value }) => field || value)
  if (name) terms.push({ field: 'metadata.name', value: name, isNegated: false })
  const predicates = terms.map(({ field, value, isNegated }) => {
    const getFieldValue = createFieldGetter(served, field)
    return (object: ResourceJson) => (String(getFieldValue(object) ?? '') === value) !== isNegated
  })
  return {
    isEmpty: labelSelector === '' && terms.length === 0,
    name: terms.find(({ field, isNegated }) => field === 'metadata.name' && !isNegated)?.value,
    matches: (object) => matchesLabels(object.metadata.labels) && predicates.every((predicate) => predicate(object)),
  }
}

function createFieldGetter(
  { kind, traits }: ServedKind,
  field: string,
): (object: ResourceJson) => JsonValue | undefined {
  const builtInField = traits.fields && Object.hasOwn(traits.fields, field) ? traits.fields[field] : undefined
  if (builtInField) return (object) => getValueAtPath(object, builtInField.path ?? field) ?? builtInField.absent
  const hasNamespace = kind.scope === 'Namespaced' || (kind.builtIn && !traits.fields)
  const isMetadataField = field === 'metadata.name' || (field === 'metadata.namespace' && hasNamespace)
  if (isMetadataField || kind.selectableFields.includes(`.${field}`)) return (object) => getValueAtPath(object, field)
  if (kind.builtIn && kind.kind === 'Job')
    throw createBadRequestError(`field label ${quoteGoString(field)} not supported for Job`)
  throw createBadRequestError(
    kind.builtIn && !traits.fields
      ? `${quoteGoString(field)} is not a known field selector: only "metadata.name", "metadata.namespace"`
      : `field label not supported: ${field}`,
  )
}
