// Declares the schema nodes of built-in kinds. Each struct is one constant, in the module that declares its type.
import type { SchemaNode } from '@crdkit/runtime/internal'
import type { Schema, TypeDefinition } from '@crdkit/schema/internal/model'
import { getPackageDirectory } from '@crdkit/schema/internal/model'
import { type BuiltInKind, createKindLabeler, getGoTypeName } from '../name-definitions.ts'
import { splitWords } from '../names/words.ts'
import type { DeclarationScope, ModuleLayout } from './layout.ts'
import { PROTOTYPE_KEYS, printData, type ReferenceResolver } from './literals.ts'
import { MODULES } from './modules.ts'
import type { SourceFile } from './source-file.ts'
import {
  createConstantStatement,
  type ExpressionFormat,
  type ExpressionText,
  toCompiledSpecifier,
} from './statements.ts'

interface Struct extends DeclarationScope {
  readonly definition: TypeDefinition
  readonly directory: string
  readonly kinds: string[]
  name: string
}

/** The state of the traversal of one kind. */
interface KindTraversal {
  readonly getLabel: (definition: TypeDefinition) => string
  readonly seen: Set<SchemaNode>
}

export class BuiltInConstants {
  readonly #layouts: ReadonlyMap<string, ModuleLayout>
  /** In dependency order, except within cycles. */
  readonly #structs = new Map<SchemaNode, Struct>()
  /** The nodes that are not structs. The set distinguishes a node from a check or default with the same keys. */
  readonly #nonStructNodes = new Set<SchemaNode>()
  /** Nodes under a key such as `constructor`, whose literal the compiler would type as the inherited method. */
  readonly #prototypeKeyNodes = new Set<SchemaNode | undefined>()
  /** For each module, the modules that its constants reference. */
  readonly #imports = new Map<string, Set<string>>()
  readonly #declared = new Set<Struct>()
  readonly #plainNames = new Map<ModuleLayout, Map<SchemaNode, string>>()

