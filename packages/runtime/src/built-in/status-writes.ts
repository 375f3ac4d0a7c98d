// How a status write of a built-in kind affects metadata. Unlike custom resources, most kinds accept changes to it.

import type { KindDescriptor } from '../model/descriptor.ts'
import type { ObjectMeta } from '../model/meta.ts'
import { DEFAULT_VERSION, hasBehaviour } from '../model/versions.ts'

const EDITABLE = ['labels', 'annotations', 'finalizers', 'ownerReferences'] as const

interface StatusRule {
  /** The metadata keys that keep their stored values. */
  readonly preservedKeys: readonly (typeof EDITABLE)[number][]
  /** The dotted paths of the fields that the write's manager does not come to own. */
  readonly ignoredPaths: readonly string[]
}

const DEFAULT_RULE: StatusRule = { preservedKeys: [], ignoredPaths: ['spec'] }
const STATUS_ONLY: StatusRule = { preservedKeys: EDITABLE, ignoredPaths: ['spec', 'metadata'] }

const RULES: { readonly [kind: string]: StatusRule } = {
  APIService: STATUS_ONLY,
  CustomResourceDefinition: STATUS_ONLY,
  Deployment: { preservedKeys: ['labels'], ignoredPaths: ['spec', 'metadata.labels'] },
  FlowSchema: STATUS_ONLY,
  Pod: { preservedKeys: ['ownerReferences'], ignoredPaths: ['spec', 'metadata.ownerReferences'] },
  PriorityLevelConfiguration: STATUS_ONLY,
  ResourceClaim: { preservedKeys: EDITABLE, ignoredPaths: ['spec'] },
  ServiceCIDR: { preservedKeys: EDITABLE, ignoredPaths: [] },
  ValidatingAdmissionPolicy: STATUS_ONLY,
  VolumeAttachment: STATUS_ONLY,
}

/** Returns the status rule of a kind. `ignoredPaths` also applies to custom resources. */
export function getStatusRule({ kind, builtIn, kubernetesVersion = DEFAULT_VERSION }: KindDescriptor): StatusRule {
  if (builtIn) return RULES[kind] ?? DEFAULT_RULE
  return hasBehaviour(kubernetesVersion, 'statusIgnoresMetadata') ? STATUS_ONLY : DEFAULT_RULE
}

/** Returns the metadata that a status write stores: `stored`, with the editable keys of `sent`. */
export function mergeStatusWriteMetadata(descriptor: KindDescriptor, stored: ObjectMeta, sent: ObjectMeta): ObjectMeta {
  const metadata: { [key: string]: unknown } = { ...stored }
  for (const key of EDITABLE.filter((editable) => !getStatusRule(descriptor).preservedKeys.includes(editable))) {
    if (sent[key]) metadata[key] = sent[key]
    else delete metadata[key]
  }
  return metadata
}
