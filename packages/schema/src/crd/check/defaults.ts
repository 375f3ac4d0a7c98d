// Checks each `default` against its own schema. The checks and their quirks are those of
// pkg/apiserver/schema/defaulting/validation.go in apiextensions-apiserver.
import { runRulesOnDefault } from '@crdkit/cel/internal'
import type { Issue, JsonValue } from '@crdkit/runtime'
import type { Formats, SchemaNode } from '@crdkit/runtime/internal'
import {
  checkEmbeddedResources,
  checkValue,
  createInvalidIssue,
  decodeValue,
  getNumberFormat,
  getOwn,
  getSchemaPlan,
  hasBehaviour,
  isObject,
  type KubernetesVersion,
  type MetadataListener,
  NAME_FORMATS,
  normalizeFormatName,
  OLDEST_VERSION,
  type Path,
  readMetadata,
  runWithVersion,
  toFieldPath,
} from '@crdkit/runtime/internal'
import { allFormats } from '../../model/formats.ts'
import type { CrdIssue, CrdIssueCollector } from '../issues/issue-collector.ts'
import { RESOURCE_FIELDS } from './structure.ts'

/** Server quirk: 1.34 enforces the formats for names on defaults, but not on objects. */
const FORMATS: Formats = Object.assign(Object.create(null), allFormats, NAME_FORMATS)
const OLDER_FORMATS: Formats = { ...allFormats, k8sshortname: () => true, k8slongname: () => true }
/** A known format that accepts every string. It replaces an unknown format. */
const PERMISSIVE_FORMAT = 'password'
const RESOURCE: SchemaNode = { type: 'object', embeddedResource: true, preserveUnknownFields: true }

/** Nodes that are known to have no invalid default in or below them. */
const validNodes = new WeakSet<SchemaNode>()

/** The server that validates the defaults. An installed CRD may have passed an older server, with fewer checks. */
export interface DefaultsContext {
  readonly version: KubernetesVersion
  readonly isInstalled: boolean
}

/** Checks every default in the otherwise valid schema `root`, which is at `collector.path`. */
export function checkDefaults(root: SchemaNode, collector: CrdIssueCollector, context: DefaultsContext): void {
  checkNode({ ...root, embeddedResource: true }, undefined, collector, context)
}

/** `resourcePath` is the node's path in the nearest resource, if it is in its `apiVersion`, `kind` or `metadata`. */
function checkNode(
  node: SchemaNode,
  resourcePath: Path | undefined,
  collector: CrdIssueCollector,
  context: DefaultsContext,
): void {
  if (!resourcePath && validNodes.has(node)) return
  const issueCount = collector.issues.length
  if (node.default !== undefined) {
    for (const issue of validateDefault(node, node.default, resourcePath, context)) {
      // A message such as "x in body should match" starts with the field's name, which is empty for the default itself.
      const message = issue.message.replace(':  in body ', ': ').replace(/ in $/, '')
      const sourceLocation: Partial<CrdIssue> | undefined = issue.sourcePath && {
        sourcePath: collector.resolvePath('default', ...issue.sourcePath),
      }
      collector.add({
        ...issue,
        message,
        ...toFieldPath(collector.resolvePath('default', ...issue.path)),
        ...sourceLocation,
      })
    }
  }
  // Server quirk: defaults below `additionalProperties` are not checked.
  const { items, properties } = node
  if (items)
    collector.runAtPath(['items'], () => checkNode(items, resourcePath && [...resourcePath, 0], collector, context))
  for (const name in properties) {
    const start = resourcePath ?? (node.embeddedResource && RESOURCE_FIELDS.has(name) ? [] : undefined)
    collector.path.push('properties', name)
    checkNode(properties[name] as SchemaNode, start && [...start, name], collector, context)
    collector.path.length -= 2
  }
  if (!resourcePath && collector.issues.length === issueCount) validNodes.add(node)
}

/** Validates a default as declared, without applying nested defaults. Issue paths are relative to the default. */
function validateDefault(
  node: SchemaNode,
  value: JsonValue,
  resourcePath: Path | undefined,
  context: DefaultsContext,
): CrdIssue[] {
  if (resourcePath)
    return runIfNoIssues(validateMetadataDefault(value, resourcePath), () => validateValue(node, value, context))
  if (typeof value !== 'object') return validateValue(node, value, context)
  return [
    ...findUnknownFieldIssues(node, value),
    ...runIfNoIssues(validateEmbeddedResources(node, value), () => validateValue(node, value, context)),
  ]
}

