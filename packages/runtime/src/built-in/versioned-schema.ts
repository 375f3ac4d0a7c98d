// A built-in kind's schema has the fields of all Kubernetes versions. This derives the schema of one version.
import type { SchemaNode } from '../model/descriptor.ts'
import { type EarlierFieldFacts, isInVersionRange } from '../model/history.ts'
import type { KubernetesVersion } from '../model/versions.ts'

type MutableNode = { -readonly [Key in keyof SchemaNode]: SchemaNode[Key] }

const nodesByVersion = /* @__PURE__ */ new Map<KubernetesVersion, WeakMap<SchemaNode, SchemaNode>>()

/** Returns `node` as `version` has it. Kinds share the result, as they share `node`. */
export function getVersionedNode(node: SchemaNode, version: KubernetesVersion): SchemaNode {
  const { properties, items, additionalProperties: values } = node
  if (!properties && !items && !values) return node
  const cache = nodesByVersion.getOrInsertComputed(version, () => new WeakMap())
  const cached = cache.get(node)
  if (cached) return cached
  const copy: MutableNode = { ...node }
  // A type may reference itself, so the copy is cached before its children are derived.
  cache.set(node, copy)
  if (items) copy.items = getVersionedNode(items, version)
  if (typeof values === 'object') copy.additionalProperties = getVersionedNode(values, version)
  if (properties) {
    const fields = Object.entries(properties).filter(([name]) => isInVersionRange(version, node.history?.[name]))
    copy.properties = Object.fromEntries(fields.map(([name, field]) => [name, getVersionedNode(field, version)]))
  }
  for (const [name, history] of Object.entries(node.history ?? {})) {
    const facts = isInVersionRange(version, history) ? history.earlier?.find(({ until }) => version <= until) : {}
    if (facts) replaceFieldFacts(copy, name, facts)
  }
  return copy
}

function replaceFieldFacts(struct: MutableNode, name: string, facts: Partial<EarlierFieldFacts>): void {
  for (const list of ['zeroOmitted', 'zeroFilled'] as const) {
    const others = struct[list]?.filter((field) => field !== name) ?? []
    struct[list] = facts[list] ? [...others, name] : others
  }
  if (!struct.properties?.[name]) return
  const { nullable: _, default: __, ...field } = struct.properties[name]
  const own = { ...(facts.nullFilled && { nullable: true }), ...('default' in facts && { default: facts.default }) }
  struct.properties = { ...struct.properties, [name]: { ...field, ...own } }
}
