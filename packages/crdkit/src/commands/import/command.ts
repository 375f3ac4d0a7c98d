import type { Command } from 'commander'
import { addInputOptions, createCommand, createLazyAction } from '../declare.ts'

export function createImportCommand(): Command {
  const subcommand = createCommand('import', {
    summary: 'convert CRD YAML to *.crd.ts modules',
    description:
      'Writes each CRD as a module of crdkit/define that evaluates to the same spec. The files are yours to edit: a later run never replaces one.',
    examples: [
      ["Move a Go operator's API to TypeScript", 'crdkit import config/crd/bases -o api'],
      [
        'Shorten its pod templates to k8s.podTemplateSpec()',
        'crdkit import config/crd/bases -o api --use-built-in-types',
      ],
    ],
  })
    .argument('<inputs...>', 'where the CRDs are')
    .requiredOption('-o, --output <directory>', 'the output directory')
    .option(
      '--use-built-in-types',
      'replace each copy of a built-in type with a call of k8s, even if that changes the schema',
    )
    .option('--check', 'write nothing; list missing and different files, and exit with 1 if there are any')
  return addInputOptions(subcommand).action(createLazyAction(() => import('./run.ts')))
}
