// Validates a user's feature gates. It is a separate entry point, so that only a run that sets gates loads their table.
import type { FeatureGates, KubernetesVersion } from '@crdkit/runtime'
import { KUBERNETES_VERSIONS } from '@crdkit/runtime/internal'
import { FEATURE_GATES, type FeatureGate, getFeatureGateState } from '@crdkit/runtime/internal/checks'
import { distance } from 'fastest-levenshtein'

const ALL_GATES = Object.keys(FEATURE_GATES) as FeatureGate[]
const MAX_SUGGESTIONS = 3

/**
 * Returns `featureGates` with `AllAlpha` and `AllBeta` expanded to the gates of their stage that it does not name.
 *
 * @throws {TypeError} for a gate that `version` lacks, or a value that is not a boolean. The server would not start.
 */
export function resolveFeatureGates(featureGates: FeatureGates, version: KubernetesVersion): FeatureGates {
  for (const [name, value] of Object.entries(featureGates)) {
    if (!hasFeatureGate(version, name)) throw new TypeError(describeUnknownGate(name, version))
    if (typeof value !== 'boolean')
      throw new TypeError(`The feature gate ${name} must be true or false; got ${typeof value} ${value}`)
  }
  const valueByStage = new Map([
    ['alpha', featureGates.AllAlpha],
    ['beta', featureGates.AllBeta],
  ])
  const implied = ALL_GATES.map((gate) => [gate, valueByStage.get(getFeatureGateState(gate, version).stage ?? '')])
  return { ...Object.fromEntries(implied.filter(([, value]) => value !== undefined)), ...featureGates }
}

function hasFeatureGate(version: KubernetesVersion, name: string): boolean {
  return Object.hasOwn(FEATURE_GATES, name) && getFeatureGateState(name as FeatureGate, version).stage !== undefined
}

function describeUnknownGate(name: string, version: KubernetesVersion): string {
  const message = `Kubernetes ${version} has no feature gate ${JSON.stringify(name)}.`
  const versions = KUBERNETES_VERSIONS.filter((other) => hasFeatureGate(other, name))
  if (versions.length === 1) return `${message} Only ${versions[0]} has it.`
  if (versions.length > 1) return `${message} It exists from ${versions[0]} to ${versions.at(-1)}.`
  const nearest = ALL_GATES.filter((gate) => hasFeatureGate(version, gate))
    .map((gate) => ({ gate, editCount: countEdits(name.toLowerCase(), gate.toLowerCase()) }))
    .sort((a, b) => a.editCount - b.editCount)
    .slice(0, MAX_SUGGESTIONS)
  return `${message} The nearest names are ${nearest.map(({ gate }) => gate).join(', ')}.`
}

/** Returns the edit distance. A part of a gate's name, such as `userNamespaces`, counts as one edit. */
function countEdits(name: string, gate: string): number {
  return gate !== name && gate.includes(name) ? 1 : distance(name, gate)
}
