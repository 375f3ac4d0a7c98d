import type { Command } from 'commander'
import { createCommand, createLazyAction } from '../declare.ts'

export function createInitCommand(): Command {
  return createCommand('init', {
    summary: 'create an operator project',
    description:
      'Writes a CRD in TypeScript, its generated code, a controller, a test, manifests, a Dockerfile and CI. It writes nothing if one of these files exists.',
    examples: [
      ['Start with the kind Site', 'crdkit init sites'],
      ['Start with your own kind', 'crdkit init backups --group storage.example.com --kind Backup'],
    ],
  })
    .argument('<directory>', 'the directory of the project, which is created if necessary')
    .option('--name <name>', "the name of the operator and of its namespace (default: from the directory's name)")
    .option('--group <group>', 'the API group of the CRD', 'example.com')
    .option('--kind <kind>', 'the kind of the CRD', 'Site')
    .option('--plural <plural>', 'the plural of the kind (default: the regular English plural, in lower case)')
    .option('--no-vendor', "depend on crdkit's packages in the npm registry, instead of on tarballs in vendor/")
    .action(createLazyAction(() => import('./run.ts')))
}
