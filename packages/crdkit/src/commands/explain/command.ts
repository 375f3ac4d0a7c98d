import { type Command, Option } from 'commander'
import {
  addConfigOptions,
  addOfflineOption,
  addVersionOption,
  createCommand,
  createLazyAction,
  parseRepeatedFlag,
} from '../declare.ts'

export function createExplainCommand(): Command {
  const subcommand = createCommand('explain', {
    summary: 'describe a kind or one of its fields, with no cluster',
    description:
      "Prints the type, description, default, bounds and rules of a kind or a field. The kind is built in, or its CRD is in --crds, the config file's inputs, the current repository or the catalog.",
    examples: [
      ["Describe a field of a vendor's kind", 'crdkit explain Certificate.spec.privateKey'],
      ['List every field below one', 'crdkit explain deploy.spec.strategy --recursive'],
      ['Choose among kinds of one name', 'crdkit explain cluster.spec --api-version postgresql.cnpg.io/v1'],
    ],
  })
    .argument('<kind[.field...]>', 'a kind, or its plural or short name, and the path of a field')
    .option('--api-version <group/version>', 'the group and version of the kind (default: its preferred version)')
    .option('-R, --recursive', 'list the names and types of the fields at every depth')
    .option(
      '--crds <input>',
      'where the CRDs are; repeatable (default: the config file, the repository, then the catalog)',
      parseRepeatedFlag,
    )
    .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'))
    .option('--kubeconfig <file>', 'the kubeconfig for a cluster: input')
  return addOfflineOption(addConfigOptions(addVersionOption(subcommand))).action(
    createLazyAction(() => import('./run.ts')),
  )
}
