// Implements the operators, and the few functions that the server also dispatches on their first operand.
// cel-go has them as methods of each type, in common/types: int.go, string.go and so on.
import { compareCodePoints, serverHas } from '@crdkit/runtime/internal'
import { Bytes } from '../values/bytes.ts'
import { isIn, ListValue } from '../values/collections.ts'
import { Double, toInt, toUint, Uint } from '../values/numbers.ts'
import { Duration, Timestamp, toDuration } from '../values/time.ts'
import {
  Boxed,
  CelError,
  comparePrimitives,
  createNoOverloadError,
  equals,
  getValueSize,
  isInt,
  type Result,
  type Value,
} from '../values/value.ts'

export type Unary = (operand: Value) => Result
export type Binary = (left: Value, right: Value) => Result

/** Returns the error for a first `operand` that lacks the operation `name`. For three types the server omits `name`. */
export function createUnsupportedError(name: string, operand: Value): CelError {
  const isNameless = typeof operand === 'string' || operand instanceof Duration || operand instanceof Timestamp
  return isNameless ? createNoOverloadError() : new CelError(`no such overload: ${name}`)
}

/** Returns a negative number, zero or a positive number; undefined if the type of `left` is unordered. */
export function compare(left: Result, right: Result): number | CelError | undefined {
  if (typeof left === 'string') {
    return typeof right === 'string' ? compareCodePoints(left, right) : createNoOverloadError(right)
  }
  if (typeof left === 'boolean')
    return typeof right === 'boolean' ? comparePrimitives(left, right) : createNoOverloadError(right)
  if (!isInt(left)) return left instanceof Boxed ? left.compare?.(right) : undefined
  if (isInt(right)) return comparePrimitives(left, right)
  if (!(right instanceof Double || right instanceof Uint)) return createNoOverloadError(right)
  const reverse = right.compare(left)
  return reverse instanceof CelError ? reverse : -reverse
}

function createRelation(name: string, predicate: (comparison: number) => boolean): Binary {
  return (left, right) => {
    const comparison = compare(left, right) ?? createUnsupportedError(name, left)
    if (typeof comparison === 'number') return predicate(comparison)
    return [left, right].some(isNotANumber) && serverHas('falseNanRelations') ? false : comparison
  }
}

function isNotANumber(value: Value): boolean {
  return value instanceof Double && Number.isNaN(value.value)
}

interface Arithmetic {
  /** Used for doubles, and for ints if the result is a safe integer. */
  readonly onNumbers: (left: number, right: number) => number
  readonly onBigints: (left: bigint, right: bigint) => bigint
  /** The error when the right operand is an integer zero. */
  readonly byZero?: string
}

/** Applies an operation to two numbers of the same type. Returns undefined if `left` is not a number. */
function calculate({ onNumbers, onBigints, byZero }: Arithmetic, left: Value, right: Value): Result | undefined {
  if (left instanceof Double) {
    return right instanceof Double ? new Double(onNumbers(left.value, right.value)) : createNoOverloadError()
  }
  if (left instanceof Uint) {
    if (!(right instanceof Uint)) return createNoOverloadError()
    return byZero && right.value === 0n ? new CelError(byZero) : toUint(onBigints(left.value, right.value))
  }
  if (!isInt(left)) return undefined
  if (!isInt(right)) return createNoOverloadError()
  if (byZero && right === 0) return new CelError(byZero)
  if (typeof left === 'number' && typeof right === 'number' && !byZero) {
    const result = onNumbers(left, right)
    if (Number.isSafeInteger(result)) return result + 0
  }
  return toInt(onBigints(BigInt(left), BigInt(right)))
}

const ADD: Arithmetic = { onNumbers: (a, b) => a + b, onBigints: (a, b) => a + b }
const SUBTRACT: Arithmetic = { onNumbers: (a, b) => a - b, onBigints: (a, b) => a - b }
const MULTIPLY: Arithmetic = { onNumbers: (a, b) => a * b, onBigints: (a, b) => a * b }
const DIVIDE: Arithmetic = { onNumbers: (a, b) => a / b, onBigints: (a, b) => a / b, byZero: 'division by zero' }
const MODULO: Arithmetic = { onNumbers: (a, b) => a % b, onBigints: (a, b) => a % b, byZero: 'modulus by zero' }

