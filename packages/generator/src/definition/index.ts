// Writes a CRD as a module of `crdkit/define`, which evaluates to the same `spec`.
import { getValueAtPath } from '@crdkit/runtime/internal'
import type { CrdDocument, JsonSchema } from '@crdkit/schema/internal/define'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type { OutputFile } from '../output-file.ts'
import { splitWords } from '../typescript/names/words.ts'
import { type Entry, printCode, toCall, toLiteral, toObject } from './code.ts'
import { convertCrd } from './crd-options.ts'
import { SchemaPrinter } from './schema-printer.ts'
import { ShapeTable } from './shapes.ts'

/** A valid CRD as it was written, and its model. */
export interface ImportedCrd {
  readonly crd: CrdDocument
  readonly model: CrdModel
}

export interface DefinitionOptions {
  /** Replaces each copy of a built-in type with a call of `k8s`, even if that changes the schema. */
  readonly useBuiltInTypes?: boolean | undefined
}

/** Returns one module for each of `crds`: `<singular>.crd.ts`, or `<name>.crd.ts` if several have that singular. */
export function generateDefinitions(crds: readonly ImportedCrd[], options: DefinitionOptions = {}): OutputFile[] {
  const crdsBySingular = Map.groupBy(crds, ({ model }) => model.names.singular)
  return crds.map((imported) => {
    const { name, names } = imported.model
    const baseName = crdsBySingular.get(names.singular)?.length === 1 ? names.singular : name
    return { path: `${baseName}.crd.ts`, text: printModule(imported, options) }
  })
}

function printModule({ crd, model }: ImportedCrd, { useBuiltInTypes = false }: DefinitionOptions): string {
  const { versions, ...crdOptions } = convertCrd(crd)
  const shapes = new ShapeTable(useBuiltInTypes)
  // Every version is added before any is printed, since they share shapes.
  const roots = Object.entries(versions).map(([name, options], index) => {
    const schema = getValueAtPath(crd, ['spec', 'versions', index, 'schema', 'openAPIV3Schema']) as JsonSchema
    const root = shapes.add(schema, model.versions.find((version) => version.name === name)?.schema)
    root.shape.useCount++
    return { name, options, root }
  })
  const printer = new SchemaPrinter()
  const toEntries = (options: object): Entry[] =>
    Object.entries(options).map(([key, value]) => [key, toLiteral(value, true)])
  const versionEntries = roots.map(({ name, options, root }): Entry => {
    const schema = printer.printUse(root, [splitWords(name)])
    return [name, toObject([...toEntries(options), ['schema', schema]], true)]
  })
  const call = toCall(
    'export default defineCrd',
    toObject([...toEntries(crdOptions), ['versions', toObject(versionEntries, true)]]),
  )
  const imports = `import { defineCrd, ${printer.usesK8s ? 'k8s, ' : ''}s } from 'crdkit/define'`
  return `${[imports, ...printer.declarations, printCode(call)].join('\n\n')}\n`
}
