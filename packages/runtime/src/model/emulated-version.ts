// The Kubernetes version that the running validation emulates. Validation is synchronous, so one variable serves it,
// and schema plans, formats and compiled rules are shared between versions.
import { type Behaviour, DEFAULT_VERSION, hasBehaviour, type KubernetesVersion } from './versions.ts'

let current = DEFAULT_VERSION

/** Calls the synchronous function `run` with `version` as the emulated version. */
export function runWithVersion<T>(version: KubernetesVersion, run: () => T): T {
  const outer = current
  current = version
  try {
    return run()
  } finally {
    current = outer
  }
}

/** Returns the version of the innermost `runWithVersion`, or else the default version. */
export function getEmulatedVersion(): KubernetesVersion {
  return current
}

/** Returns true if the emulated version has `behaviour`. */
export function serverHas(behaviour: Behaviour): boolean {
  return hasBehaviour(current, behaviour)
}
