// The server's warnings for the schemas of a CRD.
// Upstream: apiextensions-apiserver's pkg/registry/customresourcedefinition/strategy.go.
import { normalizeFormatName } from '../formats/key.ts'
import { quoteGoString } from '../go/text.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import { serverHas } from '../model/emulated-version.ts'
import type { JsonValue } from '../model/json.ts'
import { getNumberFormat } from './number-ranges.ts'

/** The keywords of a CRD's schema that the warnings read. */
interface RawSchema extends Pick<SchemaNode, 'type' | 'format'> {
  readonly 'x-kubernetes-list-type'?: string
  readonly properties?: { readonly [name: string]: RawSchema }
  readonly additionalProperties?: RawSchema | boolean
  readonly items?: RawSchema
  readonly not?: RawSchema
  readonly allOf?: readonly RawSchema[]
  readonly anyOf?: readonly RawSchema[]
  readonly oneOf?: readonly RawSchema[]
}

const STRING_FORMATS =
  /^(?:bsonobjectid|byte|cidr|creditcard|date|datetime|duration|email|hexcolor|hostname|ipv[46]|isbn(?:10|13)?|mac|password|rgbcolor|ssn|uri|uuid[345]?)$/

/** Returns the warnings for the `spec.versions` of a valid CRD, except those that `oldVersions` has too. */
export function listCrdWarnings(versions: JsonValue, oldVersions: JsonValue = []): string[] {
  const collectWarnings = (value: JsonValue): Set<string> => new Set(listSchemas(value).flatMap(listSchemaWarnings))
  return [...collectWarnings(versions).difference(collectWarnings(oldVersions))]
}

function listSchemaWarnings(schema: RawSchema): string[] {
  const warnings: string[] = []
  if (!isFormatRecognized(schema) && serverHas('formatWarnings'))
    warnings.push(`unrecognized format ${quoteGoString(schema.format as string)}`)
  const itemType = schema['x-kubernetes-list-type'] === 'set' && schema.items?.type
  if ((itemType === 'object' || itemType === 'array') && serverHas('setWarnings')) {
    const subject = `x-kubernetes-list-type: set for items of type "${itemType}"`
    warnings.push(`${subject} is not supported by server-side apply or CEL validation rules`)
  }
  return warnings
}

function isFormatRecognized(schema: RawSchema): boolean {
  const { type, format } = schema
  if (!format || (type !== 'string' && !serverHas('formatsByType'))) return true
  if (type && type !== 'string') return getNumberFormat(schema) !== undefined
  const name = normalizeFormatName(format)
  return STRING_FORMATS.test(name) || (/^k8s(?:short|long)name$/.test(name) && serverHas('nameFormats'))
}

function listSchemas(versions: JsonValue): RawSchema[] {
  const roots = versions as { schema?: { openAPIV3Schema?: RawSchema } }[]
  const schemas = Array.isArray(roots) ? roots.flatMap((version) => version?.schema?.openAPIV3Schema ?? []) : []
  for (const { properties, additionalProperties, items, not, allOf, anyOf, oneOf } of schemas) {
    for (const child of [Object.values(properties ?? {}), additionalProperties, items, not, allOf, anyOf, oneOf].flat())
      if (child && typeof child === 'object') schemas.push(child as RawSchema)
  }
  return schemas
}
