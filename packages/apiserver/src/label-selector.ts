import type { LabelSelector } from '@crdkit/runtime/internal'

export { type LabelSelector, listRequirements, matchesRequirements } from '@crdkit/runtime/internal'

export type Labels = { readonly [key: string]: string } | undefined

export type LabelRequirement = NonNullable<LabelSelector['matchExpressions']>[number]
