import { getOwn, isObject } from '@crdkit/runtime/internal'
import { InputError } from '../read/input-error.ts'
import type { SourceDocument } from '../read/source.ts'

/** A value in a document. Each read method throws an `InputError` with its location if the value has another type. */
export class DocumentCursor {
  /** `undefined` if it is absent or null. */
  readonly value: unknown
  readonly #document: SourceDocument
  readonly #path: readonly (string | number)[]

  constructor(document: SourceDocument, path: readonly (string | number)[] = [], value: unknown = document.value) {
    this.#document = document
    this.#path = path
    this.value = value ?? undefined
  }

  get exists(): boolean {
    return this.value !== undefined
  }

  /** Returns a cursor for the field `key`. The object and the field may be absent. */
  getField(key: string): DocumentCursor {
    return new DocumentCursor(this.#document, [...this.#path, key], getOwn(this.#readObject(), key) ?? null)
  }

  /** Returns the fields of this object, or none if it is absent. */
  getEntries(): [string, DocumentCursor][] {
    return Object.keys(this.#readObject()).map((key) => [key, this.getField(key)])
  }

  /** Returns the items of this list, or none if it is absent. */
  getItems(): DocumentCursor[] {
    const list = this.value ?? []
    if (!Array.isArray(list)) throw this.#createTypeError('a list')
    return list.map((item, index) => new DocumentCursor(this.#document, [...this.#path, index], item))
  }

  readString(): string {
    if (typeof this.value !== 'string') throw this.#createTypeError('a string')
    return this.value
  }

  readOptionalString(): string | undefined {
    return this.exists ? this.readString() : undefined
  }

  readStringList(): string[] {
    return this.getItems().map((item) => item.readString())
  }

  readNumber(): number {
    if (typeof this.value !== 'number') throw this.#createTypeError('a number')
    return this.value
  }

  /** Returns false if the value is absent. */
  readBoolean(): boolean {
    if (this.exists && typeof this.value !== 'boolean') throw this.#createTypeError('true or false')
    return this.value === true
  }

  readOneOf<const Choice>(choices: readonly Choice[]): Choice {
    if (!choices.includes(this.value as Choice)) throw this.#createTypeError(`one of ${choices.join(', ')}`)
    return this.value as Choice
  }

  /** Throws if this object has a key that is not in `keys`. */
  assertKnownKeys(keys: readonly string[]): void {
    for (const [key, field] of this.getEntries()) {
      if (!keys.includes(key))
        throw field.createKeyError(`unknown key ${JSON.stringify(key)}`, `Use ${keys.join(', ')}.`)
    }
  }

  /** Returns an error located at this value. `offset` selects a character of a string. */
  createError(message: string, hint?: string, offset?: number): InputError {
    return new InputError({ message, hint, location: this.#document.locate([...this.#path], 'value', offset) })
  }

  createKeyError(message: string, hint?: string): InputError {
    return new InputError({ message, hint, location: this.#document.locate([...this.#path], 'key') })
  }

  #readObject(): Readonly<Record<string, unknown>> {
    if (this.exists && !isObject(this.value)) throw this.#createTypeError('an object')
    return (this.value ?? {}) as Record<string, unknown>
  }

  #createTypeError(expected: string): InputError {
    const key = this.#path.at(-1)
    const subject = typeof key === 'string' ? JSON.stringify(key) : 'this item'
    return this.createError(this.exists ? `${subject} must be ${expected}` : `${subject} is missing`)
  }
}
