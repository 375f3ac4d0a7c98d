// The responses of newer servers to the recorded cases. Only those that differ from the responses of 1.34 are stored.
import { isDeepStrictEqual } from 'node:util'
import type { KubernetesVersion } from 'crdkit'
import { formatCauses, type RecordedResponse, readLines, type Suite } from './cases.ts'

/** The response to the case that is named `suite` or `suite / request`. */
export interface DifferingResponse {
  readonly name: string
  readonly answer: RecordedResponse
}

export const NEWER_VERSIONS: KubernetesVersion[] = ['1.36']

/** Returns a function that replaces the responses of a 1.34 suite with those of `version`. */
export function createSuiteUpgrader(version: KubernetesVersion): (suite: Suite) => Suite {
  const lines: DifferingResponse[] = readLines(`newer/${version}.jsonl`)
  const responses = new Map(lines.map(({ name, answer }) => [name, answer]))
  return (suite) => ({
    ...suite,
    answer: responses.get(suite.suite) ?? suite.answer,
    requests: suite.requests.map((request) => ({
      ...request,
      answer: responses.get(`${suite.suite} / ${request.name}`) ?? request.answer,
    })),
  })
}

/** Returns the responses of `replayed` that differ from those of `recorded`, in a part that the tests compare. */
export function findDifferingResponses(recorded: Suite, replayed: Suite): DifferingResponse[] {
  const summarize = (response: RecordedResponse, parts: readonly ('reason' | 'message')[]): unknown[] => [
    response.accepted,
    response.object,
    response.warnings?.toSorted(),
    parts.map((part) => formatCauses(response, part)),
  ]
  const differs = (left: RecordedResponse, right: RecordedResponse, ...parts: ('reason' | 'message')[]): boolean =>
    !isDeepStrictEqual(summarize(left, parts), summarize(right, parts))
  const requests = replayed.requests
    .filter(({ answer }, index) => differs(answer, recorded.requests[index]!.answer, 'reason', 'message'))
    .map(({ name, answer }) => ({ name: `${replayed.suite} / ${name}`, answer }))
  const isCrdDifferent = differs(replayed.answer, recorded.answer, 'reason')
  return isCrdDifferent ? [{ name: replayed.suite, answer: replayed.answer }, ...requests] : requests
}