  /** Declares the constants of all `kinds`. `layouts` contains every module, by directory. */
  constructor(kinds: readonly BuiltInKind[], layouts: ReadonlyMap<string, ModuleLayout>) {
    this.#layouts = layouts
    for (const kind of kinds) {
      const traversal: KindTraversal = { getLabel: createKindLabeler(kind), seen: new Set() }
      this.#visit(kind.version.compiled.root, kind.version.schema, getPackageDirectory(kind.apiPackage), traversal)
    }
    // A type has a second node if a field adds keywords such as a default. The unmodified node gets the unnumbered
    // name.
    const getPriority = ([node, { definition }]: [SchemaNode, Struct]): number => Number(node === definition.node)
    for (const [, struct] of [...this.#structs].sort((a, b) => getPriority(b) - getPriority(a))) {
      struct.name = reserveConstantName(getGoTypeName(struct.definition), this.#getLayout(struct))
    }
    for (const [node, struct] of this.#structs) {
      const layout = this.#getLayout(struct)
      const file = layout.getFile(struct.kinds)
      this.#declare(struct.name, node, layout, file)
      this.#declared.add(struct)
    }
  }

  /** Prints `value` as a literal of `file`, which starts after `prefixWidth` columns and references the constants. */
  printExpression(value: object, layout: ModuleLayout, file: SourceFile, prefixWidth: number): ExpressionText {
    const printFormat = (format: ExpressionFormat): string =>
      printData(value, this.#createReferenceResolver(layout, file, format), '', prefixWidth)
    return { source: printFormat('source'), esm: printFormat('esm'), commonjs: printFormat('commonjs') }
  }

  /**
   * Returns a resolver of the constants that `file` references. A constant that may be uninitialized is read in a
   * getter.
   */
  #createReferenceResolver(layout: ModuleLayout, file: SourceFile, format: ExpressionFormat): ReferenceResolver {
    return (node) => {
      const struct = this.#structs.get(node)
      if (!struct) {
        const plainName = this.#getPlainReference(node, layout, file)
        return plainName ?? (format === 'source' ? this.#printAnnotatedNode(node, layout, file) : undefined)
      }
      const name = layout.getReference(file, struct, struct.name, 'value')
      if (struct.directory === layout.directory) return this.#declared.has(struct) ? name : { deferred: name }
      if (!this.#importsTransitively(struct, layout)) return name
      if (format !== 'commonjs') return { deferred: name }
      // In an import cycle, the destructured result of `require` may lack the constant.
      const specifier = toCompiledSpecifier(layout.getSharedSpecifier(struct.directory))
      return { deferred: `require('${specifier}').${struct.name}` }
    }
  }

  #visit(node: SchemaNode, schema: Schema, importerDirectory: string, traversal: KindTraversal): void {
    const { definition } = schema
    const element = node.items ?? node.additionalProperties
    if (typeof element === 'object')
      this.#visit(element, (schema.items ?? schema.additionalProperties) as Schema, importerDirectory, traversal)
    if (!definition) {
      this.#nonStructNodes.add(node)
      return
    }
    const directory = getPackageDirectory(definition.apiPackage)
    this.#imports.getOrInsertComputed(importerDirectory, () => new Set()).add(directory)
    if (traversal.seen.has(node)) return
    traversal.seen.add(node)
    for (const [name, field] of schema.properties)
      this.#visit(node.properties?.[name] as SchemaNode, field, directory, traversal)
    for (const name of PROTOTYPE_KEYS)
      if (schema.properties.has(name)) this.#prototypeKeyNodes.add(node.properties?.[name])
    const struct = this.#structs.getOrInsert(node, { definition, directory, kinds: [], name: '' })
    struct.kinds.push(traversal.getLabel(definition))
  }

  /** Returns true if the struct's module imports the module of `layout`, directly or transitively. */
  #importsTransitively({ directory }: Struct, layout: ModuleLayout): boolean {
    const reached = new Set([directory])
    for (const importer of reached) for (const next of this.#imports.get(importer) ?? []) reached.add(next)
    return reached.has(layout.directory)
  }

  /** Returns the constant of a `node` that has only type keywords, and declares it in `layout` on first use. */
  #getPlainReference(node: SchemaNode, layout: ModuleLayout, file: SourceFile): string | undefined {
    const preferredName = this.#nonStructNodes.has(node) ? getPlainName(node) : undefined
    if (preferredName === undefined) return undefined
    const names = this.#plainNames.getOrInsertComputed(layout, () => new Map())
    const name = names.get(node) ?? reserveConstantName(preferredName, layout)
    if (!names.has(node)) this.#declare(name, node, layout, layout.shared)
    names.set(node, name)
    return file.importSibling(layout.shared, name, 'value')
  }

  #printAnnotatedNode(node: SchemaNode, layout: ModuleLayout, file: SourceFile): string | undefined {
    if (!this.#prototypeKeyNodes.has(node)) return undefined
    return `${printData(node, this.#createReferenceResolver(layout, file, 'source'), '    ')} satisfies ${file.importType(MODULES.codegen, 'SchemaNode')}`
  }

  #declare(name: string, node: SchemaNode, layout: ModuleLayout, file: SourceFile): void {
    file.add(
      createConstantStatement({
        name,
        type: file.importType(MODULES.codegen, 'SchemaNode'),
        visibility: file === layout.shared ? 'internal' : 'local',
        printValue: (prefixWidth) => this.printExpression(node, layout, file, prefixWidth),
      }),
    )
  }

  #getLayout({ directory }: Struct): ModuleLayout {
    return this.#layouts.get(directory) as ModuleLayout
  }
}

const PLAIN_KEYWORDS = ['type', 'format', 'intOrString', 'preserveUnknownFields', 'items', 'additionalProperties']

/** Returns a name such as `int32` or `string list` if `node` has only type keywords. */
function getPlainName(node: SchemaNode): string | undefined {
  const { type, format, intOrString, preserveUnknownFields, items, additionalProperties } = node
  if (!Object.keys(node).every((keyword) => PLAIN_KEYWORDS.includes(keyword))) return undefined
  const element = items ?? additionalProperties
  if (typeof element === 'object') {
    const inner = getPlainName(element)
    return inner && `${inner} ${items ? 'list' : 'map'}`
  }
  if (preserveUnknownFields) return `any ${type ?? 'value'}`
  return format ?? type ?? (intOrString ? 'int or string' : undefined)
}

function reserveConstantName(words: string, layout: ModuleLayout): string {
  const [first = '', ...rest] = splitWords(words)
  const preferredName = `${first.toLowerCase()}${rest.join('')}Schema`
  let name = preferredName
  for (let number = 2; layout.names.has(name); number++) name = `${preferredName}$${number}`
  layout.names.add(name)
  return name
}
