// Reads one entry of a type's `checks`. Its field paths are validated later, after the type has been read.
import { CompileError, parse } from '@crdkit/cel/internal'
import type { Check, GatedField } from '@crdkit/runtime/internal'
import * as functions from '@crdkit/runtime/internal/kubernetes'
import type { DocumentCursor } from './cursor.ts'
import { readFeatureGate, readVersion, readVersionRange } from './read-history.ts'

type KeyReader = (cursor: DocumentCursor) => unknown

const readString: KeyReader = (cursor) => cursor.readString()
const readStringList: KeyReader = (cursor) => cursor.readStringList()
const readNumber: KeyReader = (cursor) => cursor.readNumber()

const CONSTRAINT_READERS = {
  required: readStringList,
  forbidden: readStringList,
  atLeastOne: readStringList,
  atMostOne: readStringList,
  enum: (cursor) => cursor.getItems().map(({ value }) => value),
  minimum: readNumber,
  maximum: readNumber,
  minLength: readNumber,
  maxLength: readNumber,
  minItems: readNumber,
  maxItems: readNumber,
  minProperties: readNumber,
  maxProperties: readNumber,
  format: readFunctionName,
  unique: (cursor) => cursor.value === true || readExpression(cursor),
  immutable: (cursor) => cursor.readOneOf([true]),
  rule: readExpression,
  use: readFunctionName,
  alias: readString,
  exempt: (cursor) => cursor.readOneOf([true]),
  silentUnlessChanged: readStringList,
  deprecation: readString,
} satisfies Record<string, KeyReader>

const READERS: Readonly<Record<keyof Check, KeyReader>> = {
  for: readString,
  when: readExpression,
  on: (cursor) => cursor.readOneOf(['create', 'update']),
  since: readVersion,
  until: readVersion,
  gate: readFeatureGate,
  withoutGate: readFeatureGate,
  ...CONSTRAINT_READERS,
  except: readStringList,
  warning: readString,
  message: readString,
  reason: (cursor) =>
    cursor.readOneOf([
      'Invalid',
      'Required',
      'Forbidden',
      'Duplicate',
      'NotFound',
      'NotSupported',
      'TooLong',
      'TooMany',
    ]),
  at: readString,
  field: readString,
}

export function readCheck(cursor: DocumentCursor): Check {
  cursor.assertKnownKeys(Object.keys(READERS))
  const entries = cursor.getEntries().map(([key, value]) => [key, READERS[key as keyof Check](value)] as const)
  if (!entries.some(([key]) => key in CONSTRAINT_READERS)) throw cursor.createError('this check has no constraint')
  return Object.fromEntries(entries)
}

/** Reads one entry of a type's `gatedFields`. */
export function readGatedField(cursor: DocumentCursor): GatedField {
  cursor.assertKnownKeys(['gate', 'for', 'when', 'on', 'resetTo', 'since', 'until'])
  const [when, resetTo] = [cursor.getField('when'), cursor.getField('resetTo')]
  return {
    gate: readFeatureGate(cursor.getField('gate')),
    for: cursor.getField('for').readString(),
    ...readVersionRange(cursor),
    ...(when.exists && { when: readExpression(when) }),
    ...(cursor.getField('on').exists && { on: cursor.getField('on').readOneOf(['create']) }),
    ...(resetTo.exists && { resetTo: resetTo.readString() }),
  }
}

/** Returns true if a check contains a CEL expression. */
export function hasExpression({ when, rule, unique }: Check): boolean {
  return when !== undefined || rule !== undefined || typeof unique === 'string'
}

export function readFunctionName(cursor: DocumentCursor): string {
  const name = cursor.readString()
  if (Object.hasOwn(functions, name)) return name
  throw cursor.createError(
    `there is no function ${JSON.stringify(name)}`,
    `There are ${Object.keys(functions).join(', ')}.`,
  )
}

function readExpression(cursor: DocumentCursor): string {
  const source = cursor.readString().trim()
  try {
    parse(source)
    return source
  } catch (error) {
    if (!(error instanceof CompileError)) throw error
    throw cursor.createError(`this is not CEL: ${error.message}`, undefined, error.offset)
  }
}
