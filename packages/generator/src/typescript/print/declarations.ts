// Prints interfaces and type aliases.
import type { RetainedVariant } from '../lockfile/update.ts'
import { getReferencedType, isDefaultedField } from '../types/expression.ts'
import type { Field, NamedType, TypeExpression } from '../types/model.ts'
import { printFieldComment } from './field-comments.ts'
import { escapeJsDocText, printComment } from './jsdoc.ts'
import type { ModuleLayout } from './layout.ts'
import { LINE_WIDTH, PROTOTYPE_KEYS, printKey, printLiteral } from './literals.ts'
import { MODULES } from './modules.ts'
import type { SourceFile } from './source-file.ts'

/** The file that an expression is printed in, and whether it references the defaulted variants. */
interface PrintContext {
  readonly layout: ModuleLayout
  readonly file: SourceFile
  readonly defaulted: boolean
}

/** Declares a type in its file, and its defaulted variant if it has one. `notes` follow its description. */
export function declareType(type: NamedType, layout: ModuleLayout, notes: readonly string[] = []): void {
  const { name, defaultedName, body } = type
  const file = layout.getFile(type.kinds)
  const context = { layout, file, defaulted: false }
  const comment = printComment([
    escapeJsDocText(type.description ?? ''),
    ...notes,
    type.link ? `@see ${type.link}` : '',
  ])
  if (type.embeddedType) {
    const { module, name: exportedName } = type.embeddedType
    const namespace = file.importTypeNamespace(`${MODULES.kubernetes}/${module}`, module.replace('/v', 'V'))
    file.add(`${comment}export type ${name} = ${namespace}.${exportedName}`)
  } else if (body.form === 'alias') {
    file.add(comment + printUnion(`export type ${name} =`, printUnionMembers(body.type, context)))
  } else {
    const members = body.fields.map((field) => printFieldComment(field) + printField(field, context))
    if (body.open) members.push('  [field: string]: unknown')
    const head = body.asAlias ? `type ${name} =` : `interface ${name}`
    file.add(`${comment}export ${head} {\n${members.join('\n')}\n}`)
  }
  if (defaultedName) file.add(printVariant(type, defaultedName, { ...context, defaulted: true }))
}

/** Declares a locked `Defaulted…` name as an alias of its type, which has no defaults. */
export function declareRetainedVariant({ name, of, kinds }: RetainedVariant, layout: ModuleLayout): void {
  const file = layout.getFile(kinds)
  file.add(`${printVariantComment(of)}export type ${name} = ${of}`)
}

/** Prints the JSDoc of the defaulted variant of the type `name`. */
export function printVariantComment(name: string): string {
  return printComment([`{@link ${name}} with its defaults applied.`])
}

/** A variant lists only the fields that change. It inherits the others, and the comments of all. */
function printVariant({ name, body }: NamedType, variant: string, context: PrintContext): string {
  if (body.form === 'alias')
    return printVariantComment(name) + printUnion(`export type ${variant} =`, printUnionMembers(body.type, context))
  const members = body.fields
    .filter((field) => isDefaultedField(field) || getReferencedType(field.type)?.defaultedName !== undefined)
    .map((field) => printField({ ...field, required: field.required || isDefaultedField(field) }, context))
  return `${printVariantComment(name)}export interface ${variant} extends ${name} {\n${members.join('\n')}\n}`
}

function printField({ name, type, required }: Field, context: PrintContext): string {
  const members = printUnionMembers(type, context)
  // Otherwise the compiler rejects an object that omits the field.
  if (!required && PROTOTYPE_KEYS.has(name)) members.push(`{}['${name}']`)
  return printUnion(`  ${printKey(name)}${required ? '' : '?'}:`, members)
}

/** Prints `head` and the union of `members`, one member per line if it exceeds `LINE_WIDTH`. */
function printUnion(head: string, members: readonly string[]): string {
  const line = `${head} ${members.join(' | ')}`
  if (line.length <= LINE_WIDTH || members.length === 1) return line
  const indent = head.startsWith(' ') ? '    ' : '  '
  return head + members.map((member) => `\n${indent}| ${member}`).join('')
}

/** Prints the union members of `type`. It uses no global type such as `Record` or `Array`, which a kind may shadow. */
function printUnionMembers(type: TypeExpression, context: PrintContext): string[] {
  const { layout, file, defaulted } = context
  switch (type.form) {
    case 'keyword':
      return [type.name]
    case 'runtime':
      return [file.importType(MODULES.runtime, type.name)]
    case 'enum':
      return type.values.map(printLiteral)
    case 'nullable':
      return [...printUnionMembers(type.of, context), 'null']
    case 'map':
      return [`{ [key: string]: ${printUnionMembers(type.of, context).join(' | ')} }`]
    case 'array': {
      const members = printUnionMembers(type.of, context)
      return [members.length > 1 ? `(${members.join(' | ')})[]` : `${members[0]}[]`]
    }
    case 'named': {
      const { name, defaultedName } = type.type
      return [layout.getReference(file, type.type, (defaulted && defaultedName) || name, 'type')]
    }
  }
}
