// A generated statement in each format of a package. The printer knows what each statement declares, so it writes the
// JavaScript and the declarations itself, which is many times faster than loading a compiler to derive them.
import type { ModuleExport } from '../lockfile/model.ts'
import { LINE_WIDTH } from './literals.ts'

/** The formats of the `.js` files. */
type ScriptFormat = 'esm' | 'commonjs'

/** The formats that a compiler would emit. */
export type CompiledFormat = ScriptFormat | 'declarations'

/** The text of a statement in the `.ts` file, and in each compiled format that has it. */
export type Statement = { readonly source: string } & { readonly [Format in CompiledFormat]?: string | undefined }

/** The text of an expression in each format. A string is the same in all. */
export type ExpressionText = string | Readonly<Record<ExpressionFormat, string>>

export type ExpressionFormat = 'source' | ScriptFormat

export interface ConstantDeclaration {
  readonly name: string
  readonly type: string
  /** `internal` constants are exported only for other generated files, so the declarations omit them. */
  readonly visibility: 'local' | 'internal' | 'public'
  readonly comment?: string
  /** Prints the value, which starts after `prefixWidth` columns. */
  printValue(prefixWidth: number): ExpressionText
}

export interface FunctionDeclaration {
  readonly name: string
  readonly comment: string
  /** A name that ends in `?` is optional. */
  readonly parameters: readonly (readonly [name: string, type: string])[]
  readonly returnType: string
  readonly returnValue: string
}

/** Returns `text` with `convert` applied to each format. */
export function mapExpressionText(text: ExpressionText, convert: (text: string) => string): ExpressionText {
  if (typeof text === 'string') return convert(text)
  return { source: convert(text.source), esm: convert(text.esm), commonjs: convert(text.commonjs) }
}

/** Returns the statement of `text`, which declares only types. */
export function createTypeStatement(text: string): Statement {
  return { source: text, declarations: text }
}

export function createConstantStatement(constant: ConstantDeclaration): Statement {
  const { name, type, visibility, comment = '' } = constant
  const keyword = visibility === 'local' ? 'const' : 'export const'
  const head = `${keyword} ${name}: ${type} = `
  const value = constant.printValue(head.length)
  const { source, esm, commonjs } = typeof value === 'string' ? { source: value, esm: value, commonjs: value } : value
  return {
    source: comment + head + source,
    declarations: visibility === 'public' ? `${comment}export declare const ${name}: ${type}` : undefined,
    esm: `${keyword} ${name} = ${esm}`,
    commonjs: `const ${name} = ${commonjs}${visibility === 'local' ? '' : `\nexports.${name} = ${name}`}`,
  }
}

/** Returns the statement of an exported function. */
export function createFunctionStatement(declaration: FunctionDeclaration): Statement {
  const { name, comment, parameters, returnType, returnValue } = declaration
  const typedParameters = parameters.map(([parameter, type]) => `${parameter}: ${type}`)
  const line = `function ${name}(${typedParameters.join(', ')}): ${returnType}`
  const signature =
    `export ${line} {`.length <= LINE_WIDTH
      ? line
      : `function ${name}(\n  ${typedParameters.join(',\n  ')},\n): ${returnType}`
  const body = `{\n  return ${returnValue}\n}`
  const script = `function ${name}(${parameters.map(([parameter]) => parameter.replace('?', '')).join(', ')}) ${body}`
  return {
    source: `${comment}export ${signature} ${body}`,
    declarations: `${comment}export declare ${signature}`,
    esm: `export ${script}`,
    commonjs: `${script}\nexports.${name} = ${name}`,
  }
}

/** Returns the statement that re-exports the types `names` of the generated file `specifier`. */
export function createTypeReexport(names: readonly string[], specifier: string): Statement {
  return {
    source: printImportOrExport('export type', names, specifier),
    declarations: printImportOrExport('export type', names, toCompiledSpecifier(specifier)),
  }
}

/** Returns the statement that re-exports `exports` of the generated file `specifier`, or without them all it has. */
export function createReexport(specifier: string, exports?: readonly ModuleExport[]): Statement {
  const compiledSpecifier = toCompiledSpecifier(specifier)
  const printClause = (members?: readonly ModuleExport[]): string => {
    const lines = members?.map(({ name, isValue }) => `  ${isValue ? '' : 'type '}${name},\n`).sort()
    return `export ${lines ? `{\n${lines.join('')}}` : '*'} from`
  }
  const values = exports?.filter(({ isValue }) => isValue)
  const required = `require('${compiledSpecifier}')`
  return {
    source: `${printClause(exports)} '${specifier}'`,
    declarations: `${printClause(exports)} '${compiledSpecifier}'`,
    esm: `${printClause(values)} '${compiledSpecifier}'`,
    commonjs:
      values
        ?.map(({ name }) => `exports.${name} = ${required}.${name}`)
        .sort()
        .join('\n') ?? `Object.assign(exports, ${required})`,
  }
}

/** Returns one statement with each of `statements` on its own line. */
export function joinStatements(statements: readonly Statement[]): Statement {
  const joinTexts = (format: keyof Statement): string =>
    statements.flatMap((statement) => statement[format] || []).join('\n')
  return {
    source: joinTexts('source'),
    declarations: joinTexts('declarations'),
    esm: joinTexts('esm'),
    commonjs: joinTexts('commonjs'),
  }
}

/** Returns `specifier` for a compiled file, where a relative one ends in `.js`. A generated file's name has no other dot. */
export function toCompiledSpecifier(specifier: string): string {
  return specifier.startsWith('.') ? `${specifier.replace(/\.[jt]s$/, '')}.js` : specifier
}

/** Prints an `import` or `export` of `names` from `module`, one name per line if it exceeds `LINE_WIDTH`. */
export function printImportOrExport(keyword: string, names: readonly string[], module: string): string {
  const line = `${keyword} { ${names.join(', ')} } from '${module}'`
  return line.length <= LINE_WIDTH ? line : `${keyword} {\n  ${names.join(',\n  ')},\n} from '${module}'`
}
