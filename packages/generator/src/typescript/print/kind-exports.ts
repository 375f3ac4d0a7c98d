// Declares each kind's root type, list type, `Spec` and `Status` exports, and functions.
import { formatApiVersion } from '@crdkit/runtime/internal'
import type { KindTypes } from '../types/model.ts'
import { declareType, printVariantComment } from './declarations.ts'
import { printConstraints } from './field-comments.ts'
import { escapeJsDocText, printComment, printVersionTags } from './jsdoc.ts'
import { getKindFunctionNames, type ModuleLayout } from './layout.ts'
import { printLiteral } from './literals.ts'
import { MODULES } from './modules.ts'
import type { SourceFile } from './source-file.ts'
import { createFunctionStatement, createTypeReexport, type FunctionDeclaration } from './statements.ts'

/** Declares the type of the whole object, its defaulted variant and its list. */
export function declareKindTypes(kind: KindTypes, layout: ModuleLayout): void {
  const { names, type } = kind
  const file = layout.getFile(type.kinds)
  const versionTags = printVersionTags(kind.version.builtIn?.behaviour.served)
  declareType(type, layout, [
    printConstraints(type.schema).join('\n'),
    printDeprecationTag(kind),
    versionTags.join('\n'),
  ])
  if (!type.defaultedName) file.add(`${printVariantComment(names.type)}export type ${names.defaulted} = ${names.type}`)
  declareList(kind, file)
  for (const fieldName of ['spec', 'status'] as const) declareSpecOrStatus(kind, fieldName, layout)
}

/** Declares the functions of `kind`. Its constructor does not reference the descriptor, so a bundle can omit that. */
export function declareFunctions(kind: KindTypes, file: SourceFile): void {
  const { type, defaulted, descriptor } = kind.names
  const functions = getKindFunctionNames(kind)
  const declareFunction = (
    description: string,
    name: string,
    parameters: FunctionDeclaration['parameters'],
    returnType: string,
    returnValue: string,
  ): void => {
    const comment = printComment([description, printDeprecationTag(kind)])
    file.add(createFunctionStatement({ name, comment, parameters, returnType, returnValue }))
  }
  const { runtime, client, codegen } = MODULES
  const apiVersion = formatApiVersion({ group: kind.crd.group, version: kind.version.name })
  declareFunction(
    'Returns `fields` with `apiVersion` and `kind`.',
    functions.build,
    [['fields', `${file.importType(codegen, 'ObjectFields')}<${type}>`]],
    type,
    `${file.importValue(codegen, 'buildObject')}(${printLiteral(apiVersion)}, ${printLiteral(kind.crd.names.kind)}, fields)`,
  )
  declareFunction(
    'Returns a copy of `object` with the defaults that the API server would apply.',
    functions.default,
    [['object', type]],
    defaulted,
    `${file.importValue(runtime, 'applyDefaults')}(${descriptor}, object)`,
  )
  declareFunction(
    'Validates `value` as the API server would on a create, or on an update of `options.old`.\n' +
      'Returns the object as it would be stored, or every issue.',
    functions.validate,
    [
      ['value', 'unknown'],
      ['options?', `${file.importType(runtime, 'AdmitOptions')}<${type}>`],
    ],
    `${file.importType(runtime, 'AdmitResult')}<${defaulted}>`,
    `${file.importValue(runtime, 'admit')}(${descriptor}, value, options)`,
  )
  declareFunction(
    `Returns true if \`value\` has the type {@link ${type}}. Checks no bounds or rules, and allows extra fields.`,
    functions.is,
    [['value', 'unknown']],
    `value is ${type}`,
    `${file.importValue(runtime, 'isKind')}(${descriptor}, value)`,
  )
  declareFunction(
    `Creates a typed client for {@link ${type}} objects.`,
    functions.createClient,
    [
      ['connection', file.importType(client, 'Connection')],
      ['options?', `${file.importType(client, 'ClientOptions')}<typeof ${descriptor}>`],
    ],
    `${file.importType(client, 'Client')}<typeof ${descriptor}>`,
    `${file.importValue(client, 'createClient')}(${descriptor}, connection, options)`,
  )
}

function declareList({ crd, version, names, type }: KindTypes, file: SourceFile): void {
  file.add(`/** A list of {@link ${names.type}} objects. */
export interface ${names.list} {
  apiVersion: ${printLiteral(formatApiVersion({ group: crd.group, version: version.name }))}
  kind: ${printLiteral(crd.names.listKind)}
  metadata: ${file.importType(MODULES.runtime, 'ListMeta')}
  items: ${names.type}[]
}`)
  if (!type.defaultedName) return
  file.add(`${printVariantComment(names.list)}export interface ${names.defaultedList} extends ${names.list} {
  items: ${names.defaulted}[]
}`)
}

/** Exports `<Kind>Spec` or `<Kind>Status` from the kind's file, even if it is shared or the schema lacks the field. */
function declareSpecOrStatus(kind: KindTypes, fieldName: 'spec' | 'status', layout: ModuleLayout): void {
  const { names, type, [fieldName]: declared } = kind
  const file = layout.getFile(type.kinds)
  if (!declared) {
    const isOpen = type.body.form === 'object' && type.body.open
    const comment = printComment([`The schema of {@link ${names.type}} declares no \`${fieldName}\`.`])
    file.add(`${comment}export type ${names[fieldName]} = ${isOpen ? 'unknown' : 'never'}`)
  } else if (layout.getFile(declared.kinds) !== file && file !== layout.index) {
    const exported = [declared.name, declared.defaultedName ?? []].flat()
    file.add(createTypeReexport(exported, layout.shared.specifier))
  }
}

function printDeprecationTag({ version: { deprecationWarning } }: KindTypes): string {
  return deprecationWarning === undefined ? '' : `@deprecated ${escapeJsDocText(deprecationWarning)}`.trimEnd()
}
