// Node checks no types, so the builder checks its arguments at run time too.
import { isObject, stringifyJson } from '@crdkit/runtime/internal'

/** A wrong option. `optionName` lets a diagnostic point at its line. */
export class OptionError extends TypeError {
  readonly optionName: string

  constructor(optionName: string, message: string) {
    super(message)
    this.optionName = optionName
  }
}

export interface OptionType {
  /** Completes "must be". */
  readonly description: string
  matches(value: unknown): boolean
}

export type OptionTypes = { readonly [name: string]: OptionType }

export const STRING: OptionType = { description: 'a string', matches: (value) => typeof value === 'string' }
export const BOOLEAN: OptionType = { description: 'true or false', matches: (value) => typeof value === 'boolean' }
export const INTEGER: OptionType = { description: 'an integer', matches: Number.isInteger }
export const NUMBER: OptionType = { description: 'a finite number', matches: Number.isFinite }
export const BOUND: OptionType = {
  description: 'a finite number',
  matches: (value) => Number.isFinite(value) || typeof value === 'bigint',
}
export const OBJECT: OptionType = { description: 'an object', matches: isObject }
export const JSON_VALUE: OptionType = { description: 'a JSON value', matches: isJsonValue }
export const STRING_LIST: OptionType = createListType(STRING)
export const STRING_MAP: OptionType = {
  description: 'an object whose values are strings',
  matches: (value) => isObject(value) && Object.values(value).every(STRING.matches),
}

export function createListType(item: OptionType): OptionType {
  return {
    description: `an array in which each item is ${item.description}`,
    matches: (value) => Array.isArray(value) && value.every(item.matches),
  }
}

export function createEnumType(...values: readonly string[]): OptionType {
  return { description: `one of ${values.join(', ')}`, matches: (value) => values.includes(value as string) }
}

/** Throws unless `options` has only keys of `types`, with values of those types, and all of `requiredNames`. */
export function checkOptions(
  subject: string,
  options: unknown,
  types: OptionTypes,
  requiredNames: readonly string[] = [],
): void {
  if (!isObject(options))
    throw new TypeError(`the options of ${subject} must be an object, not ${formatValue(options)}`)
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, name)) {
      const names = Object.keys(types).sort().join(', ')
      throw new OptionError(name, `${subject} has no option ${JSON.stringify(name)}; its options are ${names}`)
    }
    const { matches, description } = types[name] as OptionType
    if (value !== undefined && !matches(value))
      throw new OptionError(name, `the option ${name} of ${subject} must be ${description}, not ${formatValue(value)}`)
  }
  const missingName = requiredNames.find((name) => options[name] === undefined)
  if (missingName) throw new TypeError(`${subject} needs the option ${missingName}`)
}

/** Returns true if `checkOptions` would accept `options`. */
export function areValidOptions(options: unknown, types: OptionTypes, requiredNames: readonly string[] = []): boolean {
  return (
    isObject(options) &&
    Object.entries(options).every(([name, value]) => Object.hasOwn(types, name) && types[name]?.matches(value)) &&
    requiredNames.every((name) => name in options)
  )
}

export function formatValue(value: unknown): string {
  if (typeof value === 'function') return 'a function'
  return isJsonValue(value) ? stringifyJson(value) : String(value)
}

function isJsonValue(value: unknown): boolean {
  if (typeof value !== 'object') return ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isFinite(value)
  if (value === null) return true
  if (Array.isArray(value)) return value.every(isJsonValue)
  const isPlain = Object.prototype.toString.call(value) === '[object Object]'
  return isPlain && Object.values(value).every((child) => child === undefined || isJsonValue(child))
}
