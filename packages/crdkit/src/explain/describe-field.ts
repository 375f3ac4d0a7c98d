// What `explain`, hover and completion say about a field.
import { type Markup, renderConstraints } from '@crdkit/generator/internal/docs'
import { type Field, formatTypeName, getElement } from './fields.ts'

/** Its strings are unescaped text from a CRD. */
export interface FieldDescription {
  readonly name: string
  readonly type: string
  readonly required: boolean
  /** Lines end with `\n`. */
  readonly description: string | undefined
  /** The default, bounds and rules, one line each. */
  readonly constraints: readonly string[]
}

const PLAIN_TEXT: Markup = { renderText: String, renderCode: String, renderStrong: String }

export function describeField(field: Field): FieldDescription {
  const { name, schema, isRequired } = field
  const element = getElement(field).schema
  const description = schema.description || schema.title || element.description
  return {
    name,
    type: formatTypeName(schema),
    required: isRequired,
    description: description?.replace(/\r\n?/g, '\n').trim() || undefined,
    constraints: [
      ...renderConstraints(schema, PLAIN_TEXT),
      ...(schema.nullable ? ['May be null'] : []),
      ...(element.extensions.preserveUnknownFields ? ['Unknown fields are preserved'] : []),
    ],
  }
}

/** Returns a line such as `ports <[]object> -required-`, as in `kubectl explain`. */
export function formatSignature({ name, type, required }: FieldDescription): string {
  return `${name} <${type}>${required ? ' -required-' : ''}`
}

/** Returns the lines of the description and then the constraints, with an empty line between the two. */
export function formatDetails({ description, constraints }: FieldDescription): string[] {
  const separator = description && constraints.length > 0 ? [''] : []
  return [...(description?.split('\n') ?? []), ...separator, ...constraints]
}
