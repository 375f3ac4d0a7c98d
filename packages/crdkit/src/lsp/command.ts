import { type Command, Option } from 'commander'
import { addOfflineOption, createCommand } from '../commands/declare.ts'

export function createLspCommand(): Command {
  const subcommand = createCommand('lsp', {
    summary: 'run the language server, for an editor',
    description:
      'Speaks the Language Server Protocol on standard input and output. Reports the errors of crdkit validate as you type, and offers completion, hover, definitions and quick fixes.',
    examples: [['The command for an editor to start', 'crdkit lsp --stdio']],
  })
    .option('--stdio', 'use standard input and output, which is the only transport')
    // VS Code adds it, and vscode-languageserver reads it.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
  return addOfflineOption(subcommand).action(async () => (await import('./server.ts')).startServer())
}
