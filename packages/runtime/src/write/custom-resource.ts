// The strategy of a custom resource, whose checks come from its CRD.
// The server quirks here are those of apiextensions-apiserver's pkg/registry/customresource: strategy.go,
// status_strategy.go and validator.go.
import { decodeValue } from '../decode/index.ts'
import { NAME_FORMATS } from '../formats/names.ts'
import { createInvalidIssue } from '../issues/builders.ts'
import {
  checkMetadata,
  checkMetadataUpdate,
  getFinalizerWarnings,
  METADATA_PATH,
  subdomainName,
} from '../metadata/check.ts'
import { checkEmbeddedResources } from '../metadata/embedded.ts'
import type { KindDescriptor, RuleEngine } from '../model/descriptor.ts'
import { formatApiVersion } from '../model/descriptor-access.ts'
import type { Issue } from '../model/issue.ts'
import type { JsonValue } from '../model/json.ts'
import { DEFAULT_VERSION, hasBehaviour, type KubernetesVersion } from '../model/versions.ts'
import { Correlation } from '../schema/correlation.ts'
import { checkSchema } from '../schema/index.ts'
import { checkListTypes } from '../schema/list-types.ts'
import { getSchemaPlan, type SchemaPlan } from '../schema/plan.ts'
import type { IssueCollector, Write } from './request.ts'
import { checkScale, getScaleFields } from './scale.ts'
import type { Strategy } from './strategy.ts'

/** After an issue with one of these reasons, a value may not have the type or size that its rules were compiled for. */
const BLOCKS_RULES = /^FieldValue(Required|NotSupported|TooLong|TooMany|TypeInvalid)$/

/** Returns the strategy for one version of a CRD. */
export function createCustomResourceStrategy(descriptor: KindDescriptor): Strategy {
  const { kind, rules, subresources, deprecationWarning, skippedRules = [], keepsNulls = false } = descriptor
  const { kubernetesVersion: version = DEFAULT_VERSION } = descriptor
  const formats = hasBehaviour(version, 'nameFormats') ? { ...descriptor.formats, ...NAME_FORMATS } : descriptor.formats
  const root = getSchemaPlan(descriptor.schema)
  const scale = subresources?.scale && getScaleFields(subresources.scale)
  const strategy: Strategy = {
    kubernetesVersion: version,
    apiVersion: formatApiVersion(descriptor),
    kind,
    isNamespaced: descriptor.scope === 'Namespaced',
    hasStatus: subresources?.status === true,
    root,
    formats,
    staticWarnings: deprecationWarning ? [deprecationWarning, ...skippedRules] : skippedRules,

    decode(input, inlineValidator) {
      return decodeValue(root, input, { prune: true, defaults: true, isResource: true, keepsNulls, inlineValidator })
    },

    applyDefaults(input) {
      return decodeValue(root, input, { prune: false, defaults: true, isResource: true, keepsNulls }).value
    },

    validate(write, collector, isPrevalidated) {
      const { operation, object, old } = write
      if (object.kind === kind) {
        collector.reject('metadata', checkRootMetadata(write))
        if (!isPrevalidated) collector.reject('request', checkKeywords(strategy, write, version))
        if (scale) collector.reject('scale', checkScale(scale, object, operation === 'updateStatus'))
      } else {
        collector.reject('request', [createInvalidIssue(['kind'], object.kind as JsonValue, `must be ${kind}`)])
      }
      if (!isPrevalidated) checkExtensions(root, write, collector)
      if (rules) runRules(rules, root, write, version, collector)

      const isAccepted = collector.issues.length === 0 && operation !== 'read'
      if (isAccepted && object.metadata.finalizers) collector.warn(getFinalizerWarnings(object.metadata, old?.metadata))
    },
  }
  return strategy
}

/**
 * Validates the root `metadata` of `object`, against that of `old` on an update.
 * Server quirk: an update repeats the checks that all kinds share, so it reports an invalid label three times.
 */
function checkRootMetadata({ object, old }: Write): Issue[] {
  if (old) return checkMetadataUpdate(object.metadata, old.metadata, METADATA_PATH)
  return checkMetadata(object.metadata, METADATA_PATH, subdomainName)
}

/**
 * Validates the schema's keywords. An update ratchets unchanged values, and a status update validates only `status`.
 */
function checkKeywords({ root, formats }: Strategy, write: Write, version: KubernetesVersion): Issue[] {
  const { operation, object, old } = write
  const rootCorrelation =
    old && isRatchetingEnabled(write, version) ? Correlation.createForResource(root.node, object, old) : undefined
  if (operation !== 'updateStatus') return checkSchema(root, object, formats, rootCorrelation)
  const status = root.getProperty('status')
  return status && object.status !== undefined
    ? checkSchema(status, object.status, formats, rootCorrelation?.getChild('status'), ['status'])
    : []
}

/** Returns true if unchanged values are ratcheted, which older servers do not do on a status update. */
function isRatchetingEnabled({ operation }: Write, version: KubernetesVersion): boolean {
  return operation !== 'updateStatus' || hasBehaviour(version, 'statusRatcheting')
}

/** Validates embedded resources, sets and map lists. */
function checkExtensions(root: SchemaPlan, { operation, object, old }: Write, collector: IssueCollector): void {
  // Server quirk: a status update does not check embedded resources.
  if (operation !== 'updateStatus') collector.reject('embeddedResource', checkEmbeddedResources(root, object))
  const duplicates = checkListTypes(root, object)
  // Server quirk: one duplicate anywhere in the stored object disables the check for the whole update.
  if (duplicates.length > 0 && !(old && checkListTypes(root, old).length > 0)) collector.reject('listType', duplicates)
}

function runRules(
  rules: RuleEngine,
  root: SchemaPlan,
  write: Write,
  kubernetesVersion: KubernetesVersion,
  collector: IssueCollector,
): void {
  const { operation, object, old } = write
  if (collector.issues.some(({ reason }) => BLOCKS_RULES.test(reason))) {
    const notice =
      'some validation rules were not checked because the object was invalid; ' +
      'correct the existing errors to complete validation'
    collector.reject('rulesNotRun', [createInvalidIssue([], null, notice)])
    return
  }
  const { issues, warnings } = rules({
    schema: root.node,
    value: object,
    old,
    stored: operation === 'read',
    ratchets: isRatchetingEnabled(write, kubernetesVersion),
    kubernetesVersion,
  })
  collector.reject('rule', issues)
  collector.warn(warnings)
}
