// Runs the generator as the command does, passing the lockfile as text, and inspects its types without the lockfile.

import {
  EMPTY_LOCKFILE,
  generateModules,
  type KindTypes,
  type NamedType,
  type OutputFile,
  parseLockfile,
  printLockfile,
  type TypeExpression,
  updateLockfile,
} from '@crdkit/generator/internal/typescript'
import type { CrdModel } from '@crdkit/schema/internal/model'

/** The output of one run of the generator. */
export interface Release {
  readonly files: OutputFile[]
  readonly code: string
  /** The text of the lockfile. */
  readonly lockfile: string
  readonly warnings: string[]
  readonly exports: Set<string>
  readonly kinds: KindTypes[]
  readonly types: Map<string, NamedType>
}

/** Runs the generator on `crds`, the kinds of one API version, with the lockfile of `earlier`. */
export function generateRelease(
  crds: readonly CrdModel[],
  earlier?: { lockfile: string },
  names?: Record<string, string>,
): Release {
  const previous = earlier ? parseLockfile('crdkit-names.txt', earlier.lockfile) : EMPTY_LOCKFILE
  const modules = generateModules(crds, { lockfile: previous, names })
  const apis = modules.map(({ api }) => api)
  const { lockfile, warnings } = updateLockfile(previous, apis)
  const files = modules.flatMap((module) => module.files)
  const code = files.map(({ text }) => text).join('\n')
  return {
    files,
    code,
    lockfile: printLockfile(lockfile),
    warnings: warnings.map(({ message }) => message),
    exports: new Set(code.match(/(?<=^export (interface|type|function) )\w+/gm)),
    kinds: apis.flatMap(({ kinds }) => kinds),
    types: new Map(apis.flatMap(({ types }) => types).map((type) => [type.name, type])),
  }
}

/** Formats `type` with every name expanded to its definition. */
export function expandType(type: TypeExpression): string {
  if ('of' in type) return `${type.form}<${expandType(type.of)}>`
  if (type.form !== 'named') return type.form === 'enum' ? type.values.join('|') : type.name
  const { body } = type.type
  if (body.form === 'alias') return expandType(body.type)
  return `{${body.fields.map((field) => `${field.name}:${expandType(field.type)}`)}}`
}

export function expandNamedType(type: NamedType): string {
  return expandType({ form: 'named', type })
}

/**
 * Returns the type of every value, by a path such as `Widget.spec.ports[]`. As in the lockfile, only the last segment
 * has `[]`.
 */
export function getTypesByPath({ kinds }: Release): Map<string, TypeExpression> {
  const values = new Map<string, TypeExpression>()
  const visit = (type: TypeExpression, path: string): void => {
    // An object with no fields is a map of `never`, which has no values.
    if (type.form === 'keyword' && type.name === 'never') return
    if (type.form !== 'nullable' && !values.has(path)) values.set(path, type)
    if ('of' in type) visit(type.of, type.form === 'nullable' ? path : `${path}[]`)
    if (type.form !== 'named') return
    const { body } = type.type
    if (body.form === 'alias') visit(body.type, path)
    else for (const field of body.fields) visit(field.type, `${path.replaceAll('[]', '')}.${field.name}`)
  }
  for (const { crd, type } of kinds) visit({ form: 'named', type }, crd.names.kind)
  return values
}
