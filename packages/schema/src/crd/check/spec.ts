import type { CrdNames } from '../../model/crd.ts'
import type { RawSpec } from '../decode/spec.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'
import { checkConversion } from './conversion.ts'
import { checkGroup, checkNames } from './names.ts'
import { checkVersions } from './versions.ts'

/** Checks `spec`, which is at `collector.path`, except for its schemas and {@link checkPruning}. */
export function checkSpec(spec: RawSpec, names: CrdNames, collector: CrdIssueCollector): void {
  const { group = '', scope, versions = [], conversion } = spec
  checkGroup(group, collector)
  checkNames(names, collector)
  if (scope) collector.checkOneOf(['scope'], scope, ['Cluster', 'Namespaced'])
  else collector.addRequired(['scope'], 'must be Cluster or Namespaced')
  if (spec.preserveUnknownFields && conversion && conversion.strategy !== 'None') {
    const detail = 'must be None if spec.preserveUnknownFields is true'
    collector.addInvalid(['conversion', 'strategy'], conversion.strategy ?? '', detail)
  }
  collector.runAtPath(['versions'], () => checkVersions(versions, collector))
  if (conversion) collector.runAtPath(['conversion'], () => checkConversion(conversion, collector))
}

/** Reports `spec.preserveUnknownFields: true`, which a new CRD may not set. */
export function checkPruning({ preserveUnknownFields }: RawSpec, collector: CrdIssueCollector): void {
  const advice = 'cannot be true; set x-kubernetes-preserve-unknown-fields in spec.versions[*].schema instead'
  if (preserveUnknownFields) collector.addInvalid(['spec', 'preserveUnknownFields'], true, advice)
}
