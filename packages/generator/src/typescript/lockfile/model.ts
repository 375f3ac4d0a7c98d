// The model of the type name lockfile, crdkit-names.txt: the target of each exported name, which later runs preserve.
import type { Location } from '@crdkit/schema/internal/read'
import { createFunctionNames } from '../names/kind-names.ts'
import type { KindNames } from '../types/model.ts'

/** Which of a kind's own exports a name is. */
export type KindRole = keyof KindNames

export const KIND_ROLES: readonly KindRole[] = [
  'type',
  'spec',
  'status',
  'list',
  'descriptor',
  'defaulted',
  'defaultedSpec',
  'defaultedStatus',
  'defaultedList',
]

/** One name of one API version. */
export interface LockfileEntry {
  readonly name: string
  /** `path` is a nested type of a CRD. `definition` is a type that the OpenAPI names. */
  readonly role: KindRole | 'path' | 'definition'
  /** The kind, the definition, or the canonical path: the path that keeps the name if its shape splits. */
  readonly subject: string
  /** If false, the type was removed, and the name is only reserved. */
  readonly isExported: boolean
  /** True if `Defaulted<name>` is also exported. A kind's variants have their own roles. */
  readonly hasVariant: boolean
  /**
   * The other uses of the type, each as a field of another name, such as `Container.ports[]`. One use covers every
   * occurrence of that name, so the lockfile grows with the types, not with their occurrences, which can be thousands.
   */
  readonly uses: readonly string[]
  /** Absent unless it was read from a file. */
  readonly location?: Location
}

/** The names of one API version, by name. */
export type ModuleEntries = ReadonlyMap<string, LockfileEntry>

/** What the root of a package exports. */
export interface RootExports {
  /** The directories of its modules. */
  readonly modules: readonly string[]
  /** For each name that several modules export, the module that the root re-exports it from. */
  readonly owners: ReadonlyMap<string, string>
}

/** The type name lockfile of one output directory. */
export interface NameLockfile {
  /** By directory, such as `example.com/v1`. */
  readonly modules: ReadonlyMap<string, ModuleEntries>
  readonly root: RootExports
}

export const EMPTY_LOCKFILE: NameLockfile = { modules: new Map(), root: { modules: [], owners: new Map() } }

/** One export of a module. */
export interface ModuleExport {
  readonly name: string
  readonly isValue: boolean
}

export function isKindEntry({ role }: LockfileEntry): boolean {
  return role !== 'path' && role !== 'definition'
}

/** Returns the exports that an entry implies: its name, and its defaulted variant or the kind's functions. */
export function getEntryExports({ name, role, hasVariant }: LockfileEntry): ModuleExport[] {
  const functions = role === 'type' ? Object.values(createFunctionNames(name)) : []
  return [
    { name, isValue: role === 'descriptor' },
    ...(hasVariant ? [{ name: `Defaulted${name}`, isValue: false }] : []),
    ...functions.map((functionName) => ({ name: functionName, isValue: true })),
  ]
}
