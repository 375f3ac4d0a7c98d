/** The items of an iterator, which are computed on demand and can be read any number of times. */
export class LazyList<T> implements Iterable<T> {
  readonly #items: T[] = []
  readonly #remaining: Iterator<T>

  constructor(iterator: Iterator<T>) {
    this.#remaining = iterator
  }

  /** Returns the first `count` items, or all if there are fewer. */
  take(count: number): T[] {
    this.#fill(count)
    return this.#items.slice(0, count)
  }

  *[Symbol.iterator](): Generator<T> {
    for (let index = 0; this.#fill(index + 1); index++) yield this.#items[index] as T
  }

  /** Returns false if there are fewer than `count` items. */
  #fill(count: number): boolean {
    while (this.#items.length < count) {
      const next = this.#remaining.next()
      if (next.done) return false
      this.#items.push(next.value)
    }
    return true
  }
}
