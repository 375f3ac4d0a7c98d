// The strategy of a built-in kind. The server has code for each; here they differ only in their descriptors.

import { createInvalidIssue, createIssue } from '../issues/builders.ts'
import { isObject } from '../json/values.ts'
import { checkMetadata, METADATA_PATH, type NameRule, pathSegmentName } from '../metadata/check.ts'
import type { BuiltIn, KindDescriptor } from '../model/descriptor.ts'
import { formatApiVersion } from '../model/descriptor-access.ts'
import { isInVersionRange, type VersionRange } from '../model/history.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonObject, JsonValue } from '../model/json.ts'
import { DEFAULT_VERSION, type KubernetesVersion } from '../model/versions.ts'
import { getSchemaPlan, type SchemaPlan } from '../schema/plan.ts'
import { decodeStored } from '../write/decode.ts'
import { IssueCollector, type ResourceJson, type Write } from '../write/request.ts'
import type { Strategy } from '../write/strategy.ts'
import { getContextPath } from './checks/field-context.ts'
import { runChecks } from './checks/run.ts'
import { listDeprecationWarnings } from './checks/warnings.ts'
import { decodeBuiltIn } from './decode.ts'
import { GatedFields } from './gated-fields.ts'
import { getNamedFunction } from './named-functions.ts'
import { ServerConfig } from './server-config.ts'
import { mergeStatusWriteMetadata } from './status-writes.ts'
import { getVersionedNode } from './versioned-schema.ts'

/** Returns the strategy for one version of a built-in kind. */
export function createBuiltInStrategy(descriptor: KindDescriptor): Strategy {
  const { kind, subresources, verbs } = descriptor
  const builtIn = descriptor.builtIn as BuiltIn
  const apiVersion = formatApiVersion(descriptor)
  const version = descriptor.kubernetesVersion ?? getDefaultVersion(builtIn.served)
  const server = new ServerConfig(version, descriptor.featureGates)
  const root = getSchemaPlan(getVersionedNode(descriptor.schema, version))
  const gatedFields = new GatedFields(descriptor.schema, builtIn, server)
  const validateName = builtIn.nameRule ? getNamedFunction<'nameRule'>(builtIn, builtIn.nameRule) : pathSegmentName
  const nameRule: NameRule = (name, isPrefix) => validateName(name, isPrefix, server)
  const setComputedDefaults = (functionName: string, struct: JsonObject): void =>
    getNamedFunction<'completedBy'>(builtIn, functionName)(struct, server)
  // A review, such as a TokenReview, is not stored, so it needs no name.
  const isStored = verbs?.includes('get') ?? true

  const strategy: Strategy = {
    kubernetesVersion: version,
    apiVersion,
    kind,
    isNamespaced: descriptor.scope === 'Namespaced',
    hasStatus: subresources?.status === true && root.getProperty('status') !== undefined,
    root,
    formats: undefined,
    staticWarnings: listDeprecationWarnings(descriptor.schema, kind, server),

    decode(input) {
      const decoded = decodeBuiltIn(root, input, { setComputedDefaults })
      // Server quirk: a missing `apiVersion` or `kind` is taken from the URL.
      if (isObject(decoded.value)) decoded.value = { apiVersion, kind, ...decoded.value }
      return decoded
    },

    applyDefaults(input) {
      return decodeBuiltIn(root, input, { setComputedDefaults, keepsInvalidFields: true }).value
    },

    findDroppedFields(input, old) {
      // Few objects have a gated field, and the search for one is much cheaper than decoding.
      if (!gatedFields.mayDrop(input)) return []
      const decode = (value: unknown): ResourceJson | undefined => decodeStored(strategy, value, new IssueCollector())
      const object = decode(input)
      return (object ? gatedFields.findDropped(object, old ? decode(old) : undefined) : []).map(
        ({ field, context }) => ({ path: getContextPath(context), gate: field.gate }),
      )
    },

    prepare(write, sent) {
      if (write.operation === 'updateStatus') {
        Object.assign(write.object, {
          metadata: mergeStatusWriteMetadata(descriptor, write.object.metadata, sent.metadata),
        })
      } else gatedFields.drop(write.object, write.old)
      // A Go struct cannot be absent, so a dropped status becomes an empty one.
      if (write.object.status === undefined && root.node.zeroFilled?.includes('status')) {
        write.object.status = (decodeBuiltIn(root, {}, { setComputedDefaults }).value as JsonObject).status as JsonValue
      }
      if (builtIn.preparedBy) getNamedFunction<'preparedBy'>(builtIn, builtIn.preparedBy)(write, sent, server)
    },

    validate(write, collector) {
      const { object, old } = write
      if (object.kind !== kind) {
        collector.reject('request', [createInvalidIssue(['kind'], object.kind as JsonValue, `must be ${kind}`)])
        return
      }
      if (!isInVersionRange(version, builtIn.served)) {
        const message = `Kubernetes ${version} does not serve ${kind} in ${apiVersion}`
        collector.reject('request', [createIssue(['apiVersion'], 'NotFound', message)])
        return
      }
      if (!old && isStored) collector.reject('metadata', checkMetadata(object.metadata, METADATA_PATH, nameRule))
      // An expression may name a field that this version lacks, so the checks see the schema of all versions.
      checkBody(getSchemaPlan(descriptor.schema), builtIn, server, write, collector)
    },
  }
  return strategy
}

/** Returns the default Kubernetes version, or the nearest one that serves a kind if the default does not. */
function getDefaultVersion({ since, until }: VersionRange = {}): KubernetesVersion {
  if (since && since > DEFAULT_VERSION) return since
  return until && until < DEFAULT_VERSION ? until : DEFAULT_VERSION
}

/** Runs the checks. The server ratchets many of them, so every issue that the old object also has is dropped. */
function checkBody(
  root: SchemaPlan,
  builtIn: BuiltIn,
  server: ServerConfig,
  write: Write,
  collector: IssueCollector,
): void {
  const { issues, warnings, failures } = runChecks(root, builtIn, server, write)
  const stored: Write | undefined = write.old && { operation: 'read', object: write.old, old: undefined }
  const oldIssues = new Set(
    stored && issues.length > 0 ? runChecks(root, builtIn, server, stored).issues.map(formatIssue) : [],
  )
  collector.reject(
    'builtIn',
    issues.filter((issue) => !oldIssues.has(formatIssue(issue))),
  )
  collector.warn(failures)
  if (collector.issues.length === 0) collector.warn(warnings)
}

function formatIssue({ field, message }: Issue): string {
  return `${field}: ${message}`
}
