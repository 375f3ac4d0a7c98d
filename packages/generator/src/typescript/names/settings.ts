// The user's `names` setting: `[GROUP/VERSION/]Kind.path.to.field` to the name of that field's type.

import type { Location } from '@crdkit/schema/internal/read'
import { InputError } from '@crdkit/schema/internal/read'
import { formatOccurrencePath, type Occurrence } from '../types/shapes.ts'

/** The `names` setting. */
export interface SettingOptions {
  /** Type names by path, such as `{ 'Widget.spec.ports': 'Port' }`. A key may start with `GROUP/VERSION/`. */
  readonly names?: Readonly<Record<string, string>> | undefined
  /** Returns the source location of a key of `names` in the config file, for errors. */
  readonly locateName?: ((key: string) => Location | undefined) | undefined
  /** The keys of `names` that are known to match a type of other CRDs, and so need no match among these. */
  readonly usedNameKeys?: readonly string[] | undefined
}

/** Matches the `names` setting to occurrences, and rejects an entry that has no effect. */
export class NameSettings {
  readonly #names: ReadonlyMap<string, string>
  readonly #locate: SettingOptions['locateName']
  readonly #keys = new Map<Occurrence, string>()
  readonly #unused: Set<string>

  constructor({ names = {}, locateName, usedNameKeys }: SettingOptions) {
    this.#names = new Map(Object.entries(names))
    this.#unused = new Set(this.#names.keys()).difference(new Set(usedNameKeys))
    this.#locate = locateName
    for (const [key, name] of this.#names) {
      if (/^[A-Z][A-Za-z\d_]*$/.test(name)) continue
      throw this.#createError(
        key,
        `${JSON.stringify(name)} is not a type name`,
        'Use an uppercase letter, then letters and digits.',
      )
    }
  }

  /**
   * Returns the configured name of each of `occurrences` that an entry matches, and the keys of those entries. All
   * belong to `apiVersion`.
   */
  matchOccurrences(
    apiVersion: string,
    occurrences: readonly Occurrence[],
  ): { configuredNames: Map<Occurrence, string>; usedNameKeys: string[] } {
    const configuredNames = new Map<Occurrence, string>()
    const usedNameKeys: string[] = []
    if (this.#names.size === 0) return { configuredNames, usedNameKeys }
    // A titled list and its items have the same path, which selects the items.
    const occurrencesByPath = new Map(occurrences.map((occurrence) => [formatOccurrencePath(occurrence), occurrence]))
    for (const [key, name] of [...this.#names].sort(([a], [b]) => a.length - b.length)) {
      // A key with a version prefix is longer, so it is applied later and overrides a key without one.
      const occurrence = occurrencesByPath.get(
        key.startsWith(`${apiVersion}/`) ? key.slice(apiVersion.length + 1) : key,
      )
      if (!occurrence) continue
      configuredNames.set(occurrence, name)
      usedNameKeys.push(key)
      this.#keys.set(occurrence, key)
      this.#unused.delete(key)
    }
    return { configuredNames, usedNameKeys }
  }

  /** Returns the error for a `name` that a kind, a global type or another entry already uses. */
  createConflictError(occurrence: Occurrence, name: string): InputError {
    const hint = 'A kind, a global type or a type with another schema uses it. Choose another name.'
    return this.#createError(this.#keys.get(occurrence) ?? '', `the name ${name} is already in use`, hint)
  }

  /** Throws `InputError` if an entry matched no occurrence. */
  assertAllUsed(): void {
    const [unused] = this.#unused
    if (unused === undefined) return
    const hint = 'Write the kind and the fields that lead to an object, without indexes, as in Widget.spec.ports.'
    throw this.#createError(unused, 'no type is declared at this path', hint)
  }

  #createError(key: string, cause: string, hint: string): InputError {
    const location = this.#locate?.(key)
    return new InputError({ message: `names: ${JSON.stringify(key)}: ${cause}`, hint, ...(location && { location }) })
  }
}
