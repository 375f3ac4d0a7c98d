// How a built-in type differs between Kubernetes versions. schemas/kubernetes/README.md describes the data.
import type { JsonValue } from './json.ts'
import type { KubernetesVersion } from './versions.ts'

/** The first and last version that have something. An absent bound is open. */
export interface VersionRange {
  readonly since?: KubernetesVersion
  readonly until?: KubernetesVersion
}

/** Limits something to some versions, and to servers on which a feature gate is on or off. */
export interface ServerCondition extends VersionRange {
  readonly gate?: string
  readonly withoutGate?: string
}

/** The versions that have a field. */
export interface FieldHistory extends VersionRange {
  /** How older versions decode it, oldest first. An entry replaces all the facts that it can name. */
  readonly earlier?: readonly EarlierFieldFacts[]
}

export interface EarlierFieldFacts {
  readonly until: KubernetesVersion
  readonly zeroOmitted?: true
  readonly zeroFilled?: true
  readonly nullFilled?: true
  readonly default?: JsonValue
}

/** Values that the server silently drops while the feature gate `gate` is off. */
export interface GatedField extends VersionRange {
  readonly gate: string
  /** Selects the values, in the syntax of `Check.for`. */
  readonly for: string
  /** A CEL condition. A value for which it is false stays. */
  readonly when?: string
  /** The server drops the values on a create only. */
  readonly on?: 'create'
  /** The server puts this in place of the value. */
  readonly resetTo?: JsonValue
}

/** Whether each feature gate is on, by name. It overrides the defaults of a Kubernetes version. */
export type FeatureGates = Readonly<Record<string, boolean>>

export function isInVersionRange(version: KubernetesVersion, { since, until }: VersionRange = {}): boolean {
  return (since === undefined || version >= since) && (until === undefined || version <= until)
}
