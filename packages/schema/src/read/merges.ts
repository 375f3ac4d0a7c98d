import { COST_PER_VALUE } from './limits.ts'
import { CYCLIC_ALIAS_MESSAGE, EXPANSION_LIMIT_MESSAGE, type ExpansionBudget } from './normalize-yaml.ts'
import { SourceTextError } from './source-text-error.ts'
import { MERGE_KEY } from './yaml-schema.ts'
import { getKeyText, getMergeSources, visitYamlTree, type YamlMapEntry, type YamlNode } from './yaml-tree.ts'

/** Applies each `<<` under `root`. Unlike in js-yaml's own merge, in kubectl a merged key overwrites an earlier key. */
export function applyMerges(root: YamlNode, budget: ExpansionBudget): void {
  visitYamlTree(root, ({ value, entries }) => {
    if (!entries?.some(({ key }) => key.value === MERGE_KEY)) return
    const map = value as Record<string, unknown>
    delete map[MERGE_KEY.key]
    for (const entry of entries) {
      if (entry.key.value === MERGE_KEY) applyMergeEntry(map, entry, budget)
      else defineOwnProperty(map, getKeyText(entry.key), entry.value?.value ?? null)
    }
  })
}

function applyMergeEntry(map: object, entry: YamlMapEntry, budget: ExpansionBudget): void {
  for (const source of getMergeSources(entry)) {
    // An alias has no `target` while its anchor is still open, which means that it is inside that anchor.
    if (source?.value && !source.entries && Object.getPrototypeOf(source.value) === Object.prototype)
      throw new SourceTextError(source.start, CYCLIC_ALIAS_MESSAGE)
    if (!source?.entries) throw new SourceTextError(entry.key.start, '"<<" needs a map, or an inline list of maps')
    const pairs = Object.entries(source.value as object)
    budget.remaining -= pairs.length * COST_PER_VALUE
    if (budget.remaining < 0) throw new SourceTextError(entry.key.start, EXPANSION_LIMIT_MESSAGE)
    for (const [key, value] of pairs) defineOwnProperty(map, key, value)
  }
}

/** Sets `map[key]` to `value`. Unlike an assignment, it treats `__proto__` as an ordinary key. */
function defineOwnProperty(map: object, key: string, value: unknown): void {
  Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true })
}
