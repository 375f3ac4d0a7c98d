// Prints the data that the runtime reads: schema nodes, patterns, and a descriptor for each kind.
import { libraryImports } from '@crdkit/cel/internal'
import type { BuiltIn } from '@crdkit/runtime/internal'
import { describeKind, type KindDescription } from '@crdkit/schema/internal/model'
import type { KindTypes } from '../types/model.ts'
import type { BuiltInConstants } from './built-in-constants.ts'
import { planConstants } from './constants.ts'
import { printComment } from './jsdoc.ts'
import type { ModuleLayout } from './layout.ts'
import { getListKeyPaths } from './list-keys.ts'
import { LINE_WIDTH, printData, printLiteral, type ReferenceResolver } from './literals.ts'
import { MODULES } from './modules.ts'
import type { SourceFile } from './source-file.ts'
import { createConstantStatement, type ExpressionText, mapExpressionText } from './statements.ts'

/** Lets a bundler drop the call, and with it the whole schema, when the kind is not used. */
const PURE = '/* @__PURE__ */'

/** Declares the descriptors of an API version's kinds, after the constants of those that are not built in. */
export function declareDescriptors(kinds: readonly KindTypes[], layout: ModuleLayout, builtIn: BuiltInConstants): void {
  const described = kinds.map((kind) => [kind, describeKind(kind.crd, kind.version)] as const)
  const roots = described
    .filter(([, description]) => !description.builtIn)
    .map(([kind, { data }]) => [kind, data.schema] as const)
  const constants = new Map(planConstants(roots, layout.names).map((constant) => [constant.value as object, constant]))
  const createReferenceResolver =
    (file: SourceFile): ReferenceResolver =>
    (value) => {
      const constant = constants.get(value)
      return constant && file.importSibling(layout.getFile(constant.kinds), constant.name, 'value')
    }

  for (const { name, type, value, kinds: users } of constants.values()) {
    const file = layout.getFile(users)
    file.add(
      createConstantStatement({
        name,
        type: file.importType(MODULES.codegen, type),
        visibility: file === layout.shared ? 'internal' : 'local',
        printValue: (prefixWidth) => printData(value, createReferenceResolver(file), '', prefixWidth),
      }),
    )
  }
  for (const [kind, description] of described) {
    const file = layout.getFile(kind.type.kinds)
    const dataText = description.builtIn
      ? builtIn.printExpression(description.data, layout, file, LINE_WIDTH)
      : printData(description.data, createReferenceResolver(file), '', LINE_WIDTH)
    declareDescriptor(kind, description, dataText, file)
  }
}

/** Declares the descriptor of `kind` and its type. `dataText` is the object literal of `description.data`. */
function declareDescriptor(
  kind: KindTypes,
  description: KindDescription,
  dataText: ExpressionText,
  file: SourceFile,
): void {
  const { names } = kind
  const { data, formats, celLibraries, builtIn } = description
  const formatEntries = formats.map((format) =>
    printShorthandProperty(format, file.importValue(MODULES.formats, format)),
  )
  const formatsEntry = formatEntries.length > 0 ? `  formats: { ${formatEntries.join(', ')} },\n` : ''
  const rulesEntry = celLibraries ? `  rules: ${printRuleEngine(celLibraries, file)},\n` : ''
  const builtInEntry = builtIn ? printBuiltIn(builtIn, file) : ''
  const type = `${file.importType(MODULES.runtime, 'Kind')}<\n  ${names.type},\n  ${names.defaulted},\n${printTraits(data)}\n>`
  const comment = `The names, scope and schema of {@link ${names.type}}. It is also a Standard Schema.`
  const callee = `${PURE} ${file.importValue(MODULES.codegen, 'defineKind')}`
  const printCall = (literal: string): string =>
    `${callee}(${literal.slice(0, -1)}${formatsEntry}${rulesEntry}${builtInEntry}})`
  // Compiler errors show an interface by name, whereas they would expand this type with every list key.
  file.add(`/** The type of the constant of this name. */\nexport interface ${names.descriptor} extends ${type} {}`)
  file.add(
    createConstantStatement({
      name: names.descriptor,
      type: names.descriptor,
      visibility: 'public',
      comment: printComment([comment]),
      printValue: () => mapExpressionText(dataText, printCall),
    }),
  )
}

function printRuleEngine(libraries: readonly string[], file: SourceFile): string {
  const imported = libraries.map((library) => {
    const source = libraryImports[library]
    if (!source) throw new Error(`The CEL library ${library} has no module`)
    return file.importValue(source.module, source.name)
  })
  return `${PURE} ${file.importValue(MODULES.cel, 'ruleEngine')}([${imported.join(', ')}])`
}

function printBuiltIn(
  { served, nameRule, preparedBy, functions = {}, expressions }: BuiltIn,
  file: SourceFile,
): string {
  const named = Object.keys(functions).map(
    (name) => `      ${printShorthandProperty(name, file.importValue(MODULES.functions, name))},\n`,
  )
  const entries = [
    `strategy: ${file.importValue(MODULES.builtIn, 'builtInStrategy')}`,
    served && `served: ${printData(served, () => undefined, '    ')}`,
    nameRule && `nameRule: ${printLiteral(nameRule)}`,
    preparedBy && `preparedBy: ${printLiteral(preparedBy)}`,
    named.length > 0 && `functions: {\n${named.join('')}    }`,
    expressions && `expressions: ${file.importValue(MODULES.expressions, 'checkExpressions')}`,
  ]
  return `  builtIn: {\n    ${entries.filter(Boolean).join(',\n    ')},\n  },\n`
}

function printTraits({ scope, listKind, subresources, schema, verbs }: KindDescription['data']): string {
  const keys = [...new Set(getListKeyPaths(schema))].map((path) => `\n      | ${printLiteral(path)}`)
  const builtIn = verbs ? `\n    verbs: ${verbs.map(printLiteral).join(' | ') || 'never'}\n    builtIn: true` : ''
  return `  {
    scope: '${scope}'
    listKind: ${printLiteral(listKind)}
    status: ${subresources?.status === true}
    scale: ${subresources?.scale !== undefined}
    listKeys:${keys.join('') || ' never'}${builtIn}
  }`
}

function printShorthandProperty(key: string, local: string): string {
  return key === local ? key : `${key}: ${local}`
}
