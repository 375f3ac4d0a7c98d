// Collects the warnings of a built-in object. A check with `warning` reports its violations here instead of as issues.
import { quoteGoString } from '../../go/text.ts'
import { createIssue, MAX_ISSUES_PER_PASS } from '../../issues/builders.ts'
import type { FieldPath } from '../../issues/field-path.ts'
import type { SchemaNode } from '../../model/descriptor.ts'
import type { Issue, Path } from '../../model/issue.ts'
import type { JsonValue } from '../../model/json.ts'
import type { Operation } from '../../write/request.ts'
import type { ServerConfig } from '../server-config.ts'

/** The values of the placeholders in a check's `warning`. */
export interface WarningParts extends FieldPath {
  readonly detail?: string | undefined
  readonly value?: JsonValue | undefined
}

export class WarningCollector {
  readonly #warnings: { readonly path: Path; readonly text: string }[] = []
  readonly #silencedPaths: Path[] = []

  add(template: string, { field, path, detail = '', value = '' }: WarningParts): void {
    if (this.#warnings.length >= MAX_ISSUES_PER_PASS) return
    const parts = { field, detail, value: `${value}`, quoted: quoteGoString(`${value}`) }
    const text = template.replace(/\{(field|detail|value|quoted)\}/g, (_, name: keyof typeof parts) => parts[name])
    this.#warnings.push({ path, text })
  }

  /** Drops the warnings at or below `path`, including those that are added later. */
  silence(path: Path): void {
    this.#silencedPaths.push(path)
  }

  /** Returns the warnings of `operation`. Only a status update has those of `status`, and it has no others. */
  listWarnings(operation: Operation): string[] {
    if (operation === 'read') return []
    return this.#warnings
      .filter(({ path }) => (path[0] === 'status') === (operation === 'updateStatus'))
      .filter(({ path }) => !this.#silencedPaths.some((prefix) => prefix.every((key, index) => path[index] === key)))
      .map(({ text }) => text)
  }
}

/** Returns the result of a `use` function for a check with `warning`. `detail` replaces its `{detail}`. */
export function createWarningIssue(fieldPath: FieldPath, detail = ''): Issue {
  return createIssue(fieldPath, 'Warning', detail)
}

/** Returns the warning that `server` sends with every response for `kind`, whose schema is `root`. */
export function listDeprecationWarnings({ checks = [] }: SchemaNode, kind: string, server: ServerConfig): string[] {
  return checks.flatMap((check) =>
    check.deprecation && server.meetsCondition(check) ? check.deprecation.replaceAll('{kind}', kind) : [],
  )
}

/** Returns the path of the entry `key` of the map at `map`. */
export function getKeyPath(map: FieldPath, key: string): FieldPath {
  return { field: `${map.field}[${key}]`, path: [...map.path, key] }
}
