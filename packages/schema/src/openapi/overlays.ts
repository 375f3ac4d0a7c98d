// Reads the overlays on the OpenAPI's types: BuiltInFacts and BuiltInRules. schemas/kubernetes/README.md has both
// formats.
import type { JsonValue } from '@crdkit/runtime'
import type { Check, FieldHistory, GatedField } from '@crdkit/runtime/internal'
import { InputError, type Problem } from '../read/input-error.ts'
import type { DocumentCursor } from './cursor.ts'
import { readCheck, readFunctionName, readGatedField } from './read-check.ts'
import { readFeatureGate, readFieldHistory } from './read-history.ts'
import type { OpenApiComponent, OpenApiSources } from './sources.ts'

const FIELD_LISTS = ['zeroOmitted', 'zeroFilled', 'nullFilled', 'unchecked', 'optional', 'typedWithoutNull'] as const
const FUNCTION_KEYS = ['completedBy', 'nameRule', 'preparedBy'] as const

const KEYS_BY_ROLE = {
  facts: ['zeroOmitted', 'zeroFilled', 'nullFilled', 'defaults', 'selectableFields', 'history'],
  rules: [
    'checks',
    'gatedFields',
    'servedWith',
    'unchecked',
    'optional',
    'typedWithoutNull',
    'defaults',
    ...FUNCTION_KEYS,
  ],
} as const

/** The merged overlay entries of one type. */
export interface Overlay
  extends Record<(typeof FIELD_LISTS)[number], string[]>,
    Partial<Record<(typeof FUNCTION_KEYS)[number], string>> {
  /** True if its defaults were recorded from a server. The OpenAPI's defaults are then ignored. */
  isRecorded: boolean
  /** `undefined` removes a default. */
  readonly defaults: Map<string, JsonValue | undefined>
  readonly selectableFields: string[]
  readonly checks: { readonly check: Check; readonly cursor: DocumentCursor }[]
  readonly gatedFields: { readonly field: GatedField; readonly cursor: DocumentCursor }[]
  readonly history: Map<string, FieldHistory>
  /** The feature gate without which the kind is not served. */
  servedWith?: string
}

export function createEmptyOverlay(): Overlay {
  const lists = { zeroOmitted: [], zeroFilled: [], nullFilled: [], unchecked: [], optional: [], typedWithoutNull: [] }
  const maps = { defaults: new Map(), history: new Map() }
  return { ...lists, ...maps, isRecorded: false, selectableFields: [], checks: [], gatedFields: [] }
}

/**
 * Returns the overlay of each type that has one, by OpenAPI id. `kindTypes` are the types of the kinds.
 *
 * @throws InputError with the first error of each entry.
 */
export function readOverlays(
  sources: OpenApiSources,
  components: ReadonlyMap<string, OpenApiComponent>,
  kindTypes: ReadonlySet<string>,
): Map<string, Overlay> {
  const overlays = new Map<string, Overlay>()
  const byShortName = Map.groupBy(components.keys(), (id) => id.split('.').slice(-3).join('.'))
  const diagnostics: Problem[] = []
  // Rules are applied second, because they override the facts.
  for (const role of ['facts', 'rules'] as const) {
    for (const document of sources[role]) {
      document.assertKnownKeys(['apiVersion', 'kind', 'types'])
      for (const [name, entry] of document.getField('types').getEntries().flatMap(expandVersions)) {
        try {
          const id =
            [name, `io.k8s.api.${name}`].find((candidate) => components.has(candidate)) ??
            resolveShortName(name, entry, byShortName)
          const overlay = overlays.getOrInsertComputed(id, createEmptyOverlay)
          entry.assertKnownKeys(KEYS_BY_ROLE[role])
          overlay.isRecorded ||= role === 'facts'
          addEntry(overlay, entry, {
            name,
            schema: (components.get(id) as OpenApiComponent).schema,
            isKind: kindTypes.has(id),
          })
        } catch (error) {
          if (!(error instanceof InputError)) throw error
          diagnostics.push(...error.problems)
        }
      }
    }
  }
  if (diagnostics.length > 0) throw new InputError(...diagnostics)
  return overlays
}

