// Defaulting, preparation and index list validation for Jobs.
import { createInvalidIssue } from '../../issues/builders.ts'
import { extendFieldPath } from '../../issues/field-path.ts'
import { deepEqual } from '../../json/values.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonObject, JsonValue } from '../../model/json.ts'
import type { Write } from '../../write/request.ts'
import type { CheckContext } from '../named-functions.ts'
import type { Pod } from '../pod-json.ts'
import type { ServerConfig } from '../server-config.ts'

type Job = Pick<Pod, 'metadata'> & { spec: JsonObject & { template: Pod } }

const MAX_INT32 = 2 ** 31 - 1

/** Sets the defaults that apply to a Job but not to a CronJob's template. */
export function completeJob(job: JsonObject, server: ServerConfig): void {
  const { metadata, spec } = job as Job
  if (spec.parallelism === undefined) spec.completions ??= 1
  spec.parallelism ??= 1
  spec.backoffLimit ??= spec.backoffLimitPerIndex === undefined ? 6 : MAX_INT32
  spec.completionMode ??= 'NonIndexed'
  if (server.isEnabled('JobPodReplacementPolicy'))
    spec.podReplacementPolicy ??= spec.podFailurePolicy ? 'Failed' : 'TerminatingOrFailed'
  spec.manualSelector ??= false
  spec.suspend ??= false
  const { rules = [] } = (spec.podFailurePolicy ?? {}) as { rules?: { onPodConditions?: JsonObject[] }[] }
  for (const pattern of rules.flatMap(({ onPodConditions = [] }) => onPodConditions)) pattern.status ||= 'True'
  const { labels } = spec.template.metadata
  if (labels) metadata.labels ??= { ...labels }
}

/** Labels a new Job's pod template with the Job's name. The selector and labels that contain its uid are not set. */
export function prepareJob(write: Write): void {
  const { name } = write.object.metadata
  const { metadata, spec } = write.object as JsonObject as Job
  if (write.operation !== 'create' || spec.manualSelector || !name) return
  const template = spec.template.metadata
  const hasOwnLabels = !deepEqual(metadata.labels, template.labels)
  template.labels = { 'batch.kubernetes.io/job-name': name, 'job-name': name, ...template.labels }
  if (!hasOwnLabels) metadata.labels = { ...template.labels }
}

/** Checks the `succeededIndexes` of a rule of a success policy, and its `succeededCount` against them. */
export function succeededIndexFaults(rule: JsonValue, { fieldPath, owner }: CheckContext): Issue[] {
  const { succeededIndexes, succeededCount = 0 } = rule as { succeededIndexes?: string; succeededCount?: number }
  if (succeededIndexes === undefined || typeof owner.completions !== 'number') return []
  const count = countIndexes(succeededIndexes, owner.completions)
  if (count === undefined) {
    const detail = 'must list indexes below completions in ascending order, such as 0,2-4'
    return [createInvalidIssue(extendFieldPath(fieldPath, 'succeededIndexes'), succeededIndexes, detail)]
  }
  const detail = `may be at most the number of succeededIndexes, which is ${count}`
  return succeededCount > count
    ? [createInvalidIssue(extendFieldPath(fieldPath, 'succeededCount'), succeededCount, detail)]
    : []
}

/** Returns the number of indexes in a `list` such as `0,2-4`, or undefined if it is malformed or out of range. */
function countIndexes(list: string, completions: number): number | undefined {
  let count = 0
  let previous = -1
  for (const range of list === '' ? [] : list.split(',')) {
    if (!/^\+?\d+(-\+?\d+)?$/.test(range)) return undefined
    const [first, end] = range.split('-').map(Number) as [number, number?]
    const last = end ?? first
    if (first <= previous || (end !== undefined && end <= first) || last >= completions) return undefined
    count += last - first + 1
    previous = last
  }
  return count
}
