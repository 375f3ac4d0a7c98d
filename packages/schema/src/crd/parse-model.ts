import type { CompileTarget } from '@crdkit/cel/internal'
import type { JsonObject, PrinterColumn, ScalePaths } from '@crdkit/runtime'
import {
  assertVersion,
  DEFAULT_VERSION,
  deepEqual,
  hasBehaviour,
  isObject,
  type KubernetesVersion,
  runWithVersion,
} from '@crdkit/runtime/internal'
import type { CompiledSchema, CrdModel, CrdVersion } from '../model/crd.ts'
import { NodeTable } from '../model/node-table.ts'
import type { Schema } from '../model/schema.ts'
import { compareVersionNames } from '../model/version-order.ts'
import { compileSchema } from './check/compile-schema.ts'
import { checkDefaults } from './check/defaults.ts'
import { checkCrdMetadata } from './check/names.ts'
import { checkPruning, checkSpec } from './check/spec.ts'
import { checkStructure } from './check/structure.ts'
import { estimateSchemaCost, type SchemaCost } from './cost/budget.ts'
import { DecodeContext, type UnknownFieldListener } from './decode/decode-context.ts'
import { decodeDocument } from './decode/document.ts'
import { SchemaPool } from './decode/schema-pool.ts'
import type { RawSpec, RawVersion } from './decode/spec.ts'
import { CrdError } from './issues/crd-error.ts'
import type { CrdIssueCollector, ExemptionPredicate, RatchetedConstraint } from './issues/issue-collector.ts'
import { convertToUnprunedSchemas, type UnprunedVersion } from './preserve-unknown-fields.ts'
import { readCrdNames, summarizeCrd } from './summary.ts'

/** How to read a CRD. */
export interface ParseCrdOptions {
  /**
   * Skips a rule that uses a function or syntax that the server does not have, instead of rejecting the CRD. Every
   * validation then names the rule in its warnings. Default: false.
   */
  readonly skipUnsupportedRules?: boolean
  /** The server version to validate for, from `'1.30'` to `'1.38'`. Default: `'1.36'`. */
  readonly kubernetesVersion?: KubernetesVersion | undefined
}

/** Options for crdkit's own packages only. */
export interface ParseModelOptions extends ParseCrdOptions {
  readonly onUnknownField?: UnknownFieldListener | undefined
  /**
   * The CRD is already installed. Its cost is then not an error, nor is a rule that only the next version accepts in a
   * new CRD. If its `status` shows that it was read from a server, it is also exempt from each `RatchetedConstraint`.
   */
  readonly isInstalled?: boolean
  /**
   * The CRD that this one replaces. An unchanged schema may keep a rule that exceeds its budget, and the CRD may
   * violate a `RatchetedConstraint` that the old one violated.
   */
  readonly old?: unknown
  /** Called with the cost estimate of each version. If it is set, a CRD is not rejected for its cost. */
  readonly onCost?: (version: string, cost: SchemaCost) => void
}

/** The caches that are shared when several CRDs are parsed. */
export interface ParseCache {
  readonly pool: SchemaPool
  readonly tables: Map<string, NodeTable>
}

/** Returns an empty {@link ParseCache}. It retains the documents, so release it after use. */
export function createParseCache(): ParseCache {
  return { pool: new SchemaPool(), tables: new Map() }
}

/**
 * Validates `document` as the server validates a new CRD, and returns its model.
 * CRDs that are parsed with the same `cache` share their equal schemas.
 *
 * @throws CrdError
 */
export function parseCrdModel(
  document: unknown,
  options: ParseModelOptions = {},
  cache: ParseCache = createParseCache(),
): CrdModel {
  const collector = new DecodeContext(
    document,
    createExemptionPredicate(document, options),
    cache.pool,
    options.onUnknownField,
  )
  const { kubernetesVersion = DEFAULT_VERSION } = options
  assertVersion(kubernetesVersion)
  return runWithVersion(kubernetesVersion, () => buildModel(document, collector, options, cache))
}

function createExemptionPredicate(document: unknown, { isInstalled, old }: ParseModelOptions): ExemptionPredicate {
  if (isInstalled) return () => summarizeCrd(document).storedVersions.length > 0
  let unmet: readonly RatchetedConstraint[] | undefined
  return (constraint) => {
    unmet ??= old === undefined ? [] : findViolatedConstraints(old)
    return unmet.includes(constraint)
  }
}

/**
 * Returns the ratcheted constraints that `crd` violates, if it was read from a server. Any other CRD may have been
 * rejected, and grants no exemption.
 */
function findViolatedConstraints(crd: unknown): RatchetedConstraint[] {
  const cache = createParseCache()
  const options = { isInstalled: true, skipUnsupportedRules: true }
  const collector = new DecodeContext(crd, createExemptionPredicate(crd, options), cache.pool)
  try {
    buildModel(crd, collector, options, cache)
  } catch (error) {
    if (!(error instanceof CrdError)) throw error
  }
  return collector.usedExemptions
}

