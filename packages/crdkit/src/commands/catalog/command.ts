import { type Command, Option } from 'commander'
import { addOfflineOption, createCommand, createLazyAction, parseRepeatedFlag } from '../declare.ts'
import { RENDER_MODES } from '../validate/flags.ts'

const CONFIG_OPTION = ['--config <file>', 'the config file (default: the nearest crdkit.config.yaml or .json)'] as const

export function createCatalogCommand(): Command {
  const list = createCommand('list', {
    summary: "list the catalog's projects",
    description: "Lists the catalog's projects, with the newest known release and the API groups of each.",
    examples: [['Find the project of a group', 'crdkit catalog list | grep argoproj.io']],
  })
    .addOption(new Option('--format <format>', 'the output format').choices(['text', 'json']).default('text'))
    .option(...CONFIG_OPTION)
    .action(createLazyAction(() => import('./list.ts')))
  const sync = createCommand('sync', {
    summary: 'fetch the releases that this repository uses, and write crdkit-lock.yaml',
    description:
      "Fetches the releases that crdkit validate and the config file's targets use, and records their versions, commits and hashes in crdkit-lock.yaml.",
    examples: [
      ['Lock the releases, and fill the cache for --offline', 'crdkit catalog sync'],
      ['Move to the newest releases that the repository allows', 'crdkit catalog sync --update'],
    ],
  })
    .argument('[manifests...]', "the inputs of validate (default: the config file's validate.manifests, or else .)")
    .option('--update', 'ignore the existing lockfile: resolve ranges again, and accept moved tags')
    .addOption(new Option('--render <mode>', 'as for validate (default: local)').choices(RENDER_MODES))
    .option('--exclude <glob>', 'do not read these files or directories; repeatable', parseRepeatedFlag)
    .option(...CONFIG_OPTION)
    .action(createLazyAction(() => import('./sync.ts')))
  return createCommand('catalog', {
    summary: "list vendors' projects, and lock their releases",
    description: "The catalog says where vendors' CRDs are. Any command takes the input catalog:NAME@VERSION.",
    examples: [
      ['Write types for a release', 'crdkit generate catalog:cert-manager@1.21.1 -o src/generated'],
      ['See what an upgrade breaks', 'crdkit diff catalog:keda@2.16.0 catalog:keda@2.17.0'],
    ],
  })
    .addCommand(list)
    .addCommand(addOfflineOption(sync))
}
