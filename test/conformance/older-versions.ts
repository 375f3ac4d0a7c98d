// Whether older servers accept the recorded cases. Only results that differ from those of 1.34 are stored.
import type { KubernetesVersion } from 'crdkit'
import { readLines, type Suite } from './cases.ts'

/** A case, named `suite` or `suite / request`, on which an older server has the opposite result. */
export interface DifferingResult {
  readonly name: string
  readonly accepted: boolean
}

export const OLDER_VERSIONS: KubernetesVersion[] = ['1.30', '1.31', '1.32', '1.33']

export function readDifferingResults(version: KubernetesVersion): DifferingResult[] {
  return readLines(`older/${version}.jsonl`)
}

/** Returns whether each case of a suite was accepted, by case name. A rejected CRD has no request cases. */
export function getSuiteResults({ suite, answer, requests }: Suite): Map<string, boolean> {
  const sentRequests = answer.accepted ? requests : []
  return new Map([
    [suite, answer.accepted],
    ...sentRequests.map(({ name, answer }) => [`${suite} / ${name}`, answer.accepted] as const),
  ])
}

/** Returns the cases that `replayed` accepts and `recorded` does not, or the reverse. */
export function findDifferingResults(recorded: Suite, replayed: Suite): DifferingResult[] {
  const recordedResults = getSuiteResults(recorded)
  return [...getSuiteResults(replayed)]
    .filter(([name, accepted]) => recordedResults.get(name) !== accepted)
    .map(([name, accepted]) => ({ name, accepted }))
}
