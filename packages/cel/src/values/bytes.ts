import { Boxed, CelError, comparePrimitives, createNoOverloadError, type Result } from './value.ts'

export class Bytes extends Boxed {
  /** One character for each byte, so that bytes compare and join as strings do. */
  readonly latin1: string

  constructor(latin1: string) {
    super()
    this.latin1 = latin1
  }

  /** Returns the UTF-8 encoding of `text`. */
  static of(text: string): Bytes {
    return new Bytes(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''))
  }

  get type(): string {
    return 'bytes'
  }

  get goType(): string {
    return '[]uint8'
  }

  equals(other: Result): boolean {
    return this.compare(other) === 0
  }

  override compare(other: Result): number | CelError {
    return other instanceof Bytes ? comparePrimitives(this.latin1, other.latin1) : createNoOverloadError(other)
  }

  override size(): number {
    return this.latin1.length
  }

  override isZero(): boolean {
    return this.latin1 === ''
  }

  /** Decodes the bytes as UTF-8. */
  decode(): string | CelError {
    const bytes = Uint8Array.from(this.latin1, (character) => character.charCodeAt(0))
    try {
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
    } catch {
      return new CelError('invalid UTF-8 in bytes, cannot convert to string')
    }
  }

  toString(): string {
    return `[${Array.from(this.latin1, (character) => character.charCodeAt(0)).join(' ')}]`
  }
}
