import type { Command } from 'commander'
import { createLazyAction, createOutputCommand } from '../declare.ts'

export function createDocsCommand(): Command {
  return createOutputCommand('docs', {
    summary: 'write an API reference in Markdown',
    description: 'Writes an API reference in Markdown: an index, and a page for each group and served version.',
    examples: [
      ['Document every CRD in a directory', 'crdkit docs crds/ -o docs/api'],
      ["Check that the config file's references are up to date", 'crdkit docs --check'],
    ],
  })
    .option('--page-per-kind', 'give each kind a page of its own, with the types that only it uses')
    .option('--names-from <directory>', "the output of crdkit generate whose type names to use (default: the target's)")
    .action(createLazyAction(() => import('./run.ts')))
}
