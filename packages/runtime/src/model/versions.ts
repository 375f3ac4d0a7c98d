// The Kubernetes versions that crdkit supports, and how their validation differs.
// CEL's functions are not here: each declares its own first version. docs/kubernetes-versions.md has the evidence.

/** Oldest first. Every minor number has two digits, so versions compare as strings. */
export const KUBERNETES_VERSIONS = ['1.30', '1.31', '1.32', '1.33', '1.34', '1.35', '1.36', '1.37', '1.38'] as const

/** A minor version of Kubernetes that crdkit supports. */
export type KubernetesVersion = (typeof KUBERNETES_VERSIONS)[number]

/** The first version that accepts a CEL feature in a new expression. It may be the one after the newest. */
export type FeatureVersion = KubernetesVersion | '1.39'

export const OLDEST_VERSION: KubernetesVersion = '1.30'
/** The newest release that was measured on a real server. */
export const DEFAULT_VERSION: KubernetesVersion = '1.36'
export const NEWEST_VERSION: KubernetesVersion = '1.38'

/** The first version with each behaviour. */
export const FIRST_VERSIONS = {
  // Validation of new CRDs.
  selectableFields: '1.31',
  newerTypeNames: '1.31',
  checkedCaBundle: '1.31',
  checkedTemplates: '1.31',
  computedTemplates: '1.32',
  reservedFieldNames: '1.32',
  twoVariableMacros: '1.33',
  nameFormatsInDefaults: '1.34',
  quotedFieldNames: '1.37',
  noDurationFromInt: '1.37',

  // The estimate of a rule's cost.
  libraryValueSizes: '1.32',
  derivedSizes: '1.33',
  intOrStringLength: '1.34',
  resourceNameLength: '1.37',
  urlPartSizes: '1.38',
  typeValueSize: '1.38',
  reworkedSelectCost: '1.38',

  // Validation of objects by their schema.
  statusRatcheting: '1.33',
  nameFormats: '1.35',
  numberRanges: '1.36',
  formatsByType: '1.36',
  bareMacAddresses: '1.36',
  strictUrlHosts: '1.36',
  statusIgnoresMetadata: '1.36',
  roundedIntegers: '1.37',

  // Evaluation of rules.
  searchPastEnd: '1.32',
  containsWithHostBits: '1.33',
  compactExponent: '1.33',
  absentFieldsEqual: '1.34',
  searchInEmptyText: '1.34',
  typedListItems: '1.37',
  typedOptionals: '1.37',
  checkedFallbacks: '1.37',
  checkedRanges: '1.37',
  checkedEmptySearch: '1.37',
  matchingStringCosts: '1.37',
  additionCopiesQuantity: '1.37',
  reworkedQuantities: '1.38',
  falseNanRelations: '1.38',

  // Reasons and messages.
  valuesInRuleMessages: '1.35',
  labelKeyMessages: '1.35',
  indexedOwnerReferences: '1.37',
  enumOfOperations: '1.37',
  declarativeMetadata: '1.38',
  lowerBoundReasons: '1.38',

  // Warnings. The rules of built-in kinds have the others.
  sharedIpWarnings: '1.33',
  formatWarnings: '1.34',
  strictIpWarnings: '1.36',
  setWarnings: '1.37',

  // Admission policies.
  strictPolicyCost: '1.32',
  mutationOfDuplicateKeys: '1.36',
  nestedPatchObjects: '1.37',
} as const

/** A difference between Kubernetes versions. */
export type Behaviour = keyof typeof FIRST_VERSIONS

/** Returns true if `version` has `behaviour`. */
export function hasBehaviour(version: KubernetesVersion, behaviour: Behaviour): boolean {
  return version >= FIRST_VERSIONS[behaviour]
}

/**
 * Returns the version after `version`. A server runs a stored CEL expression that needs that version, because it must
 * support a rollback.
 */
export function getNextVersion(version: KubernetesVersion): FeatureVersion {
  return `1.${Number(version.slice('1.'.length)) + 1}` as FeatureVersion
}

/** @throws {TypeError} unless `value` is a supported version string. YAML parses an unquoted 1.30 as the number 1.3. */
export function assertVersion(value: unknown): asserts value is KubernetesVersion {
  if (KUBERNETES_VERSIONS.includes(value as KubernetesVersion)) return
  throw new TypeError(
    `kubernetesVersion must be a string from '${OLDEST_VERSION}' to '${NEWEST_VERSION}'; got ${typeof value} ${value}`,
  )
}
