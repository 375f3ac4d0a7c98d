import { toInt } from './numbers.ts'
import { Boxed, CelError, comparePrimitives, createNoOverloadError, type Result } from './value.ts'

export const SECOND = 1_000_000_000n

/** The years 1 to 9999, in seconds since 1970. */
const FIRST_SECOND = -62_135_596_800
const LAST_SECOND = 253_402_300_799

export class Duration extends Boxed {
  readonly nanos: bigint

  constructor(nanos: bigint) {
    super()
    this.nanos = nanos
  }

  get type(): string {
    return 'google.protobuf.Duration'
  }

  get goType(): string {
    return 'time.Duration'
  }

  equals(other: Result): boolean {
    return other instanceof Duration && other.nanos === this.nanos
  }

  override compare(other: Result): number | CelError {
    return other instanceof Duration ? comparePrimitives(this.nanos, other.nanos) : createNoOverloadError(other)
  }

  override isZero(): boolean {
    return this.nanos === 0n
  }

  /** Returns the duration in multiples of `unit` nanoseconds, as the double that Go computes. */
  toUnit(unit: bigint): number {
    return Number(this.nanos / unit) + Number(this.nanos % unit) / Number(unit)
  }

  toString(): string {
    const seconds = this.toUnit(SECOND)
    // Below a microsecond, JavaScript would print an exponent.
    return `${seconds !== 0 && Math.abs(seconds) < 1e-6 ? formatSmallDecimal(seconds) : seconds}s`
  }
}

function formatSmallDecimal(value: number): string {
  const [digits = '', exponent] = Math.abs(value).toExponential().replace('.', '').split('e')
  return `${value < 0 ? '-' : ''}0.${'0'.repeat(-Number(exponent) - 1)}${digits}`
}

/** Returns a duration, or an overflow error if `nanos` exceeds 64 bits. */
export function toDuration(nanos: bigint): Duration | CelError {
  const checked = toInt(nanos)
  return checked instanceof CelError ? checked : new Duration(nanos)
}

/** A point in time, and the UTC offset with which it was written. */
export interface Instant {
  readonly seconds: number
  readonly nanos: number
  readonly offsetSeconds: number
}

export class Timestamp extends Boxed {
  readonly instant: Instant

  constructor(instant: Instant) {
    super()
    this.instant = instant
  }

  get type(): string {
    return 'google.protobuf.Timestamp'
  }

  get goType(): string {
    return 'time.Time'
  }

  equals(other: Result): boolean {
    return this.compare(other) === 0
  }

  override compare(other: Result): number | CelError {
    if (!(other instanceof Timestamp)) return createNoOverloadError(other)
    return (
      comparePrimitives(this.instant.seconds, other.instant.seconds) ||
      comparePrimitives(this.instant.nanos, other.instant.nanos)
    )
  }

  override isZero(): boolean {
    return this.instant.seconds === FIRST_SECOND && this.instant.nanos === 0
  }

  /** Returns the nanoseconds since 1970. */
  toEpochNanos(): bigint {
    return BigInt(this.instant.seconds) * SECOND + BigInt(this.instant.nanos)
  }

  plus(duration: bigint): Timestamp | CelError {
    const total = this.toEpochNanos() + duration
    const nanos = ((total % SECOND) + SECOND) % SECOND
    return toTimestamp({ ...this.instant, seconds: Number((total - nanos) / SECOND), nanos: Number(nanos) })
  }

  toString(): string {
    const { seconds, nanos, offsetSeconds } = this.instant
    const local = new Date((seconds + offsetSeconds) * 1000).toISOString().slice(0, -5).replace(/^\+0/, '')
    const fraction = `.${String(nanos).padStart(9, '0')}`.replace(/\.?0*$/, '')
    const minutes = Math.abs(offsetSeconds) / 60
    const zone = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')
    return local + fraction + (offsetSeconds === 0 ? 'Z' : `${offsetSeconds < 0 ? '-' : '+'}${zone}`)
  }
}

/** Returns a timestamp, or an overflow error if `instant` is outside the years 1 to 9999. */
export function toTimestamp(instant: Instant): Timestamp | CelError {
  const isInRange = instant.seconds >= FIRST_SECOND && instant.seconds <= LAST_SECOND
  return isInRange ? new Timestamp(instant) : new CelError('timestamp overflow')
}
