// Some checks of an update read what the cluster has set: `status`, and fields such as a claim's `volumeName`.
// An `--old` manifest from git lacks that state, and a new manifest lacks it when `--old` is a live object.
import type { Issue, Kind } from '@crdkit/runtime'
import { getDescriptor, getValueAtPath } from '@crdkit/runtime/internal'
import { getIssueCheck } from '../manifests/issue-groups.ts'
import { toRecord } from '../manifests/manifest.ts'
import { mayHaveRaised } from './unrendered/suppress-errors.ts'

/** The built-in kinds in whose `spec` the server or a controller sets immutable fields. */
const KINDS_WITH_SERVER_SET_FIELDS = new Set(['Job', 'Node', 'PersistentVolumeClaim', 'Pod'])

/**
 * Returns `old` with phase `Bound` and the requested storage as capacity if it is a PersistentVolumeClaim without
 * `status.phase`. Otherwise returns `old` unchanged.
 */
export function addAssumedStatus(kind: Kind, old: unknown): unknown {
  if (!kind.builtIn || kind.kind !== 'PersistentVolumeClaim' || getValueAtPath(old, ['status', 'phase'])) return old
  const storage = getValueAtPath(old, ['spec', 'resources', 'requests', 'storage'])
  return { ...toRecord(old), status: { phase: 'Bound', capacity: storage === undefined ? {} : { storage } } }
}

/** Returns true if `issue` is from a transition rule that reads `status`, and `old` is a manifest without a status. */
export function dependsOnUnknownStatus(issue: Issue, kind: Kind, old: unknown): boolean {
  if (getIssueCheck(issue) !== 'rule' || isLiveObject(old)) return false
  if (Object.keys(toRecord(toRecord(old).status)).length > 0) return false
  return (getDescriptor(kind).schema.rules ?? []).some(
    (rule) => rule.rule.includes('oldSelf') && /\.\??status\b/.test(rule.rule) && mayHaveRaised(rule, issue),
  )
}

/** Returns true if `old` is a live object that may have immutable fields which no manifest sets. */
export function hasServerSetFields(kind: Kind, old: unknown): boolean {
  return kind.builtIn !== undefined && KINDS_WITH_SERVER_SET_FIELDS.has(kind.kind) && isLiveObject(old)
}

function isLiveObject(object: unknown): boolean {
  const { uid, resourceVersion } = toRecord(toRecord(object).metadata)
  return Boolean(uid ?? resourceVersion)
}
