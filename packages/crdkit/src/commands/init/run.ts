import { InputError } from '@crdkit/schema/internal/read'
import { formatCount } from '@crdkit/validate/internal/text'
import { EXIT_CODE, type ExitCode } from '../../terminal/exit-code.ts'
import { applyStyle, stdout } from '../../terminal/printer.ts'
import { createVendoredDependencies, getRegistryDependencies } from './dependencies.ts'
import { createGeneratedFiles } from './generated-files.ts'
import { type NameFlags, resolveProjectNames } from './names.ts'
import { renderProjectFiles } from './project-templates.ts'
import { renderSourceFiles } from './source-templates.ts'
import { writeNewFiles } from './write-new-files.ts'

export async function run(directory: string, flags: NameFlags & { readonly vendor: boolean }): Promise<ExitCode> {
  if (directory === '') throw new InputError({ message: 'the directory is an empty string' })
  const names = resolveProjectNames(directory, flags)
  const sourceFiles = renderSourceFiles(names)
  const [generatedFiles, dependencies] = await Promise.all([
    createGeneratedFiles(sourceFiles),
    flags.vendor ? createVendoredDependencies() : getRegistryDependencies(),
  ])
  const files = new Map([
    ...sourceFiles,
    ...generatedFiles,
    ...renderProjectFiles(names, dependencies),
    ...dependencies.tarballs,
  ])
  writeNewFiles(directory, files)
  stdout.printLine(
    applyStyle('bold', directory),
    `: ${formatCount(files.size, 'file')} written for the operator ${names.name}`,
  )
  stdout.printLine('In that directory, run: npm install && npm test')
  return EXIT_CODE.success
}
