import type { CrdNames } from '@crdkit/schema/internal/model'
import type { KindNames } from '../types/model.ts'
import type { NameTable } from './name-table.ts'
import { capitalize } from './words.ts'

/** The functions that are exported for a kind. */
export interface FunctionNames {
  readonly build: string
  readonly default: string
  readonly validate: string
  readonly is: string
  readonly createClient: string
}

export function createFunctionNames(type: string): FunctionNames {
  return {
    // Not `create`: the kind `WidgetClient` would clash with the client of `Widget`.
    build: `build${type}`,
    default: `default${type}`,
    validate: `validate${type}`,
    is: `is${type}`,
    createClient: `create${type}Client`,
  }
}

/**
 * Returns the export names of each of `kinds`. Kind names take precedence: if `WidgetSpec` is a kind, the `spec` of
 * `Widget` is `Widget_Spec`. `getLockedName` returns the names of earlier runs, which `table` already contains.
 */
export function nameKinds(
  kinds: readonly CrdNames[],
  table: NameTable,
  getLockedName?: (kind: string, role: keyof KindNames) => string | undefined,
): Map<string, KindNames> {
  const reserveName = (kind: string, role: keyof KindNames, ...candidates: [...string[], string]): string =>
    getLockedName?.(kind, role) ?? table.reserve(...candidates)
  // A kind that is already a valid type name takes precedence over `my-kind` or `myKind`, which convert to it.
  const ranked = kinds.toSorted((a, b) => Number(needsConversion(a.kind)) - Number(needsConversion(b.kind)))
  const typed = ranked.map(({ kind, listKind }) => ({
    kind,
    listKind,
    type: reserveName(kind, 'type', toTypeName(kind)),
  }))
  const baseNames = typed.map(({ kind, listKind, type }) => ({
    kind,
    type,
    spec: reserveName(kind, 'spec', `${type}Spec`, `${type}_Spec`),
    status: reserveName(kind, 'status', `${type}Status`, `${type}_Status`),
    list: reserveName(kind, 'list', `${type}List`, toTypeName(listKind), `${type}_List`),
    descriptor: reserveName(kind, 'descriptor', `${type}Kind`, `${type}_Kind`),
  }))
  return new Map(
    baseNames.map(({ kind, ...names }) => {
      const reserveVariantName = (name: string, role: keyof KindNames): string =>
        reserveName(kind, role, `Defaulted${name}`, `Defaulted_${name}`)
      const variants = {
        defaulted: reserveVariantName(names.type, 'defaulted'),
        defaultedSpec: reserveVariantName(names.spec, 'defaultedSpec'),
        defaultedStatus: reserveVariantName(names.status, 'defaultedStatus'),
        defaultedList: reserveVariantName(names.list, 'defaultedList'),
      }
      return [kind, { ...names, ...variants }]
    }),
  )
}

/** Converts `kind` to a type name. A kind starts with a letter and contains only letters, digits and dashes. */
export function toTypeName(kind: string): string {
  return kind.split('-').map(capitalize).join('')
}

function needsConversion(kind: string): boolean {
  return toTypeName(kind) !== kind
}
