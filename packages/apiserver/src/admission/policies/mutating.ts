// The plugin for MutatingAdmissionPolicies. Upstream: apiserver's pkg/admission/plugin/policy/mutating/dispatcher.go.
import { Activation, CelError, findPatchedPaths, type PolicyExpression } from '@crdkit/cel/internal/policy'
import type { Kind } from '@crdkit/runtime'
import { deepEqual, type Path, type ResourceJson } from '@crdkit/runtime/internal'
import { createStatusDetails, StatusError } from '../../status.ts'
import { runEagerly, type Task } from '../../task.ts'
import { type AdmissionSource, setErrorSource } from '../observer.ts'
import type { AdmissionPlugin, AdmissionRequest, ReinvocationContext } from '../plugin.ts'
import { mergeApplyConfiguration } from './apply-configuration.ts'
import { BUDGET_EXCEEDED, evaluateAll, matchConditions } from './evaluate.ts'
import {
  type FailedInvocation,
  findCompileFailure,
  type Invocation,
  isParamRequired,
  listInvocations,
} from './invocations.ts'
import { applyPolicyJsonPatch } from './json-patch.ts'
import { findPolicies } from './policy-index.ts'
import { PolicyRequest, type VersionedRequest } from './policy-request.ts'
import { combineUnknowns, isUnknown, type UnknownValue } from './unknown-inputs.ts'
import { fromVersionedObject } from './versioned-object.ts'

const KIND = 'MutatingAdmissionPolicy'

/** For each request, the invocations of the first pass whose `reinvocationPolicy` is `IfNeeded`. */
const reinvocableKeys = new WeakMap<ReinvocationContext, Set<string>>()

export const mutatingPolicyPlugin: AdmissionPlugin = {
  phase: 'mutating',
  handles: (attributes) => attributes.operation !== 'DELETE' && findPolicies(KIND, attributes).length > 0,
  admit: (request) => runEagerly(new MutationPass(request).run()),
}

/** One of the at most two passes of the mutating policies over a request. */
class MutationPass {
  readonly #request: PolicyRequest
  readonly #errors: { message: string; reason: string; source: AdmissionSource }[] = []
  /** The views of `#object`, until it or its unknown fields change. */
  readonly #versions = new Map<Kind, VersionedRequest | UnknownValue>()
  #object: ResourceJson

  constructor(attributes: AdmissionRequest) {
    this.#request = new PolicyRequest(attributes, 'mutating')
    this.#object = attributes.object as ResourceJson
  }

