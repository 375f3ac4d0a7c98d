import type { Command } from 'commander'
import { createLazyAction, createOutputCommand } from '../declare.ts'

export function createSchemaCommand(): Command {
  return createOutputCommand('schema', {
    summary: 'write plain JSON Schema for editors, kubeconform and ajv',
    description: 'Writes a JSON Schema for each kind and served version, as DIRECTORY/<group>/<kind>_<version>.json.',
    examples: [
      ['Write the schemas of every CRD in a directory', 'crdkit schema crds/ -o json-schemas'],
      ["Write those of a cluster's CRDs", 'crdkit schema cluster: -o json-schemas'],
      ["Check that the config file's schemas are up to date", 'crdkit schema --check'],
    ],
  }).action(createLazyAction(() => import('./run.ts')))
}
