const INITIAL_CAPACITY = 16

/**
 * A hash map whose keys are three 32-bit integers, with linear probing. A proof spends most of its time on lookups,
 * which take several times as long in a `Map` with string keys.
 */
export class TripleMap<Value extends object> {
  /** Three integers for each slot. */
  #keys = new Int32Array(3 * INITIAL_CAPACITY)
  #values = new Array<Value | undefined>(INITIAL_CAPACITY).fill(undefined)
  #size = 0

  get size(): number {
    return this.#size
  }

  get(a: number, b: number, c: number): Value | undefined {
    return this.#values[this.#findSlot(a, b, c)]
  }

  /** Adds `value` under a key that is not in the map, and returns it. */
  add(a: number, b: number, c: number, value: Value): Value {
    if (2 * ++this.#size > this.#values.length) this.#grow()
    this.#store(a, b, c, value)
    return value
  }

  /** Returns the slot that has the key, or else the empty slot that it would get. */
  #findSlot(a: number, b: number, c: number): number {
    const keys = this.#keys
    const mask = this.#values.length - 1
    const hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35)
    let slot = (hash ^ (hash >>> 15)) & mask
    while (this.#values[slot] && !(keys[3 * slot] === a && keys[3 * slot + 1] === b && keys[3 * slot + 2] === c))
      slot = (slot + 1) & mask
    return slot
  }

  #store(a: number, b: number, c: number, value: Value): void {
    const slot = this.#findSlot(a, b, c)
    this.#keys[3 * slot] = a
    this.#keys[3 * slot + 1] = b
    this.#keys[3 * slot + 2] = c
    this.#values[slot] = value
  }

  #grow(): void {
    const [keys, values] = [this.#keys, this.#values]
    this.#keys = new Int32Array(4 * keys.length)
    this.#values = new Array<Value | undefined>(4 * values.length).fill(undefined)
    values.forEach((value, slot) => {
      if (value)
        this.#store(keys[3 * slot] as number, keys[3 * slot + 1] as number, keys[3 * slot + 2] as number, value)
    })
  }
}
