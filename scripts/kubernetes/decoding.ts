// Infers how the server decodes each field, from pairs of a sent object and its decoded form.
import type { JsonObject, JsonValue } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import { type GoType, getGoType } from './probes.ts'
import type { OpenApiSchema, OpenApiTypes } from './served.ts'

export interface DecodingFacts {
  zeroOmitted?: string[]
  zeroFilled?: string[]
  nullFilled?: string[]
  defaults?: JsonObject
}

/** The decoded values of one field, as JSON, in all occurrences of its type. `undefined` means that it was omitted. */
interface DecodedValues {
  readonly whenAbsent: Set<string | undefined>
  /** The values after sending a scalar's zero value, or an empty struct. */
  readonly whenZero: Set<string | undefined>
}

export class DecodingObservations {
  readonly #types: OpenApiTypes
  /** By type, then by field. */
  readonly #decodedValues = new Map<string, Map<string, DecodedValues>>()

  constructor(types: OpenApiTypes) {
    this.#types = types
  }

  add(schema: OpenApiSchema, sent: JsonValue | undefined, decoded: JsonValue | undefined): void {
    const goType = getGoType(schema, this.#types)
    if (goType.category === 'list' && Array.isArray(sent) && Array.isArray(decoded))
      this.add(goType.element, sent[0], decoded[0])
    if (!isObject(sent) || !isObject(decoded)) return
    if (goType.category === 'map') this.add(goType.element, sent.a, decoded.a)
    if (goType.category !== 'struct') return
    for (const [name, field] of Object.entries(goType.fields)) {
      const { whenAbsent, whenZero } = this.#getDecodedValues(goType.type, name)
      if (sent[name] === undefined) whenAbsent.add(JSON.stringify(decoded[name]))
      else if (isZero(sent[name], getGoType(field, this.#types))) whenZero.add(JSON.stringify(decoded[name]))
      this.add(field, sent[name], decoded[name])
    }
  }

  /** Returns the facts of each observed type. */
  facts(): Map<string, DecodingFacts> {
    return new Map([...this.#decodedValues].map(([type, fields]) => [type, this.#inferTypeFacts(type, fields)]))
  }

  #inferTypeFacts(type: string, fields: ReadonlyMap<string, DecodedValues>): DecodingFacts {
    const facts: Required<DecodingFacts> = { zeroOmitted: [], zeroFilled: [], nullFilled: [], defaults: {} }
    for (const [name, decodedValues] of fields) {
      const goType = getGoType(this.#types.get(type)?.properties?.[name] ?? {}, this.#types)
      const { whenAbsent, whenZero } = decodedValues
      const [first] = whenAbsent
      // A defaulted time is the current time, even if all values of one run are equal.
      const isTime = goType.category === 'scalar' && goType.zero === undefined
      if (whenAbsent.has('null')) facts.nullFilled.push(name)
      else if (isZeroFilled(goType, decodedValues)) facts.zeroFilled.push(name)
      else if (whenAbsent.size === 1 && first !== undefined && !isTime) facts.defaults[name] = JSON.parse(first)
      // A default that replaces a zero value also shows that the server treats the zero value as absent.
      if (goType.category === 'scalar' && whenZero.size > 0 && !whenZero.has(JSON.stringify(goType.zero)))
        facts.zeroOmitted.push(name)
    }
    return Object.fromEntries(Object.entries(facts).filter(([, value]) => Object.keys(value).length > 0))
  }

  #getDecodedValues(type: string, field: string): DecodedValues {
    const fields = this.#decodedValues.getOrInsertComputed(type, () => new Map())
    return fields.getOrInsertComputed(field, () => ({ whenAbsent: new Set(), whenZero: new Set() }))
  }
}

function isZero(value: JsonValue, goType: GoType): boolean {
  return goType.category === 'struct'
    ? Object.keys(value as JsonObject).length === 0
    : goType.category === 'scalar' && value === goType.zero
}

/**
 * Returns true if an absent field is serialized as its zero value. An empty struct decodes with its defaults, so an
 * absent one is compared with that, not with `{}`.
 */
function isZeroFilled(goType: GoType, { whenAbsent, whenZero }: DecodedValues): boolean {
  if (whenAbsent.has(undefined)) return false
  if (goType.category === 'struct') return [...whenAbsent].some((decodedValue) => whenZero.has(decodedValue))
  return goType.category === 'scalar' && whenAbsent.has(JSON.stringify(goType.zero))
}
