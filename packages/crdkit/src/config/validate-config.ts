import { InputError, type Problem, type SourceDocument } from '@crdkit/schema/internal/read'
import { formatSuggestion } from '@crdkit/validate/internal/text'
import type { ConfigFile } from './types.generated.ts'
import validate from './validator.generated.ts'

/** The subset of ajv's error object that this file uses. */
interface SchemaError {
  readonly keyword: string
  /** A JSON pointer. */
  readonly instancePath: string
  readonly message: string
  readonly params: {
    readonly additionalProperty?: string
    readonly allowedValues?: readonly string[]
    readonly missingProperty?: string
    readonly type?: string
  }
  readonly parentSchema: { readonly properties?: object }
}

const TYPE_DESCRIPTIONS: Record<string, string> = {
  array: 'a list',
  object: 'a map',
  string: 'a string',
  boolean: 'true or false',
}

/** Validates `document` against `config.schema.json` and returns its value. Throws an InputError if it is invalid. */
export function validateConfig(document: SourceDocument): ConfigFile {
  if (validate(document.value)) return document.value as ConfigFile
  const { errors } = validate as unknown as { errors: SchemaError[] }
  // A misspelled key causes both an unknown-key error and a missing-key error. Report only the first.
  const pathsWithUnknownKeys = new Set(
    errors.filter(({ keyword }) => keyword === 'additionalProperties').map((e) => e.instancePath),
  )
  const reportedErrors = errors.filter(
    ({ keyword, instancePath }) => keyword !== 'required' || !pathsWithUnknownKeys.has(instancePath),
  )
  throw new InputError(...reportedErrors.map((error) => toConfigDiagnostic(error, document)))
}

function toConfigDiagnostic(error: SchemaError, document: SourceDocument): Problem {
  const path = parseJsonPointer(error.instancePath, document.value)
  const settingName = path.join('.') || 'the config'
  const unknownKey = error.params.additionalProperty
  if (unknownKey === undefined) {
    const part = error.keyword === 'required' ? 'key' : 'value'
    return { message: `${settingName} ${formatSchemaError(error)}`, location: document.locate(path, part) }
  }
  const keys = Object.keys(error.parentSchema.properties ?? {})
  return {
    message: `${settingName} has no setting ${JSON.stringify(unknownKey)}`,
    location: document.locate([...path, unknownKey], 'key'),
    hint: formatSuggestion(unknownKey, keys) ?? `Its settings are ${keys.join(', ')}.`,
  }
}

function formatSchemaError({ keyword, message, params }: SchemaError): string {
  if (keyword === 'required') return `needs "${params.missingProperty}"`
  if (keyword === 'enum') return `must be one of ${params.allowedValues?.join(', ')}`
  if (keyword === 'type') return `must be ${TYPE_DESCRIPTIONS[params.type ?? '']}`
  return keyword === 'minItems' || keyword === 'minProperties' ? 'must not be empty' : message
}

/** Converts a JSON pointer to path segments. `root` is needed to distinguish an array index from a numeric key. */
function parseJsonPointer(pointer: string, root: unknown): (string | number)[] {
  let value = root
  return pointer
    .split('/')
    .slice(1)
    .map((token) => {
      const segment = Array.isArray(value) ? Number(token) : token.replaceAll('~1', '/').replaceAll('~0', '~')
      value = (value as Record<string | number, unknown>)[segment]
      return segment
    })
}
