// Checks that a schema is structural: every value has one declared type, which pruning and defaulting can follow. The
// server's checks are in apiextensions-apiserver, in pkg/apiserver/schema/validation.go and
// pkg/apis/apiextensions/validation/validation.go.
import { createForbiddenIssue, createInvalidIssue, type Path } from '@crdkit/runtime/internal'
import { NO_KEYWORDS, type Schema } from '../../model/schema.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'
import { checkBranches, checkBranchesAreDeclared } from './branches.ts'
import { checkCollectionTypes } from './collections.ts'
import { listRawKeywords, listStructuralKeywords } from './keywords.ts'

/** The fields that every resource has, with their types. */
export const RESOURCE_FIELDS: ReadonlyMap<string, string> = new Map([
  ['apiVersion', 'string'],
  ['kind', 'string'],
  ['metadata', 'object'],
])

/** Whether a node is inside one of the {@link RESOURCE_FIELDS}, which restricts its keywords. */
type Region = 'body' | 'top-level apiVersion, kind or metadata' | 'embedded metadata' | 'a map in embedded metadata'

/** With the status subresource the server validates `status` separately, so no root keyword may depend on it. */
const FORBIDDEN_AT_ROOT_WITH_STATUS = new Set([
  ...['default', 'enum', 'minProperties', 'maxProperties', 'allOf', 'anyOf', 'oneOf', 'not'],
  ...['patternProperties', 'definitions', 'x-kubernetes-embedded-resource', 'x-kubernetes-int-or-string'],
  ...['x-kubernetes-list-map-keys', 'x-kubernetes-map-type'],
])

/** Checks the `openAPIV3Schema` at `collector.path`, except for its defaults and rules. */
export function checkStructure(root: Schema, hasStatus: boolean, collector: CrdIssueCollector): void {
  if (root.type && root.type !== 'object') collector.addInvalid(['type'], root.type, 'must be object at the root')
  if (root.nullable) collector.addForbidden(['nullable'], 'nullable cannot be true at the root')
  if (root.additionalProperties !== undefined)
    collector.addForbidden(['additionalProperties'], 'must not be used at the root')
  for (const keyword of hasStatus ? listRawKeywords(collector.getRawValue()) : []) {
    if (!FORBIDDEN_AT_ROOT_WITH_STATUS.has(keyword)) continue
    const detail = 'must not be used at the root of the schema if the status subresource is enabled'
    collector.addWithSourcePath(
      collector.resolvePath(keyword),
      createInvalidIssue(collector.resolvePath(), keyword, detail),
    )
  }
  const metadata = root.properties.get('metadata')
  if (metadata) collector.runAtPath(['properties', 'metadata'], () => checkRootMetadata(metadata, collector))
  checkBranchesAreDeclared(root, collector)
  checkNode(root, 'body', collector, true)
}

const ALLOWED_IN_METADATA = new Set(['type', 'properties', 'default'])

function checkRootMetadata(metadata: Schema, collector: CrdIssueCollector): void {
  const detail = 'must not specify anything other than name and generateName, but metadata is implicitly specified'
  const reportForbidden = (...segments: Path): void =>
    collector.addWithSourcePath(
      collector.resolvePath(...segments),
      createForbiddenIssue(collector.resolvePath(), detail),
    )
  for (const keyword of listStructuralKeywords(metadata, collector.getRawValue())) {
    if (!ALLOWED_IN_METADATA.has(keyword)) reportForbidden(keyword)
  }
  for (const name of metadata.properties.keys()) {
    if (name !== 'name' && name !== 'generateName') reportForbidden('properties', name)
  }
}

function checkNode(schema: Schema, region: Region, collector: CrdIssueCollector, isRoot = false): void {
  const { type, extensions, properties, additionalProperties, items } = schema
  if (!type && !extensions.intOrString && !extensions.preserveUnknownFields) {
    collector.addRequired(
      ['type'],
      'must not be empty without x-kubernetes-int-or-string or x-kubernetes-preserve-unknown-fields',
    )
  }
  if (type === 'array' && !items) collector.addRequired(['items'], 'must be specified')
  if (properties.size > 0 && additionalProperties !== undefined && additionalProperties !== true) {
    collector.addForbidden(['additionalProperties'], 'additionalProperties and properties are mutually exclusive')
  }
  if (schema.default !== undefined && region !== 'body' && region !== 'embedded metadata') {
    collector.addForbidden(['default'], `must not be set in ${region}`)
  }
  if (extensions !== NO_KEYWORDS) checkExtensions(schema, region, collector)
  if (schema.checks !== NO_KEYWORDS) checkBranches(schema, collector)

  if (properties.size > 0) checkProperties(schema, region, collector, isRoot)
  if (items) checkChild('items', items, region, collector)
  if (typeof additionalProperties === 'object') {
    const inner = region === 'embedded metadata' ? 'a map in embedded metadata' : region
    checkChild('additionalProperties', additionalProperties, inner, collector)
  }
}

/** Schemas that have no issue in the `body` region, and need no second check there. */
const validSchemas = new WeakSet<Schema>()

function checkChild(key: string, schema: Schema, region: Region, collector: CrdIssueCollector): void {
  if (region === 'body' && validSchemas.has(schema)) return
  const issueCount = collector.issues.length + collector.usedExemptions.length
  collector.path.push(key)
  checkNode(schema, region, collector)
  collector.path.pop()
  if (region === 'body' && collector.issues.length + collector.usedExemptions.length === issueCount)
    validSchemas.add(schema)
}

function checkProperties(parent: Schema, region: Region, collector: CrdIssueCollector, isRoot: boolean): void {
  const isResource = isRoot || parent.extensions.embeddedResource
  collector.path.push('properties')
  parent.properties.forEach((schema, name) => {
    const type = isResource ? RESOURCE_FIELDS.get(name) : undefined
    if (type && schema.type !== type) collector.addInvalid([name, 'type'], schema.type ?? '', `must be ${type}`)
    const resourceRegion = isRoot ? 'top-level apiVersion, kind or metadata' : 'embedded metadata'
    checkChild(name, schema, type ? resourceRegion : region, collector)
  })
  collector.path.pop()
}

function checkExtensions(schema: Schema, region: Region, collector: CrdIssueCollector): void {
  const { intOrString, preserveUnknownFields, embeddedResource } = schema.extensions
  checkCollectionTypes(schema, collector)
  const conflict = 'must be false if x-kubernetes-int-or-string is true'
  if (intOrString && preserveUnknownFields)
    collector.addInvalid(['x-kubernetes-preserve-unknown-fields'], true, conflict)
  if (intOrString && embeddedResource) collector.addInvalid(['x-kubernetes-embedded-resource'], true, conflict)
  if (!embeddedResource) return
  const condition = 'if x-kubernetes-embedded-resource is true'
  if (schema.type !== 'object') collector.addRequiredOrInvalid(['type'], schema.type, `must be object ${condition}`)
  if (schema.additionalProperties !== undefined)
    collector.addForbidden(['additionalProperties'], `must not be used ${condition}`)
  if (schema.properties.size === 0 && !preserveUnknownFields) {
    collector.addRequired(['properties'], `must not be empty ${condition} without x-kubernetes-preserve-unknown-fields`)
  }
  if (region !== 'body')
    collector.addForbidden(['x-kubernetes-embedded-resource'], 'must not be used inside of resource meta')
}
