// Converts model schemas to runtime nodes. Equal nodes are interned, so their rules are compiled once.

import type { CompileTarget, RuleContext } from '@crdkit/cel/internal'
import type { Pattern, SchemaNode } from '@crdkit/runtime/internal'
import { NUMBER_KEYWORDS, normalizeFormatName, SIZE_KEYWORDS, stringifyJson } from '@crdkit/runtime/internal'
import { type CompiledRules, compileRules } from './compile-rules.ts'
import { allFormats } from './formats.ts'
import { memoize } from './memoize.ts'
import { NO_KEYWORDS, type Schema } from './schema.ts'

/** An interned node, with data that is independent of its path. */
interface NodeEntry {
  readonly id: number
  readonly node: SchemaNode
  readonly rules: CompiledRules | undefined
  /** This and the next two properties include the node's descendants. */
  readonly dependencies: NodeDependencies
  readonly hasFailures: boolean
  readonly usesOldSelf: boolean
}

/** The code that some nodes need at run time. */
interface NodeDependencies {
  readonly formats: ReadonlySet<string>
  /** `undefined` without rules. */
  readonly libraries: ReadonlySet<string> | undefined
}

/** Interns the nodes of any number of CRDs. */
export class NodeTable {
  readonly target: CompileTarget | undefined
  /** Keyed by a node's own keywords and the ids of its children. */
  readonly #byKey = new Map<string, NodeEntry>()
  readonly #bySchema = new Map<Schema, NodeEntry>()
  readonly #patternsBySource = new Map<string, Pattern>()

  /** Without `target`, rules may use the features of any Kubernetes version. */
  constructor(target?: CompileTarget) {
    this.target = target
  }

  /** Returns the entry for `schema`, and builds it if there is no equal one. */
  getEntry(schema: Schema, isRoot = false): NodeEntry {
    const cached = this.#bySchema.get(schema)
    if (cached) return cached
    const children = getChildSchemas(schema).map((child) => this.getEntry(child))
    // Rules at the root can read more than the same rules elsewhere.
    const key = `${isRoot ? '^' : ''}${getOwnKey(schema)}${getChildrenKey(schema, children)}`
    const entry = this.#byKey.getOrInsertComputed(key, () =>
      createEntry(
        this.#byKey.size,
        schema,
        children,
        { isRoot, correlatable: true, ...this.target },
        this.#internPattern,
      ),
    )
    this.#bySchema.set(schema, entry)
    return entry
  }

  /** The cache of `compilePattern` is bounded, and generated code must not depend on what it has evicted. */
  readonly #internPattern = (pattern: Pattern): Pattern => this.#patternsBySource.getOrInsert(pattern.source, pattern)
}

/** Returns the runtime node for any schema of a validated CRD, as a root. Rules that do not compile are omitted. */
export function compileSchemaNode(root: Schema): SchemaNode {
  return createUninternedEntry(root, true).node
}

/** Shared by all calls of `compileSchemaNode`, so that compiling each level of a schema is linear in total. */
const getChildEntry: (schema: Schema) => NodeEntry = memoize((schema) => createUninternedEntry(schema, false))

function createUninternedEntry(schema: Schema, isRoot: boolean): NodeEntry {
  return createEntry(
    0,
    schema,
    getChildSchemas(schema).map(getChildEntry),
    { isRoot, correlatable: true },
    (pattern) => pattern,
  )
}

type NodeDraft = { -readonly [Key in keyof SchemaNode]: SchemaNode[Key] }

const COMBINATORS = ['allOf', 'anyOf', 'oneOf'] as const

function getChildSchemas({ properties, additionalProperties, items, checks }: Schema): Schema[] {
  const children = [...properties.values()]
  if (typeof additionalProperties === 'object') children.push(additionalProperties)
  if (items) children.push(items)
  if (checks === NO_KEYWORDS) return children
  return children.concat(checks.allOf ?? [], checks.anyOf ?? [], checks.oneOf ?? [], checks.not ?? [])
}

/** Returns a key of the ids of `children` and their positions in the schema. */
function getChildrenKey(
  { properties, additionalProperties, items, checks }: Schema,
  children: readonly NodeEntry[],
): string {
  if (children.length === 0) return ''
  const counts = [typeof additionalProperties === 'object', !!items, ...COMBINATORS.map((name) => checks[name]?.length)]
  return JSON.stringify([[...properties.keys()], counts, children.map(({ id }) => id)])
}