  /** Selectors see the object as it was before this pass, and expressions see the mutations so far. */
  *run(): Task<ResourceJson> {
    const invocations = yield* listInvocations(this.#request, findPolicies(KIND, this.#request.attributes))
    for (const invocation of invocations) {
      if (invocation.error !== undefined) this.#addError(invocation, ['paramKind'], invocation.error, 'Forbidden')
    }
    for (const invocation of invocations) if (invocation.error === undefined) yield* this.#invoke(invocation)
    const [first] = this.#errors
    if (!first) return this.#object
    const details = {
      ...createStatusDetails(this.#request.identifier),
      causes: this.#errors.map(({ message }) => ({ message })),
    }
    throw setErrorSource(new StatusError(403, first.reason, first.message, details), first.source)
  }

  *#invoke(invocation: Invocation): Task<void> {
    const { policy, kind, params, unknownMatch } = invocation
    const { mutations, conditions } = policy.program
    const original = this.#object
    const converted =
      findCompileFailure(policy) ?? this.#versions.get(kind) ?? (yield* this.#request.toVersion(kind, original))
    if (isUnknown(converted)) return this.#skipMutations(invocation, [], converted, [[]])

    this.#versions.set(kind, converted)
    const match = matchConditions(conditions, converted.conditionInputs, params)
    const unknown = combineUnknowns(unknownMatch, params, match)
    if (match === false) {
      if (unknown && isUnknown(params) && isParamRequired(invocation))
        this.#skipMutations(invocation, ['paramKind'], unknown, [])
      return
    }
    if (match !== true && !unknown) return this.#addError(invocation, ['matchConditions'], match.message)
    if (!this.#shouldRun(invocation)) return
    if (unknown) return this.#skipMutations(invocation, [], unknown, mutations.flatMap(findPatchedPaths))

    let version = converted
    for (const [index, mutation] of mutations.entries()) {
      const patched = this.#runMutation(invocation, mutation, ['mutations', index], version)
      // An undecided mutation changes what is unknown.
      version = this.#request.createVersion(kind, patched ?? version.object, version.old)
    }
    if (deepEqual(version.object, converted.object)) return
    this.#object = yield* fromVersionedObject(this.#request.attributes, version.object as ResourceJson, original)
    this.#versions.clear()
  }

  /** Returns false in the second pass, except for an `IfNeeded` invocation of the first. */
  #shouldRun({ policy, binding, paramName }: Invocation): boolean {
    const { reinvocation } = this.#request.attributes
    const keys = reinvocableKeys.getOrInsertComputed(reinvocation, () => new Set())
    const key = `${binding.name}/${paramName}`
    if (reinvocation.isReinvocation) return keys.has(key)
    if (policy.spec.reinvocationPolicy === 'IfNeeded') keys.add(key)
    return true
  }

  /** Returns the patched and defaulted object, or undefined if `mutation` fails or is undecided. */
  #runMutation(
    invocation: Invocation,
    mutation: PolicyExpression,
    path: Path,
    version: VersionedRequest,
  ): ResourceJson | undefined {
    const { observer, reinvocation, undecidedFields = [], kubernetesVersion } = this.#request.attributes
    const source = createSource(invocation, path)
    const object = version.object as ResourceJson
    const activation = new Activation(version.inputs, invocation.params, invocation.policy.program.variables)
    const [value = new CelError(BUDGET_EXCEEDED)] = evaluateAll(activation, [mutation]) ?? []
    let result: ResourceJson | CelError
    try {
      if (value instanceof CelError) result = value
      else if (mutation.role === 'jsonPatch')
        result = applyPolicyJsonPatch(version.type, object, value, kubernetesVersion)
      else result = mergeApplyConfiguration(version.type, object, value, kubernetesVersion)
    } catch (error) {
      throw error instanceof StatusError ? setErrorSource(error, source) : error
    }
    if (result instanceof CelError) {
      // A JSON patch may need a field that an undecided mutation adds.
      const mayNeedSkipped = mutation.role === 'jsonPatch' && !(value instanceof CelError)
      const unknown = combineUnknowns(result, ...(mayNeedSkipped ? undecidedFields.map((field) => field.value) : []))
      if (unknown) this.#skipMutations(invocation, path, unknown, findPatchedPaths(mutation))
      else this.#addError(invocation, path, result.message)
      return undefined
    }
    const { kind: requested } = this.#request.attributes.served
    if (requested.builtIn && requested.apiVersion !== invocation.kind.apiVersion) {
      // Server quirk: it cannot convert the result back to the version of the request.
      const [from, to] = [invocation.kind, requested].map(({ version, kind }) => `(${version}.${kind})`)
      this.#addError(invocation, path, `converting ${from} to ${to}: unknown conversion`)
      return undefined
    }
    // Server quirk: a mutation that changes nothing causes the second pass too.
    reinvocation.shouldReinvoke = true
    if (observer?.onMutation && !deepEqual(result, object)) observer.onMutation(source)
    return result
  }

  /** Reports an undecided outcome, and hides the fields at `patchedPaths` from later policies. */
  #skipMutations(
    invocation: Invocation | FailedInvocation,
    path: Path,
    unknown: UnknownValue,
    patchedPaths: readonly string[][],
  ): void {
    const { observer, undecidedFields } = this.#request.attributes
    observer?.onUndecided?.(createSource(invocation, path), unknown.inputs)
    this.#versions.clear()
    undecidedFields?.push(...patchedPaths.map((patchedPath) => ({ path: patchedPath, value: unknown })))
  }

  #addError(invocation: Invocation | FailedInvocation, path: Path, detail: string, reason = 'Invalid'): void {
    const { policy, binding, unknownMatch } = invocation
    if (policy.spec.failurePolicy === 'Ignore') return
    const subject = binding ? `'${policy.name}' with binding '${binding.name}'` : `"${policy.name}"`
    if (unknownMatch) this.#skipMutations(invocation, path, unknownMatch, [])
    else
      this.#errors.push({
        message: `policy ${subject} denied request: ${detail}`,
        reason,
        source: createSource(invocation, path),
      })
  }
}

function createSource({ policy }: Invocation | FailedInvocation, path: Path): AdmissionSource {
  return { plugin: KIND, object: policy.object, path: ['spec', ...path] }
}
