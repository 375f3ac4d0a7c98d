import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { ExampleSearch, type ObjectScorer } from '@crdkit/schema/internal/example'
import type { Schema } from '@crdkit/schema/internal/model'
import { hasManyRules } from '../proof/related-rules.ts'

/** The search that generates the valid values of each schema node, for one Kubernetes version. */
export type SearchPool = WeakMap<Schema, PooledSearch>

/** Building an object with more fields than this takes V8 quadratic time for each new order of its keys. */
const MAX_REORDERED_FIELDS = 60

/**
 * A search that takes the valid values of every node from `pool`, so that all findings share them. Each node has its
 * own attempt limit, so its values do not depend on the order of the findings.
 */
export class PooledSearch extends ExampleSearch {
  readonly #pool: SearchPool
  readonly #ownSchema: Schema | undefined
  /** A value for each required field of `#ownSchema`. */
  #requiredFields: JsonObject | undefined

  /** `ownSchema` is the node whose values this search generates for `pool`. */
  constructor(pool: SearchPool, ownSchema?: Schema) {
    super()
    this.#pool = pool
    this.#ownSchema = ownSchema
  }

  override takeValues(schema: Schema, count: number): JsonValue[] {
    if (schema === this.#ownSchema) return super.takeValues(schema, count)
    return this.#getNodeSearch(schema).takeValues(schema, count)
  }

  override addRequiredFields(schema: Schema, provided: JsonObject = {}): JsonObject | undefined {
    if ((schema.checks.required?.length ?? 0) <= MAX_REORDERED_FIELDS) return super.addRequiredFields(schema, provided)
    const owner = this.#getNodeSearch(schema)
    owner.#requiredFields ??= super.addRequiredFields(schema)
    return owner.#requiredFields ? { ...owner.#requiredFields, ...provided } : super.addRequiredFields(schema, provided)
  }

  /** For one finding, an object with many rules is not mutated: each attempt would run all of them. */
  override *searchObjects(start: JsonObject, schema: Schema, scoreObject: ObjectScorer): Generator<JsonObject> {
    if (this.#ownSchema || !hasManyRules(schema)) yield* super.searchObjects(start, schema, scoreObject)
  }

  #getNodeSearch(schema: Schema): PooledSearch {
    return this.#pool.getOrInsertComputed(schema, () => new PooledSearch(this.#pool, schema))
  }
}
