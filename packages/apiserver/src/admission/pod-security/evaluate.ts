import type { JsonValue, KubernetesVersion } from '@crdkit/runtime'
import { BASELINE_CHECKS } from './baseline.ts'
import type { Standard } from './labels.ts'
import { PodFields } from './pod-fields.ts'
import { listRestrictedChecks } from './restricted.ts'
import type { Violation } from './violation.ts'

/** Returns the violations of `standard` in a pod or pod template. A version beyond `serverVersion` acts as `latest`. */
export function evaluatePod(
  pod: JsonValue,
  { level, version }: Standard,
  serverVersion: KubernetesVersion,
): Violation[] {
  if (level === 'privileged') return []
  const minor = Math.min(getMinor(serverVersion), getMinor(version === 'latest' ? serverVersion : version))
  const fields = new PodFields(pod)
  const checks = level === 'baseline' ? BASELINE_CHECKS : listRestrictedChecks(minor)
  return checks.flatMap((check) => check(fields, minor) ?? [])
}

/** Returns true if a pod or pod template meets the latest `restricted` standard, and so every other. */
export function meetsEveryStandard(pod: JsonValue, serverVersion: KubernetesVersion): boolean {
  const minor = getMinor(serverVersion)
  const fields = new PodFields(pod)
  // Most pods fail one of the last checks, which the baseline lacks.
  return listRestrictedChecks(minor).findLast((check) => check(fields, minor)) === undefined
}

function getMinor(version: string): number {
  return Number(version.split('.')[1])
}
