// Selects the bindings and params with which each policy runs on a request.
// Upstream: apiserver's pkg/admission/plugin/policy/generic/policy_dispatcher.go.
import { type CelResult, toCelValue, Unknown } from '@crdkit/cel/internal/policy'
import type { Kind } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import type { ServedKind } from '../../kinds/served-kind.ts'
import { listRequirements, matchesRequirements } from '../../label-selector.ts'
import type { Task } from '../../task.ts'
import type { UnknownInput } from '../observer.ts'
import type { BindingSpec } from './api.ts'
import { type Binding, type Matcher, type Policy, sortByName } from './policy-index.ts'
import type { PolicyRequest } from './policy-request.ts'
import { findMatchedKind } from './resource-rules.ts'
import { combineUnknowns, createUnknownVariable, isUnknown, type UnknownValue } from './unknown-inputs.ts'

interface InvocationBase {
  readonly policy: Policy
  /** Defined if it is unknown whether the selectors of the policy and its binding match. */
  readonly unknownMatch: UnknownValue | undefined
}

/** One evaluation of a policy. */
export interface Invocation extends InvocationBase {
  readonly binding: Binding
  /** The version in which the policy sees the objects. */
  readonly kind: Kind
  /** Unknown if the reader lacks the param, which the cluster may have. */
  readonly params: CelResult
  readonly paramName: string | undefined
  readonly error?: undefined
}

/** A policy that matches but cannot be evaluated. That rejects the request, unless `failurePolicy` is `Ignore`. */
export interface FailedInvocation extends InvocationBase {
  readonly binding: Binding | undefined
  readonly error: string
}

/** Returns the invocations of `policies`, in order. */
export function* listInvocations(
  request: PolicyRequest,
  policies: readonly Policy[],
): Task<(Invocation | FailedInvocation)[]> {
  const { reader, codec } = request.attributes
  const invocations: (Invocation | FailedInvocation)[] = []
  for (const policy of policies) {
    const kind = findMatchedKind(policy.rules, request.name)
    const policyMatch = kind !== undefined && matchSelectors(request, policy)
    if (!kind || !policyMatch) continue
    const { paramKind } = policy.spec
    const servedParam = paramKind && reader.findKind(paramKind.apiVersion, paramKind.kind)
    if (paramKind && !servedParam && reader.isComplete) {
      const apiVersion = paramKind.apiVersion.includes('/') ? paramKind.apiVersion : `/${paramKind.apiVersion}`
      const error = `failed to configure policy: failed to find resource referenced by paramKind: '${apiVersion}, Kind=${paramKind.kind}'`
      invocations.push({ policy, binding: undefined, unknownMatch: undefined, error })
      continue
    }
    for (const binding of policy.bindings) {
      const bindingMatch =
        findMatchedKind(binding.rules, request.name) !== undefined && matchSelectors(request, binding)
      if (!bindingMatch) continue
      const unknownMatch =
        policyMatch === true && bindingMatch === true ? undefined : combineUnknowns(policyMatch, bindingMatch)
      const { paramRef } = binding.spec
      const params = paramKind && paramRef ? findParams(request, paramKind.kind, servedParam, paramRef) : null
      if (typeof params === 'string')
        invocations.push({ policy, binding, unknownMatch, error: `failed to configure binding: ${params}` })
      else if (!Array.isArray(params))
        invocations.push({ policy, binding, unknownMatch, kind, params, paramName: undefined })
      else {
        for (const stored of params) {
          const value = toParamsValue(
            policy,
            servedParam as ServedKind,
            yield* codec.decode(servedParam as ServedKind, stored),
          )
          invocations.push({ policy, binding, unknownMatch, kind, params: value, paramName: stored.metadata.name })
        }
      }
    }
  }
  return invocations
}

/** Returns true if a param that the reader lacks would reject the request if the cluster lacked it too. */
export function isParamRequired({ policy, binding }: Invocation): boolean {
  return binding.spec.paramRef?.parameterNotFoundAction === 'Deny' && policy.spec.failurePolicy !== 'Ignore'
}

/** Returns an unknown if crdkit cannot compile an expression of `policy`, which a cluster has accepted. */
export function findCompileFailure({ program: { failures } }: Policy): UnknownValue | undefined {
  return failures[0] && createUnknownVariable(`spec.${failures[0].path[0]}, which does not compile`)
}

function matchSelectors(
  request: PolicyRequest,
  { namespaceSelector, objectSelector }: Matcher<unknown>,
): boolean | UnknownValue {
  const namespaceMatch = request.matchesNamespaceSelector(namespaceSelector)
  const objectMatch = namespaceMatch && request.matchesObjectSelector(objectSelector)
  return objectMatch && (namespaceMatch === true ? objectMatch : (combineUnknowns(namespaceMatch, objectMatch) ?? true))
}

/** Returns the stored params of a binding, or the message of an error in `paramRef`. */
function findParams(
  request: PolicyRequest,
  kindName: string,
  served: ServedKind | undefined,
  { name, namespace: explicitNamespace, selector, parameterNotFoundAction }: NonNullable<BindingSpec['paramRef']>,
): ResourceJson[] | UnknownValue | string {
  const { reader } = request.attributes
  const isClusterScoped = served?.kind.scope === 'Cluster'
  if (isClusterScoped && explicitNamespace)
    return 'paramRef.namespace must not be provided for a cluster-scoped `paramKind`'
  const namespace = isClusterScoped ? '' : explicitNamespace || (served ? request.namespace : '')
  if (isUnknown(namespace)) return namespace
  if (served && !isClusterScoped && !namespace)
    return 'cannot use namespaced paramRef in policy binding that matches cluster-scoped resources'
  if (served) {
    const requirements = listRequirements(selector)
    const params = name
      ? [reader.get(served.collection, namespace, name)].filter((param) => param !== undefined)
      : sortByName(
          reader
            .list(served.collection, namespace)
            .filter(({ metadata }) => matchesRequirements(requirements, metadata.labels)),
        )
    if (params.length > 0) return params
  }
  if (!reader.isComplete)
    return new Unknown<UnknownInput>([
      { type: 'object', kind: kindName, ...(namespace && { namespace }), ...(name && { name }) },
    ])
  return parameterNotFoundAction === 'Deny'
    ? 'no params found for policy binding with `Deny` parameterNotFoundAction'
    : []
}

/** Server quirk: in a mutating policy, a built-in param lacks `apiVersion` and `kind`. */
function toParamsValue(policy: Policy, { kind }: ServedKind, param: ResourceJson): CelResult {
  if (policy.kind === 'ValidatingAdmissionPolicy' || !kind.builtIn) return toCelValue(param)
  const { apiVersion: _apiVersion, kind: _kind, ...fields } = param
  return toCelValue(fields)
}
