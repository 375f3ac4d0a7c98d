/**
 * The path from a variable to a value, such as `self`, `ports`, `@items`, `name`, by which the estimate finds the
 * value's schema.
 *
 * Server quirk: it keeps a path in a Go slice and appends to it, so two paths that extend the same one share their
 * storage while it has capacity, and the later segment overwrites the earlier. In
 * `self.a.all(x, x.list.all(y, y == x.name))` the inner loop therefore gets the size of `x.name`. The storage here is
 * shared in the same way.
 */
export class ValuePath {
  static readonly EMPTY: ValuePath = new ValuePath([], 0)

  /** Its length is the slice's capacity. */
  readonly #storage: string[]
  readonly length: number

  private constructor(storage: string[], length: number) {
    this.#storage = storage
    this.length = length
  }

  append(segment: string): ValuePath {
    const isFull = this.length === this.#storage.length
    const storage = isFull ? this.#storage.concat(new Array(this.length || 1)) : this.#storage
    storage[this.length] = segment
    return new ValuePath(storage, this.length + 1)
  }

  /**
   * Server quirk: the first segment is assumed to be `self`, whatever it is. So a type name, an item of a computed list
   * and a field of a computed object all have the size of `self`.
   */
  getSegmentsAfterRoot(): string[] {
    return this.#storage.slice(1, this.length)
  }
}