function validateValue(node: SchemaNode, value: JsonValue, { version, isInstalled }: DefaultsContext): Issue[] {
  const normalized = normalizeEmbeddedMetadata(node, value)
  const checkKeywords = (serverVersion: KubernetesVersion): Issue[] => {
    const formats = hasBehaviour(serverVersion, 'nameFormatsInDefaults') ? FORMATS : OLDER_FORMATS
    return runWithVersion(serverVersion, () => checkValue(toDefaultValidationSchema(node), normalized, formats))
  }
  const issues = checkKeywords(version)
  if (issues.length > 0 && !(isInstalled && checkKeywords(OLDEST_VERSION).length === 0)) return issues
  return runRulesOnDefault(node, normalized, version)
}

/** Returns `issues`, or the result of `next` if there are none: the server stops at the first failing check. */
function runIfNoIssues(issues: Issue[], next: () => Issue[]): Issue[] {
  return issues.length > 0 ? issues : next()
}

const IGNORE_ERRORS: MetadataListener = {
  getFieldPath: () => toFieldPath([]),
  onMalformed: () => {},
  onUnknown: () => {},
}

/** Returns `value` without the empty and unknown metadata fields of embedded resources, as the server validates it. */
function normalizeEmbeddedMetadata(node: SchemaNode | boolean | undefined, value: JsonValue): JsonValue {
  if (typeof node !== 'object') return value
  if (Array.isArray(value)) return value.map((item) => normalizeEmbeddedMetadata(node.items, item))
  if (!isObject(value)) return value
  const normalizeField = (name: string, child: JsonValue): JsonValue =>
    node.embeddedResource && name === 'metadata'
      ? readMetadata(child, IGNORE_ERRORS)
      : normalizeEmbeddedMetadata(getOwn(node.properties, name) ?? node.additionalProperties, child)
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, normalizeField(name, child)]))
}

const validationSchemas = new WeakMap<SchemaNode, SchemaNode>()

/**
 * Returns the schema that a default is validated against.
 *
 * Server quirk: it comes from `ToKubeOpenAPI` (pkg/apiserver/schema/kubeopenapi.go), and not from the conversion that
 * custom resources get. Int-or-string has no effect in it, nor has `additionalProperties: false` in a branch, and an
 * unknown format alters the check of the type as a known one does.
 */
function toDefaultValidationSchema(node: SchemaNode, inBranch = false): SchemaNode {
  const cached = inBranch ? undefined : validationSchemas.get(node)
  if (cached) return cached
  const convertChild = (inner: SchemaNode): SchemaNode => toDefaultValidationSchema(inner, inBranch)
  const convertBranch = (inner: SchemaNode): SchemaNode => toDefaultValidationSchema(inner, true)
  const { format, properties, items, allOf, anyOf, oneOf, not } = node
  const values = inBranch ? undefined : node.additionalProperties
  const view: SchemaNode = {
    ...node,
    intOrString: false,
    format:
      format && !getNumberFormat({ ...node, intOrString: false }) && !(normalizeFormatName(format) in FORMATS)
        ? PERMISSIVE_FORMAT
        : format,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, convertChild(each)])),
    additionalProperties: typeof values === 'object' ? convertChild(values) : values,
    items: items && convertChild(items),
    allOf: allOf?.map(convertBranch),
    anyOf: anyOf?.map(convertBranch),
    oneOf: oneOf?.map(convertBranch),
    not: not && convertBranch(not),
  }
  if (!inBranch) validationSchemas.set(node, view)
  return view
}

function findUnknownFieldIssues(node: SchemaNode, value: JsonValue): CrdIssue[] {
  const { unknownFields } = decodeValue(getSchemaPlan(node), value, { prune: true, defaults: false, isResource: false })
  return unknownFields
    .filter(({ section }) => section === 'body')
    .map(
      ({ fieldPath }): CrdIssue => ({
        ...createInvalidIssue([], fieldPath.field, 'must not have unknown fields'),
        sourcePath: fieldPath.path,
      }),
    )
}

/** Checks a default inside `apiVersion`, `kind` or `metadata` by putting it at `path` in an otherwise empty resource. */
function validateMetadataDefault(value: JsonValue, path: Path): Issue[] {
  const part = path.reduceRight(
    (inner, segment) => (typeof segment === 'number' ? [inner] : { [segment]: inner }),
    value,
  )
  return validateEmbeddedResources(RESOURCE, { apiVersion: 'v1', kind: 'Default', ...(part as object) }).map(
    (issue) => ({
      ...issue,
      message: `must result in valid metadata: ${issue.field}: ${issue.message}`,
      path: [],
      reason: 'FieldValueInvalid',
    }),
  )
}

function validateEmbeddedResources(node: SchemaNode, value: JsonValue): Issue[] {
  const plan = getSchemaPlan(node)
  const decoded = decodeValue(plan, value, { prune: true, defaults: false, isResource: false })
  return decoded.malformed.length > 0 ? decoded.malformed : checkEmbeddedResources(plan, decoded.value ?? null)
}