/** Returns a key of the keywords of `schema`, excluding its children and documentation. */
function getOwnKey(schema: Schema): string {
  const { type = '', checks, extensions } = schema
  const isPlain = !schema.nullable && schema.default === undefined && typeof schema.additionalProperties !== 'boolean'
  if (isPlain && checks === NO_KEYWORDS && extensions === NO_KEYWORDS) return type
  const own: Record<string, unknown> = getOwnKeywords(schema)
  if (checks.pattern) own.pattern = checks.pattern.source
  if (extensions.rules) own.rules = extensions.rules
  // Lists are atomic and maps granular by default, so a schema that sets only these has the key of a plain one.
  return Object.keys(own).length === (type ? 1 : 0) ? type : stringifyJson(own)
}

const VALUE_CHECKS = ['required', 'enum', 'format', 'pattern', ...NUMBER_KEYWORDS, ...SIZE_KEYWORDS]
const KEYWORD_ORDER = new Map(VALUE_CHECKS.map((name, index) => [name, index]))

function isValueCheck(name: string): boolean {
  return KEYWORD_ORDER.has(name)
}

function compareByKeywordOrder(a: string, b: string): number {
  return (KEYWORD_ORDER.get(a) as number) - (KEYWORD_ORDER.get(b) as number)
}

/** Returns the keywords that the runtime reads, excluding children and rules, in a canonical order. */
function getOwnKeywords({
  type,
  nullable,
  default: value,
  additionalProperties,
  checks,
  extensions,
}: Schema): NodeDraft {
  const own: NodeDraft & Record<string, unknown> = {}
  if (type) own.type = type
  if (nullable) own.nullable = true
  if (value !== undefined) own.default = value
  if (typeof additionalProperties === 'boolean') own.additionalProperties = additionalProperties
  for (const name of Object.keys(checks).filter(isValueCheck).sort(compareByKeywordOrder))
    own[name] = checks[name as keyof typeof checks]
  if (extensions === NO_KEYWORDS) return own
  if (extensions.intOrString) own.intOrString = true
  if (extensions.preserveUnknownFields) own.preserveUnknownFields = true
  if (extensions.embeddedResource) own.embeddedResource = true
  if (extensions.listType && extensions.listType !== 'atomic') own.listType = extensions.listType
  if (extensions.listMapKeys) own.listMapKeys = extensions.listMapKeys
  if (extensions.mapType === 'atomic') own.mapType = 'atomic'
  return own
}

/** `children` are in the order of {@link getChildSchemas}. */
function buildNode(schema: Schema, children: readonly NodeEntry[]): NodeDraft {
  const { properties, additionalProperties, items, checks } = schema
  const node = getOwnKeywords(schema)
  let childIndex = 0
  const takeChild = (): SchemaNode => (children[childIndex++] as NodeEntry).node
  if (properties.size > 0)
    node.properties = Object.fromEntries([...properties.keys()].map((name) => [name, takeChild()]))
  if (typeof additionalProperties === 'object') node.additionalProperties = takeChild()
  if (items) node.items = takeChild()
  for (const name of COMBINATORS) if (checks[name]) node[name] = checks[name].map(takeChild)
  if (checks.not) node.not = takeChild()
  return node
}

function createEntry(
  id: number,
  schema: Schema,
  children: readonly NodeEntry[],
  context: RuleContext,
  internPattern: (pattern: Pattern) => Pattern,
): NodeEntry {
  const node = buildNode(schema, children)
  if (node.pattern) node.pattern = internPattern(node.pattern)
  const rawRules = schema.extensions.rules
  const rules = rawRules && compileRules(node, rawRules, context, internPattern)
  return {
    id,
    node: rules?.rules.length ? { ...node, rules: rules.rules } : node,
    rules,
    dependencies: children.reduce(
      (dependencies, child) => mergeDependencies(dependencies, child.dependencies),
      getOwnDependencies(node, rules),
    ),
    hasFailures: Boolean(rules?.failures.length) || children.some((child) => child.hasFailures),
    usesOldSelf: Boolean(rules?.usesOldSelf) || children.some((child) => child.usesOldSelf),
  }
}

const NO_DEPENDENCIES: NodeDependencies = { formats: new Set(), libraries: undefined }

function getOwnDependencies({ format = '' }: SchemaNode, rules: CompiledRules | undefined): NodeDependencies {
  const formats = format && normalizeFormatName(format) in allFormats ? [normalizeFormatName(format)] : []
  if (formats.length === 0 && !rules?.rules.length) return NO_DEPENDENCIES
  return { formats: new Set(formats), libraries: rules?.rules.length ? new Set(rules.libraries) : undefined }
}

function mergeDependencies(a: NodeDependencies, b: NodeDependencies): NodeDependencies {
  if (a === NO_DEPENDENCIES || b === NO_DEPENDENCIES) return a === NO_DEPENDENCIES ? b : a
  const libraries = a.libraries && b.libraries ? a.libraries.union(b.libraries) : (a.libraries ?? b.libraries)
  return { formats: a.formats.union(b.formats), libraries }
}