/** Returns an entry for each API version in a name such as `flowcontrol.v1|v1beta3.Subject`. */
function expandVersions([name, entry]: [string, DocumentCursor]): [string, DocumentCursor][] {
  const [versions] = /\w+(?:\|\w+)+/.exec(name) ?? []
  return versions ? versions.split('|').map((version) => [name.replace(versions, version), entry]) : [[name, entry]]
}

function resolveShortName(
  name: string,
  entry: DocumentCursor,
  byShortName: ReadonlyMap<string, readonly string[]>,
): string {
  const [id, secondId] = byShortName.get(name) ?? []
  if (id !== undefined && secondId === undefined) return id
  const suffix = name.slice(name.lastIndexOf('.'))
  const others = id === undefined ? [...byShortName.keys()].filter((other) => other.endsWith(suffix)) : [id, secondId]
  const hint = others.length > 0 ? `Did you mean ${others.join(' or ')}?` : 'Write it as in core.v1.PodSpec.'
  throw entry.createKeyError(`the OpenAPI has no type ${JSON.stringify(name)}`, hint)
}

function addEntry(
  overlay: Overlay,
  entry: DocumentCursor,
  type: { name: string; schema: DocumentCursor; isKind: boolean },
): void {
  const fields = type.schema.getField('properties')
  if (!fields.exists) throw entry.createKeyError(`${type.name} has no fields, so it cannot have an entry`)
  const formatMissingField = (field: string): string => `${type.name} has no field ${JSON.stringify(field)}`
  for (const key of FIELD_LISTS) {
    for (const item of entry.getField(key).getItems()) {
      if (!fields.getField(item.readString()).exists) throw item.createError(formatMissingField(item.readString()))
      if (!overlay[key].includes(item.readString())) overlay[key].push(item.readString())
    }
  }
  for (const [field, defaultValue] of entry.getField('defaults').getEntries()) {
    if (!fields.getField(field).exists) throw defaultValue.createKeyError(formatMissingField(field))
    overlay.defaults.set(field, defaultValue.value as JsonValue | undefined)
    // A zero value that the server fills in is also a default.
    if (defaultValue.value === undefined)
      overlay.zeroFilled = overlay.zeroFilled.filter((candidate) => candidate !== field)
    // The rule holds in every version.
    const { earlier, ...range } = overlay.history.get(field) ?? {}
    if (earlier) overlay.history.set(field, range)
  }
  for (const [field, history] of entry.getField('history').getEntries()) {
    if (!fields.getField(field).exists) throw history.createKeyError(formatMissingField(field))
    overlay.history.set(field, readFieldHistory(history))
  }
  if (entry.getField('servedWith').exists) overlay.servedWith = readFeatureGate(entry.getField('servedWith'))
  for (const key of FUNCTION_KEYS) {
    const cursor = entry.getField(key)
    if (!cursor.exists) continue
    if (key !== 'completedBy' && !type.isKind)
      throw cursor.createKeyError(`only a kind has a ${key}, and ${type.name} is not a kind`)
    if (overlay[key] !== undefined && overlay[key] !== cursor.value) {
      throw cursor.createError(`${type.name} already has the ${key} ${overlay[key]}`)
    }
    overlay[key] = readFunctionName(cursor)
  }
  overlay.selectableFields.push(...entry.getField('selectableFields').readStringList())
  for (const cursor of entry.getField('checks').getItems()) overlay.checks.push({ check: readCheck(cursor), cursor })
  for (const cursor of entry.getField('gatedFields').getItems())
    overlay.gatedFields.push({ field: readGatedField(cursor), cursor })
}
