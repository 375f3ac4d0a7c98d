import { type Command, Option } from 'commander'
import { createLazyAction, createOutputCommand } from '../declare.ts'

export function createGenerateCommand(): Command {
  return createOutputCommand('generate', {
    summary: 'write TypeScript types, validation and clients',
    description: 'Writes types, defaulting, validation and a client for each served version of each CRD.',
    examples: [
      ['Write src/generated/<group>/<version>/', 'crdkit generate crds/ -o src/generated'],
      ['From a Helm chart', 'helm template ./chart --include-crds | crdkit generate - -o src/generated'],
      ['Write a package for npm publish', 'crdkit generate crds/ -o widgets --package @acme/widgets'],
      ["In CI: fail if the config file's targets are out of date", 'crdkit generate --check'],
    ],
  })
    .addOption(
      new Option(
        '--import-extension <extension>',
        'the file extension of relative imports; use ts to run the code directly in Node (default: js)',
      ).choices(['js', 'ts', 'none']),
    )
    .option('--package <name>', 'also write package.json, a README and compiled code in dist/')
    .option('--package-version <version>', "the package's version (default: 0.1.0)")
    .option('--package-license <license>', "the package's licence, such as MIT")
    .option('--package-description <text>', "the package's description")
    .option('--type-check', 'check the code with the TypeScript compiler before writing it, which is slow')
    .action(createLazyAction(() => import('./run.ts')))
}
