// From Kubernetes 1.36 on, a number must lie in the range of its type and format, and so must its schema's bounds.
// The server has this in kube-openapi's pkg/validation/validate/values.go.
import { isInt64 } from '../go/json.ts'
import type { SchemaNode } from '../model/descriptor.ts'

export type NumberFormat = 'int32' | 'int64' | 'float' | 'double'

type NumberSchema = Pick<SchemaNode, 'type' | 'format' | 'intOrString'>

/** Returns the `format` of a schema if it is one of those for its numeric `type`. */
export function getNumberFormat({ type, format, intOrString }: NumberSchema): NumberFormat | undefined {
  const formats = type === 'integer' ? ['int32', 'int64'] : type === 'number' ? ['float', 'double'] : []
  return !intOrString && formats.includes(format ?? '') ? (format as NumberFormat) : undefined
}

/** Returns true if the type and format of a schema can represent `number`. */
export function isInFormatRange(number: number | bigint, schema: NumberSchema): boolean {
  if (number === (Number(number) | 0)) return true
  const { type, format, intOrString } = schema
  if (intOrString) return true
  if (type === 'integer') return format !== 'int32' && isInt64(number)
  return type !== 'number' || format !== 'float' || Number.isFinite(Math.fround(Number(number)))
}
