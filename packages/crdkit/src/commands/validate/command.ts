import { type Command, Option } from 'commander'
import {
  addConfigOptions,
  addInputOptions,
  addVersionOption,
  createCommand,
  createLazyAction,
  parseListFlag,
  parseRepeatedFlag,
} from '../declare.ts'
import { APPLY_MODES, FORMATS, parseFeatureGatesFlag, RENDER_MODES } from './flags.ts'

export function createValidateCommand(): Command {
  const subcommand = createCommand('validate', {
    summary: 'check manifests as kube-apiserver would, with no cluster',
    description:
      'Checks manifests as kube-apiserver would: schema, defaults, list keys, CEL rules and metadata. ' +
      'Kustomizations, charts, and Flux and Argo CD objects are rendered first. CRDs among the manifests are checked too, and used. Built-in kinds need no CRD.',
    examples: [
      ["Check a repository, with its vendors' CRDs from the catalog", 'crdkit validate .'],
      ['Check a directory of manifests', 'crdkit validate deploy/ --crds crds/'],
      ['Check the output of another tool', 'helmfile template | crdkit validate -'],
      ['Fail a change to an immutable field', 'crdkit validate . --old git:origin/main:.'],
      ['Check a GitOps repository, with its remote charts', 'crdkit validate . --render all'],
      ['Find conflicts with a cluster', 'crdkit validate deploy/ --crds cluster: --old cluster: --apply server'],
      ["Apply a cluster's admission policies", 'crdkit validate deploy/ --policies cluster: -n shop'],
      ['See the defaults filled in', 'crdkit validate widget.yaml --crds cluster: --print'],
    ],
  })
    .argument('[manifests...]', "the inputs to check (default: the config file's validate.manifests)")
    .option(
      '--crds <input>',
      "where the CRDs are; repeatable (default: the config file's inputs, then the catalog)",
      parseRepeatedFlag,
    )
    .option('--old <input>', 'the old objects, to check the manifests as updates; repeatable', parseRepeatedFlag)
    .option(
      '--policies <input>',
      "the cluster's admission policies, Namespaces and LimitRanges; repeatable",
      parseRepeatedFlag,
    )
    .option('-n, --namespace <name>', 'the namespace of objects that set none, for --old, --apply and admission')
    .option('--strict', 'also fail on errors that the server accepts, such as a duplicate key or a dropped field')
    .option('--fail-on-warnings', 'also fail on every warning, including those about the inputs')
    .addOption(
      new Option(
        '--render <mode>',
        'build kustomizations and charts; all also pulls remote charts (default: local)',
      ).choices(RENDER_MODES),
    )
    .option('--baseline <file>', 'suppress the findings that this file accepts')
    .option('--update-baseline', 'add the failing findings to the baseline, and remove stale entries')
    .option('--unrendered', "treat Flux's variables, SOPS's ciphertext and Vault's placeholders as unknown values")
    .option('--exclude <glob>', 'do not read these files or directories; repeatable', parseRepeatedFlag)
    .option('--skip <group[/kind]>', 'do not check these kinds, such as core/Secret; repeatable', parseListFlag)
    .option('--allow-empty', 'pass if there is nothing to check, and skip named files that are not manifests')
    .addOption(new Option('--apply <side>', 'merge as kubectl apply does, instead of replacing').choices(APPLY_MODES))
    .option('--field-manager <name>', "the field manager of --apply (default: kubectl's own name)")
    .option('--force-conflicts', 'let a server-side apply take ownership of the fields of other managers')
    .option('--allow-missing-crds', 'check only the metadata of a custom kind that has no CRD, instead of failing')
    .option(
      '--feature-gates <gates>',
      "override the version's feature gates, as in HPAScaleToZero=true",
      parseFeatureGatesFlag,
    )
    .addOption(
      new Option('--no-cache', 'do not read or write the cache of builds and processed --crds').env('CRDKIT_NO_CACHE'),
    )
    .addOption(new Option('--format <format>', 'the output format (default: text)').choices(FORMATS))
    .option('--print', 'print valid objects, except Secrets, as they would be stored; findings go to standard error')
  return addInputOptions(addConfigOptions(addVersionOption(subcommand))).action(
    createLazyAction(() => import('./run.ts')),
  )
}
