// The policies and bindings of a cluster, compiled once and indexed by the resource that they match.
import type { Kind, KubernetesVersion } from '@crdkit/runtime'
import { compareCodePoints, type ResourceJson } from '@crdkit/runtime/internal'
import { type LabelRequirement, listRequirements } from '../../label-selector.ts'
import { ADMISSION_GROUP } from '../api-group.ts'
import type { AdmissionAttributes } from '../plugin.ts'
import type { BindingSpec, MatchResources, PolicyKind, PolicySpec } from './api.ts'
import { compilePolicy, type PolicyProgram } from './compile-policy.ts'
import { type ResolvedRules, resolveRules } from './resource-rules.ts'

/** A policy or a binding whose rules can match the requests of one resource and operation. */
export interface Matcher<Spec> {
  readonly object: ResourceJson
  readonly name: string
  readonly spec: Spec
  readonly rules: ResolvedRules
  readonly namespaceSelector: readonly LabelRequirement[]
  readonly objectSelector: readonly LabelRequirement[]
}

export type Binding = Matcher<BindingSpec>

export interface Policy extends Matcher<PolicySpec> {
  readonly kind: PolicyKind
  readonly program: PolicyProgram
  readonly bindings: readonly Binding[]
}

const COLLECTIONS = {
  ValidatingAdmissionPolicy: listCollections('validatingadmission'),
  MutatingAdmissionPolicy: listCollections('mutatingadmission'),
}

/** Policies cannot match policies or bindings, so that none can block its own repair. */
const EXEMPT_COLLECTIONS = new Set(Object.values(COLLECTIONS).flat())

const NO_POLICIES: readonly Policy[] = []

/** By the reader's list of policies, its list of bindings, the requested kind, and the rest of the attributes. */
const index = new WeakMap<object, WeakMap<object, WeakMap<Kind, Map<string, readonly Policy[]>>>>()
const programs = new WeakMap<ResourceJson, Map<KubernetesVersion, PolicyProgram>>()

function listCollections(prefix: string): [policies: string, bindings: string] {
  return [`${prefix}policies.${ADMISSION_GROUP}`, `${prefix}policybindings.${ADMISSION_GROUP}`]
}

/**
 * Returns the bound policies of `kind` whose rules can match a request with `attributes`. The server's order is
 * unspecified. Here policies are sorted by name, and so are the bindings of each.
 */
export function findPolicies(kind: PolicyKind, attributes: AdmissionAttributes): readonly Policy[] {
  const { reader, served, operation, subresource, kubernetesVersion } = attributes
  const [policyCollection, bindingCollection] = COLLECTIONS[kind]
  const bindings = reader.list(bindingCollection, '')
  if (bindings.length === 0 || EXEMPT_COLLECTIONS.has(served.collection)) return NO_POLICIES
  const policies = reader.list(policyCollection, '')
  return index
    .getOrInsertComputed(policies, () => new WeakMap())
    .getOrInsertComputed(bindings, () => new WeakMap())
    .getOrInsertComputed(served.kind, () => new Map())
    .getOrInsertComputed(`${kubernetesVersion} ${operation} ${subresource}`, () =>
      selectPolicies(kind, policies, bindings, attributes),
    )
}

function selectPolicies(
  kind: PolicyKind,
  policies: readonly ResourceJson[],
  allBindings: readonly ResourceJson[],
  attributes: AdmissionAttributes,
): Policy[] {
  const version = attributes.kubernetesVersion
  const bindingsByPolicy = Map.groupBy(
    sortByName(allBindings),
    ({ spec }) => (spec as BindingSpec | undefined)?.policyName,
  )
  return sortByName(policies).flatMap((object) => {
    const bindingObjects = bindingsByPolicy.get(object.metadata.name)
    const [matcher] = bindingObjects ? createMatchers<PolicySpec>(object, 'matchConstraints', attributes) : []
    if (!bindingObjects || !matcher) return []
    const program = programs
      .getOrInsertComputed(object, () => new Map())
      .getOrInsertComputed(version, () => compilePolicy(matcher.spec, { kind, version, isStored: () => true }))
    const bindings = bindingObjects.flatMap((binding) =>
      createMatchers<BindingSpec>(binding, 'matchResources', attributes),
    )
    return { ...matcher, kind, program, bindings }
  })
}

export function sortByName(objects: readonly ResourceJson[]): ResourceJson[] {
  return objects.toSorted((left, right) => compareCodePoints(left.metadata.name ?? '', right.metadata.name ?? ''))
}

/** Returns one matcher for the rules in `spec[field]` of `object`, or none if they cannot match. */
function createMatchers<Spec>(
  object: ResourceJson,
  field: keyof Spec,
  attributes: AdmissionAttributes,
): Matcher<Spec>[] {
  const spec = (object.spec ?? {}) as Spec
  const match = (spec[field] ?? {}) as MatchResources
  const rules = resolveRules(match, attributes)
  if (!rules) return []
  const namespaceSelector = listRequirements(match.namespaceSelector)
  const objectSelector = listRequirements(match.objectSelector)
  return [{ object, name: object.metadata.name ?? '', spec, rules, namespaceSelector, objectSelector }]
}