/** The `+` operator. */
export function add(left: Value, right: Value): Result {
  if (typeof left === 'string') return typeof right === 'string' ? left + right : createNoOverloadError()
  if (left instanceof Bytes)
    return right instanceof Bytes ? new Bytes(left.latin1 + right.latin1) : createNoOverloadError()
  if (left instanceof ListValue) return right instanceof ListValue ? left.concat(right) : createNoOverloadError()
  if (left instanceof Duration && right instanceof Duration) return toDuration(left.nanos + right.nanos)
  if (left instanceof Duration && right instanceof Timestamp) return right.plus(left.nanos)
  if (left instanceof Timestamp && right instanceof Duration) return left.plus(right.nanos)
  return calculate(ADD, left, right) ?? createUnsupportedError('_+_', left)
}

function subtract(left: Value, right: Value): Result {
  if (left instanceof Duration && right instanceof Duration) return toDuration(left.nanos - right.nanos)
  if (left instanceof Timestamp && right instanceof Timestamp)
    return toDuration(left.toEpochNanos() - right.toEpochNanos())
  if (left instanceof Timestamp && right instanceof Duration) {
    const opposite = toDuration(-right.nanos)
    return opposite instanceof CelError ? opposite : left.plus(opposite.nanos)
  }
  return calculate(SUBTRACT, left, right) ?? createUnsupportedError('_-_', left)
}

function modulo(left: Value, right: Value): Result {
  if (left instanceof Double) return createUnsupportedError('_%_', left)
  // The quotient would overflow, and the server rejects the remainder too.
  if (right === -1 && typeof left === 'bigint' && toInt(-left) instanceof CelError) return toInt(-left)
  return calculate(MODULO, left, right) ?? createUnsupportedError('_%_', left)
}

/** The `-` operator with one operand. */
function negate(operand: Value): Result {
  if (operand instanceof Double) return new Double(-operand.value)
  if (operand instanceof Duration) return toDuration(-operand.nanos)
  if (isInt(operand)) return subtract(0, operand)
  return typeof operand === 'boolean' ? createNoOverloadError() : createUnsupportedError('-_', operand)
}

function createStringPredicate(test: (text: string, part: string) => boolean): Binary {
  return (text, part) =>
    typeof text === 'string' && typeof part === 'string' ? test(text, part) : createNoOverloadError()
}

/** Returns the implementation of the unary operator `name`, if there is one. */
export function getUnaryOperator(name: string): Unary | undefined {
  switch (name) {
    case '!_':
      return (operand) => (typeof operand === 'boolean' ? !operand : createNoOverloadError())
    case '-_':
      return negate
    case 'size':
      return (operand) => getValueSize(operand) ?? createUnsupportedError(name, operand)
    default:
      return undefined
  }
}

/** Returns the implementation of the binary operator `name`, if there is one. */
export function getBinaryOperator(name: string): Binary | undefined {
  switch (name) {
    case '_==_':
      return equals
    case '_!=_':
      // Server quirk: values that cannot be compared differ, where `==` would fail.
      return (left, right) => equals(left, right) !== true
    case '_<_':
      return createRelation(name, (comparison) => comparison < 0)
    case '_<=_':
      return createRelation(name, (comparison) => comparison <= 0)
    case '_>_':
      return createRelation(name, (comparison) => comparison > 0)
    case '_>=_':
      return createRelation(name, (comparison) => comparison >= 0)
    case '_+_':
      return add
    case '_-_':
      return subtract
    case '_*_':
      return (left, right) => calculate(MULTIPLY, left, right) ?? createUnsupportedError(name, left)
    case '_/_':
      return (left, right) => calculate(DIVIDE, left, right) ?? createUnsupportedError(name, left)
    case '_%_':
      return modulo
    case '@in':
      return isIn
    case 'contains':
      return createStringPredicate((text, part) => text.includes(part))
    case 'startsWith':
      return createStringPredicate((text, part) => text.startsWith(part))
    case 'endsWith':
      return createStringPredicate((text, part) => text.endsWith(part))
    default:
      return undefined
  }
}
