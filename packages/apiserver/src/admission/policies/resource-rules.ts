// Resolves the resource rules of a policy or binding for one kind, subresource and operation.
// Upstream: apiserver's pkg/admission/plugin/policy/matching and webhook/predicates/rules.
import type { Kind } from '@crdkit/runtime'
import type { AdmissionAttributes } from '../plugin.ts'
import type { MatchResources, ResourceRule } from './api.ts'

/** A rule that matches the request if the object has one of `names`, or any name if that is undefined. */
interface ResolvedRule {
  /** The version in which the rule matches, and in which the policy sees the objects. */
  readonly kind: Kind
  readonly names: readonly string[] | undefined
}

export interface ResolvedRules {
  readonly included: readonly ResolvedRule[]
  readonly excluded: readonly ResolvedRule[]
}

/** The built-in kinds that the server offers in several API versions by default. */
const EQUIVALENT_API_VERSIONS: { readonly [kind: string]: readonly string[] } = {
  Event: ['v1', 'events.k8s.io/v1'],
  HorizontalPodAutoscaler: ['autoscaling/v2', 'autoscaling/v1'],
}

/** Returns the rules of `match` that can apply to the request, or undefined if none can. */
export function resolveRules(match: MatchResources, attributes: AdmissionAttributes): ResolvedRules | undefined {
  const { kind } = attributes.served
  const resolve = (rules: readonly ResourceRule[] = []): ResolvedRule[] => {
    const resolveFor = (listKinds: (rule: ResourceRule) => Kind[]): ResolvedRule[] =>
      rules.flatMap((rule) =>
        listKinds(rule)
          .filter((candidate) => matchesRule(rule, candidate, attributes))
          .map((matched) => ({ kind: matched, names: rule.resourceNames })),
      )
    const equivalent = match.matchPolicy === 'Exact' ? [] : resolveFor((rule) => listEquivalentKinds(rule, attributes))
    return [...resolveFor(() => [kind]), ...equivalent]
  }
  const included = match.resourceRules?.length ? resolve(match.resourceRules) : [{ kind, names: undefined }]
  return included.length > 0 ? { included, excluded: resolve(match.excludeResourceRules) } : undefined
}

/** Returns the version in which `rules` match the object called `name`, or undefined if they do not. */
export function findMatchedKind({ included, excluded }: ResolvedRules, name: string): Kind | undefined {
  const [first] = included
  if (excluded.length === 0 && !first?.names) return first?.kind
  const matchesName = ({ names }: ResolvedRule): boolean => names?.includes(name) ?? true
  return excluded.some(matchesName) ? undefined : included.find(matchesName)?.kind
}

/** Returns the other versions of the request's kind. A caller without storage may know only those that `rule` names. */
function listEquivalentKinds(rule: ResourceRule, { served, subresource, reader }: AdmissionAttributes): Kind[] {
  const { kind, kindVersions } = served
  if (!matchesResource(rule, kind, subresource)) return []
  const apiVersions = kind.builtIn
    ? (EQUIVALENT_API_VERSIONS[kind.kind] ?? [])
    : (rule.apiVersions ?? []).map((version) => `${kind.group}/${version}`)
  const named = apiVersions.flatMap((apiVersion) => reader.findKind(apiVersion, kind.kind)?.kind ?? [])
  return [...kindVersions.versions, ...named].filter(
    ({ apiVersion, subresources }) => apiVersion !== kind.apiVersion && (!subresource || subresource in subresources),
  )
}

function matchesRule(rule: ResourceRule, kind: Kind, { operation, subresource }: AdmissionAttributes): boolean {
  const includes = (values: readonly string[] = [], value: string): boolean =>
    values.includes('*') || values.includes(value)
  return (
    includes([rule.scope ?? '*'], kind.scope) &&
    includes(rule.operations, operation) &&
    includes(rule.apiGroups, kind.group) &&
    includes(rule.apiVersions, kind.version) &&
    matchesResource(rule, kind, subresource)
  )
}

/** `*` is every resource and no subresource, while `pods/*` includes `pods` itself. */
function matchesResource({ resources = [] }: ResourceRule, { plural }: Kind, subresource: string): boolean {
  return resources.some((entry) => {
    const [resource, ...rest] = entry.split('/')
    return ['*', plural].includes(resource as string) && ['*', subresource].includes(rest.join('/'))
  })
}
