// The only use of ts-morph, which takes most of a second to load. Import this file only when it is needed.
import { join, posix, sep } from 'node:path'
import type { OutputFile } from '@crdkit/generator/internal/typescript'
import { InputError, type Problem } from '@crdkit/schema/internal/read'
import { type Diagnostic, Project, ts } from 'ts-morph'

/**
 * A virtual directory; nothing is written to it. It is inside crdkit so that the compiler resolves crdkit's
 * dependencies.
 */
const VIRTUAL_ROOT = `${import.meta.dirname.replaceAll(sep, '/')}/generated-package`

/** "Could not find a declaration file": crdkit was built without declarations, which the output does not need. */
const MISSING_DECLARATIONS_CODE = 7016

/**
 * Type-checks `sources` against the crdkit packages that are installed with the command.
 *
 * @throws InputError with the compiler's diagnostics, located as if the files were in `outputDirectory`.
 */
export function checkTypes(sources: readonly OutputFile[], outputDirectory: string): void {
  const project = new Project({
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ES2022,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ['lib.es2022.d.ts'],
      types: [],
      strict: true,
      exactOptionalPropertyTypes: true,
      verbatimModuleSyntax: true,
      allowImportingTsExtensions: true,
      noEmit: true,
    },
  })
  const files = sources.map(({ path, text }) => project.createSourceFile(`${VIRTUAL_ROOT}/${path}`, text))
  const program = project.getProgram()
  const errors = files
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .filter((diagnostic) => diagnostic.getCode() !== MISSING_DECLARATIONS_CODE)
  if (errors.length > 0) throw createCompileError(errors, outputDirectory)
}

function createCompileError(errors: readonly Diagnostic[], outputDirectory: string): InputError {
  const summary = {
    message: `the code generated for ${outputDirectory} does not compile, so nothing was written`,
    hint: 'This is a bug in crdkit, unless its own packages are installed in different versions.',
  }
  return new InputError(summary, ...errors.map((error) => convertCompilerDiagnostic(error, outputDirectory)))
}

function convertCompilerDiagnostic(error: Diagnostic, outputDirectory: string): Problem {
  const { file, start = 0, messageText, code } = error.compilerObject
  const message = `TS${code}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`
  if (!file) return { message }
  const { line, character } = file.getLineAndCharacterOfPosition(start)
  return {
    message,
    location: {
      file: join(outputDirectory, posix.relative(VIRTUAL_ROOT, file.fileName)),
      line: line + 1,
      column: character + 1,
      lineText: file.text.slice(start - character, file.getLineEndOfPosition(start)),
    },
  }
}
