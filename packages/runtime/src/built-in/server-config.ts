// The Kubernetes version and feature gates of the server that a built-in kind emulates.

import { type FeatureGates, isInVersionRange, type ServerCondition } from '../model/history.ts'
import type { KubernetesVersion } from '../model/versions.ts'
import { FEATURE_GATES } from './feature-gates.generated.ts'

export type FeatureGate = keyof typeof FEATURE_GATES

/** The stage of a feature gate in one version, and its default there. */
export interface FeatureGateState {
  /** Undefined if the version does not have the gate yet, or has removed it. */
  readonly stage: string | undefined
  /** A gate is off before its first version, and keeps its last default after it is removed. */
  readonly isOn: boolean
}

export function getFeatureGateState(gate: FeatureGate, version: KubernetesVersion): FeatureGateState {
  const states = Object.entries(FEATURE_GATES[gate]).flatMap(([since, state]) => (since <= version ? state : []))
  const [stage, value] = states.findLast((state) => state !== 'removed')?.split(' ') ?? []
  return { stage: states.at(-1) === 'removed' ? undefined : stage, isOn: value === 'on' }
}

export class ServerConfig {
  readonly version: KubernetesVersion
  readonly #enabledByGate: Map<string, boolean>

  constructor(version: KubernetesVersion, overrides: FeatureGates = {}) {
    this.version = version
    this.#enabledByGate = new Map(Object.entries(overrides))
  }

  isEnabled(gate: FeatureGate): boolean {
    return this.#enabledByGate.getOrInsertComputed(gate, () => getFeatureGateState(gate, this.version).isOn)
  }

  meetsCondition(condition: ServerCondition): boolean {
    const { gate, withoutGate } = condition
    return (
      isInVersionRange(this.version, condition) &&
      (gate === undefined || this.isEnabled(gate as FeatureGate)) &&
      (withoutGate === undefined || !this.isEnabled(withoutGate as FeatureGate))
    )
  }
}
