import { Boxed, type CelError, createNoOverloadError, type Result } from './value.ts'

/** Describes a type that a library defines. */
export interface OpaqueType<Data> {
  readonly name: string
  /** The Go type that the server's value wraps. Undefined if the value wraps nothing. */
  readonly goType?: string
  /** Formats `data` for error messages, and for `string()` if the type supports it. */
  format(data: Data): string
  /** Returns the size that determines the cost of the library's own functions. */
  innerSize?(data: Data): number
  /** By default, two values are equal if `format` returns the same string for both. */
  equals?(left: Data, right: Data): boolean | CelError
}

/** A value of a library's type, such as a URL. Only that library's functions read `data`. */
export class Opaque<Data> extends Boxed {
  readonly data: Data
  private readonly kind: OpaqueType<Data>

  constructor(kind: OpaqueType<Data>, data: Data) {
    super()
    this.kind = kind
    this.data = data
  }

  get type(): string {
    return this.kind.name
  }

  get goType(): string {
    return this.kind.goType ?? this.kind.name
  }

  equals(other: Result): boolean | CelError {
    if (!(other instanceof Opaque) || other.kind !== this.kind) return createNoOverloadError(other)
    return this.kind.equals?.(this.data, other.data) ?? this.toString() === other.toString()
  }

  override innerSize(): number {
    return this.kind.innerSize?.(this.data) ?? 1
  }

  override isForeign(): boolean {
    return this.kind.goType !== undefined
  }

  toString(): string {
    return this.kind.format(this.data)
  }
}
