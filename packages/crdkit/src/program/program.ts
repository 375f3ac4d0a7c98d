import { type Command, CommanderError } from 'commander'
import { createCatalogCommand } from '../commands/catalog/command.ts'
import { createCostCommand } from '../commands/cost/command.ts'
import { createCrdCommand } from '../commands/crd/command.ts'
import { createCommand } from '../commands/declare.ts'
import { createDiffCommand } from '../commands/diff/command.ts'
import { createDocsCommand } from '../commands/docs/command.ts'
import { createExplainCommand } from '../commands/explain/command.ts'
import { createGenerateCommand } from '../commands/generate/command.ts'
import { createImportCommand } from '../commands/import/command.ts'
import { createInitCommand } from '../commands/init/command.ts'
import { createSchemaCommand } from '../commands/schema/command.ts'
import { createValidateCommand } from '../commands/validate/command.ts'
import { createLspCommand } from '../lsp/command.ts'
import { EXIT_CODE } from '../terminal/exit-code.ts'
import { flushOutput } from '../terminal/printer.ts'
import { VERSION } from '../version.ts'

/** Declarations only. Each command imports its implementation when it runs, which keeps `--help` fast. */
const COMMAND_FACTORIES: readonly (() => Command)[] = [
  createGenerateCommand,
  createValidateCommand,
  createDiffCommand,
  createExplainCommand,
  createCostCommand,
  createDocsCommand,
  createSchemaCommand,
  createCrdCommand,
  createCatalogCommand,
  createImportCommand,
  createInitCommand,
  createLspCommand,
]

/** Runs the command line `args` and sets the exit code. Never throws. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT_CODE.success : EXIT_CODE.error
    } else {
      process.exitCode = EXIT_CODE.error
      const { printCommandError } = await import('./command-error.ts')
      printCommandError(error)
    }
  } finally {
    flushOutput()
  }
}

function createProgram(): Command {
  const program = createCommand('crdkit', {
    summary: 'Types, validation and clients for Kubernetes CRDs',
    description: 'Types, validation and clients for Kubernetes CRDs. Reports offline what kube-apiserver would report.',
    examples: [
      ['Write TypeScript for every CRD in a directory', 'crdkit generate crds/ -o src/generated'],
      ['Check manifests with no cluster', 'crdkit validate deploy/ --crds crds/'],
      ['See what an upgrade breaks', 'crdkit diff old.yaml new.yaml'],
      ['Read about one command', 'crdkit validate --help'],
    ],
  })
    .version(VERSION)
    // After a command's name, `--version` is that command's filter.
    .enablePositionalOptions()
    .addHelpText('after', '\nExit status: 0 for success, 1 for findings, 2 for invalid input or usage.')
  for (const createSubcommand of COMMAND_FACTORIES) program.addCommand(createSubcommand())
  return program
}
