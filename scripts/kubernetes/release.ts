// What is recorded of one Kubernetes release, and of all of them together.
import type { JsonValue } from '@crdkit/runtime'
import type { DecodingFacts } from './decoding.ts'
import type { OpenApiSchema } from './served.ts'

/** A resource or subresource, as discovery lists it. */
export interface ApiResource {
  readonly groupVersion: string
  readonly name: string
  readonly kind: string
}

export interface TypeFacts extends DecodingFacts {
  selectableFields?: string[]
}

export interface Release {
  /** Such as `1.34`. */
  readonly version: string
  readonly resources: readonly ApiResource[]
  /** The types that are reachable from the kinds, by OpenAPI id. */
  readonly types: Readonly<Record<string, OpenApiSchema>>
  readonly facts: Readonly<Record<string, TypeFacts>>
  /** The state of each feature gate, such as `beta on`, by name. */
  readonly featureGates: Readonly<Record<string, string>>
}

/** The first and last version that have something. An absent bound is open. */
export interface VersionRange {
  readonly since?: string
  readonly until?: string
}

/** The decoding facts of one field. */
export interface FieldFacts {
  readonly zeroOmitted?: true
  readonly zeroFilled?: true
  readonly nullFilled?: true
  readonly default?: JsonValue
}

export interface FieldHistory extends VersionRange {
  /** The facts of the versions in which they differ from the newest ones, oldest first. */
  readonly earlier?: readonly (FieldFacts & { readonly until: string })[]
}

/** The union of several releases. Each part has its newest form, and says which versions have it. */
export interface Recording {
  /** Oldest first. */
  readonly versions: readonly string[]
  readonly resources: readonly (ApiResource & VersionRange)[]
  readonly types: Release['types']
  readonly facts: Readonly<Record<string, TypeFacts & { history?: Record<string, FieldHistory> }>>
  /** The state of each feature gate in the versions that change it. `removed` is a state too. */
  readonly featureGates: Readonly<Record<string, Readonly<Record<string, string>>>>
}
