import { type Command, Option } from 'commander'
import { addInputOptions, addVersionOption, createCommand, createLazyAction, parseRepeatedFlag } from '../declare.ts'

export function createDiffCommand(): Command {
  const subcommand = createCommand('diff', {
    summary: 'report what an upgrade of CRDs breaks',
    description:
      'Reports what replacing the old CRDs by the new ones breaks. A change that breaks stored objects or writers comes with an example object, and exits with 1. One that only affects readers is a warning.',
    examples: [
      ['Compare two releases', 'crdkit diff v1.2/crds/ v1.3/crds/'],
      ['Compare a directory with the main branch', 'crdkit diff git:main:crds crds'],
      ['Compare a cluster with what is about to be installed', 'crdkit diff cluster: crds/ --group example.com'],
      ['List the objects of a cluster that an upgrade affects', 'crdkit diff cluster: crds/ --objects cluster:'],
      ['Accept what has been reviewed', 'crdkit diff v1.2/crds/ crds/ --baseline accepted.yaml --update-baseline'],
      ['Write a comment for a pull request', 'crdkit diff old.yaml new.yaml --format markdown'],
    ],
  })
    .argument('<old>', 'the CRDs before the upgrade')
    .argument('<new>', 'the CRDs after it')
    .addOption(
      new Option('--format <format>', 'the output format').choices(['text', 'json', 'markdown']).default('text'),
    )
    .option('--fail-on-warnings', 'exit with 1 for warnings too')
    .option(
      '--objects <input>',
      'report which of these objects each breaking change affects; repeatable',
      parseRepeatedFlag,
    )
    .option('--baseline <file>', 'suppress the findings that this file accepts')
    .option('--update-baseline', 'add the failing findings to the baseline, and remove stale entries')
  return addInputOptions(addVersionOption(subcommand)).action(createLazyAction(() => import('./run.ts')))
}
