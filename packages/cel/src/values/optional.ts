import { Boxed, type CelError, leftEquals, type Result } from './value.ts'

export class Optional extends Boxed {
  /** Undefined for `optional.none()`. A `CelError` if it comes from a list item that violates the schema. */
  readonly value: Result | undefined

  constructor(value: Result | undefined) {
    super()
    this.value = value
  }

  get type(): string {
    return 'optional_type'
  }

  get goType(): string {
    return '*types.Optional'
  }

  equals(other: Result): boolean | CelError {
    if (!(other instanceof Optional)) return false
    if (this.value === undefined || other.value === undefined) return this.value === other.value
    return leftEquals(this.value, other.value)
  }

  toString(): string {
    return this.value === undefined ? 'optional.none()' : `optional(${this.value})`
  }
}

export const NONE: Optional = /* @__PURE__ */ new Optional(undefined)