function buildModel(
  document: unknown,
  collector: DecodeContext,
  options: ParseModelOptions,
  cache: ParseCache,
): CrdModel {
  const { kubernetesVersion = DEFAULT_VERSION, isInstalled } = options
  const table = getNodeTable({ version: kubernetesVersion, isStored: isInstalled === true }, cache)
  const { spec: rawSpec, metadata } = decodeDocument(document, collector)
  const supportedSpec = hasBehaviour(kubernetesVersion, 'selectableFields') ? rawSpec : omitSelectableFields(rawSpec)
  // A schema that lost a keyword in decoding would only give misleading reports.
  const areSchemasDecoded = collector.issues.length === 0
  const isUnpruned = collector.checkUnlessExempt('pruning', () => checkPruning(supportedSpec, collector))
  const spec = isUnpruned ? convertToUnprunedSchemas(supportedSpec, collector) : supportedSpec
  const { group = '', scope = '', versions = [], conversion } = spec
  const names = readCrdNames(spec.names)

  checkCrdMetadata(metadata, group, names.plural, collector)
  collector.runAtPath(['spec'], () => checkSpec(spec, names, collector))
  const compiled = versions.map((version, index) =>
    collector.runAtPath(['spec', 'versions', index, 'schema', 'openAPIV3Schema'], () =>
      areSchemasDecoded ? checkAndCompile(version, collector, options, table) : undefined,
    ),
  )
  if (collector.issues.length > 0) throw new CrdError(collector.issues)

  return {
    name: `${names.plural}.${group}`,
    group,
    scope: scope as CrdModel['scope'],
    names,
    conversion: conversion?.strategy === 'Webhook' ? 'Webhook' : 'None',
    versions: versions
      .map((version, index) => buildVersion(version, compiled[index] as CompiledSchema, spec))
      .sort((a, b) => compareVersionNames(a.name, b.name)),
  }
}

function getNodeTable(target: CompileTarget, { tables }: ParseCache): NodeTable {
  return tables.getOrInsertComputed(`${target.version} ${target.isStored}`, () => new NodeTable(target))
}

/** A server without the feature drops the field silently. */
function omitSelectableFields(spec: RawSpec): RawSpec {
  return { ...spec, versions: spec.versions?.map((version) => ({ ...version, selectableFields: undefined })) }
}

function checkAndCompile(
  { name = '', schema, subresources, unprunedWarnings }: UnprunedVersion,
  collector: CrdIssueCollector,
  options: ParseModelOptions,
  table: NodeTable,
): CompiledSchema | undefined {
  const {
    skipUnsupportedRules = false,
    kubernetesVersion: version = DEFAULT_VERSION,
    isInstalled = false,
    onCost,
  } = options
  const root = schema?.openAPIV3Schema
  if (!root) return undefined
  const issueCount = collector.issues.length
  if (!unprunedWarnings) checkStructure(root, subresources?.status !== undefined, collector)
  // Rules and defaults can be checked only in a structural schema.
  if (collector.issues.length > issueCount) return undefined
  const compiled = compileSchema(root, collector, { table, skipUnsupportedRules })
  compiled.skippedRules.push(...(unprunedWarnings ?? []))
  const beforeDefaults = collector.issues.length
  checkDefaults(compiled.root, collector, { version, isInstalled })
  if ((isInstalled && !onCost) || collector.issues.length > beforeDefaults) return compiled

  const cost = estimateSchemaCost(root, collector.resolvePath(), table, version)
  if (onCost) onCost(name, cost)
  else if (cost.issues.length > 0) {
    const isUnchanged = hasSchema(options.old, name, collector.getRawValue())
    for (const issue of isUnchanged ? cost.issuesIfUnchanged : cost.issues) collector.add(issue)
  }
  return compiled
}

/** Returns true if the version `name` of the unvalidated `crd` has exactly `schema`. */
function hasSchema(crd: unknown, name: string, schema: unknown): boolean {
  const versions = isObject(crd) && isObject(crd.spec) ? crd.spec.versions : undefined
  const version = Array.isArray(versions)
    ? versions.find((candidate) => isObject(candidate) && candidate.name === name)
    : undefined
  return isObject(version) && deepEqual(version.schema ?? null, { openAPIV3Schema: schema } as JsonObject)
}

/** Returns the model of a version. The casts are safe because validation has passed. */
function buildVersion(version: RawVersion, compiled: CompiledSchema, spec: RawSpec): CrdVersion {
  const { subresources: { status, scale } = {}, additionalPrinterColumns = [], selectableFields = [] } = version
  return {
    name: version.name as string,
    served: version.served ?? false,
    storage: version.storage ?? false,
    deprecationWarning: getDeprecationWarning(version, spec),
    schema: version.schema?.openAPIV3Schema as Schema,
    ...(spec.preserveUnknownFields && { keepsNulls: true }),
    subresources: { status: status !== undefined, scale: scale && (omitZeroValues(scale) as ScalePaths) },
    printerColumns: additionalPrinterColumns.map((column) => omitZeroValues(column) as PrinterColumn),
    selectableFields: selectableFields.map(({ jsonPath }) => jsonPath as string),
    compiled,
  }
}

/** Omits empty strings and zeros, which the server treats as unset. */
function omitZeroValues(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value))
}

export function getDeprecationWarning(version: RawVersion, spec: RawSpec): string | undefined {
  return version.deprecated ? (version.deprecationWarning ?? formatDefaultDeprecationWarning(version, spec)) : undefined
}

function formatDefaultDeprecationWarning({ name = '' }: RawVersion, { group, names, versions = [] }: RawSpec): string {
  const [successor] = versions
    .filter(({ served, deprecated }) => served && !deprecated)
    .map((version) => version.name as string)
    .filter((other) => compareVersionNames(other, name) < 0)
    .sort(compareVersionNames)
  const advice = successor ? `; use ${group}/${successor} ${names?.kind}` : ''
  return `${group}/${name} ${names?.kind} is deprecated${advice}`
}
