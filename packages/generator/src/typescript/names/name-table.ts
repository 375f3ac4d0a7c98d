/**
 * Global and runtime type names that a nested type must not shadow. Only a kind may have one of these names. Keywords
 * need no entry, because every generated type name starts with an uppercase letter.
 */
const GLOBAL_TYPE_NAMES = new Set(
  `AggregateError Array ArrayBuffer ArrayLike AsyncGenerator AsyncIterable AsyncIterator Atomics Awaited BigInt Boolean
  Capitalize ConstructorParameters DataView Date Disposable Error ErrorOptions EvalError Exclude Extract Function
  Generator Infinity InstanceType Intl Iterable IterableIterator Iterator IteratorResult JSON Lowercase Map Math NaN
  NoInfer NonNullable Number Object Omit OmitThisParameter Parameters Partial Pick Promise PromiseLike
  PropertyDescriptor PropertyKey Proxy RangeError Readonly ReadonlyArray ReadonlyMap ReadonlySet Record ReferenceError
  Reflect RegExp Required ReturnType Set SharedArrayBuffer String Symbol SyntaxError ThisParameterType ThisType
  TypeError URIError Uint8Array Uncapitalize Uppercase WeakMap WeakRef WeakSet
  IntOrString ListMeta ObjectMeta Quantity`.split(/\s+/),
)

/** The names that one API version exports. */
export class NameTable {
  readonly #usedNames = new Set<string>()

  /** Reserves and returns the first free name of `candidates`. If none is free, appends underscores to the last. */
  reserve(...candidates: [...string[], string]): string {
    let name = candidates.find((candidate) => !this.#usedNames.has(candidate)) ?? `${candidates.at(-1)}_`
    while (this.#usedNames.has(name)) name += '_'
    this.#usedNames.add(name)
    return name
  }

  /** Returns true if a nested type may use `name`, and its defaulted variant `Defaulted<name>`. */
  isFree(name: string): boolean {
    return (
      /^[A-Z]/.test(name) &&
      !GLOBAL_TYPE_NAMES.has(name) &&
      !this.#usedNames.has(name) &&
      !this.#usedNames.has(`Defaulted${name}`)
    )
  }

  /**
   * Reserves the free `name` and `Defaulted<name>`, even if unused, so that adding a default never renames another
   * type.
   */
  reserveWithVariant(name: string): void {
    this.#usedNames.add(name).add(`Defaulted${name}`)
  }
}
