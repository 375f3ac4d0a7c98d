// The fields of admissionregistration.k8s.io that admission reads. They are the same in every API version.
import type { LabelSelector } from '../../label-selector.ts'

export type PolicyKind = 'ValidatingAdmissionPolicy' | 'MutatingAdmissionPolicy'

export interface ResourceRule {
  readonly operations?: readonly string[]
  readonly apiGroups?: readonly string[]
  readonly apiVersions?: readonly string[]
  readonly resources?: readonly string[]
  readonly resourceNames?: readonly string[]
  readonly scope?: string
}

export interface MatchResources {
  readonly namespaceSelector?: LabelSelector
  readonly objectSelector?: LabelSelector
  readonly resourceRules?: readonly ResourceRule[]
  readonly excludeResourceRules?: readonly ResourceRule[]
  readonly matchPolicy?: string
}

export interface NamedExpression {
  readonly name: string
  readonly expression: string
}

export interface Validation {
  readonly expression: string
  readonly message?: string
  readonly messageExpression?: string
  readonly reason?: string
}

export interface PolicySpec {
  readonly paramKind?: { readonly apiVersion: string; readonly kind: string }
  readonly matchConstraints?: MatchResources
  readonly failurePolicy?: string
  readonly matchConditions?: readonly NamedExpression[]
  readonly variables?: readonly NamedExpression[]
  readonly validations?: readonly Validation[]
  readonly auditAnnotations?: readonly { readonly key: string; readonly valueExpression: string }[]
  readonly mutations?: readonly {
    readonly patchType: string
    readonly applyConfiguration?: { readonly expression: string }
    readonly jsonPatch?: { readonly expression: string }
  }[]
  readonly reinvocationPolicy?: string
}

export interface BindingSpec {
  readonly policyName?: string
  readonly paramRef?: {
    readonly name?: string
    readonly namespace?: string
    readonly selector?: LabelSelector
    readonly parameterNotFoundAction?: string
  }
  readonly matchResources?: MatchResources
  readonly validationActions?: readonly string[]
}
