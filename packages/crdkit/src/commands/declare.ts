// Helpers for command declarations. `--help` loads this file, so it imports no slow module.
import { Command, InvalidArgumentError, Option } from 'commander'
import type { ExitCode } from '../terminal/exit-code.ts'
import { stderr, stdout } from '../terminal/printer.ts'

export interface CommandHelp {
  /** One line, for the list of commands. */
  readonly summary: string
  readonly description: string
  readonly examples: readonly (readonly [purpose: string, commandLine: string])[]
}

const INPUT_HELP = `
An input is one of:
  crd.yaml, crds/, 'charts/*/crds'     a file, a directory or a glob
  site.crd.ts                          a CRD in TypeScript, which is run
  chart/, chart-1.0.0.tgz              a Helm chart, without its templates
  -                                    standard input
  https://host/crd.yaml#sha256=HEX     a download; once pinned, it is cached
  catalog:cert-manager@1.21.1          a vendor's release; see crdkit catalog list
  git+https://host/repo#REF:PATH       a path in a git repository; a tag or commit is cached
  git:REF:PATH                         a path in the current repository, such as git:main:crds
  cluster:, cluster:CONTEXT            the CRDs of a live cluster`

const OPENAPI_HELP = `  cluster-openapi:[CONTEXT]            its built-in kinds and aggregated APIs; a file may hold such OpenAPI too`

/** Declares a command whose help ends with examples, and which throws on a usage error instead of exiting. */
export function createCommand(name: string, { summary, description, examples }: CommandHelp): Command {
  const exampleText = examples.map(([purpose, commandLine]) => `  # ${purpose}\n  ${commandLine}`).join('\n\n')
  return new Command(name)
    .summary(summary)
    .description(description)
    .addHelpText('after', `\nExamples:\n${exampleText}`)
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ writeOut: (text) => stdout.printText(text), writeErr: (text) => stderr.printText(text) })
    .exitOverride()
}

/** Declares the `InputFlags`. */
export function addInputOptions(subcommand: Command): Command {
  subcommand
    .option('--group <groups>', "only these API groups, such as example.com or '*.example.com'", parseListFlag)
    .option('--kind <kinds>', 'only these kinds', parseListFlag)
    .option('--version <versions>', 'only these versions, such as v1', parseListFlag)
    .option('--skip-unsupported-rules', 'warn of CEL rules that need a newer Kubernetes, and skip them')
    .option('--kubeconfig <file>', 'the kubeconfig for a cluster: input')
  return addOfflineOption(subcommand).addHelpText('after', INPUT_HELP)
}

/** Declares `--offline`, which sets the variable that the input context reads when the implementation is loaded. */
export function addOfflineOption(subcommand: Command): Command {
  return subcommand
    .option('--offline', 'download nothing, and use only the cache (env: CRDKIT_OFFLINE=1)')
    .on('option:offline', () => Object.assign(process.env, { CRDKIT_OFFLINE: '1' }))
}

/** Declares the `VersionFlags`. */
export function addVersionOption(subcommand: Command): Command {
  const description =
    'the Kubernetes version to emulate, 1.30 to 1.38 (default: that of a cluster: input, or else 1.36)'
  return subcommand.option('--kubernetes-version <version>', description)
}

/** Declares the `ConfigFlags`. */
export function addConfigOptions(subcommand: Command): Command {
  return subcommand
    .option('--config <file>', 'the config file (default: the nearest crdkit.config.yaml or .json)')
    .option('--target <names>', "only these of the config file's targets", parseListFlag)
}

/**
 * Declares a command that turns CRDs into files, with the `OutputFlags`. With `rendersKinds`, its implementation calls
 * `writeTargets`, which also reads OpenAPI and uses the cache.
 */
export function createOutputCommand(name: string, help: CommandHelp, { rendersKinds = true } = {}): Command {
  const subcommand = createCommand(name, help)
    .argument('[inputs...]', 'where the CRDs are (default: the targets of the config file)')
    .option('-o, --output <directory>', 'the output directory')
    .option('--check', 'write nothing; list stale, missing and left-over files, and exit with 1 if there are any')
  addInputOptions(addConfigOptions(subcommand))
  if (!rendersKinds) return subcommand
  return subcommand
    .addOption(
      new Option('--no-cache', 'generate every file, and do not read or write the cache').env('CRDKIT_NO_CACHE'),
    )
    .addHelpText('after', OPENAPI_HELP)
}

/** Returns an action that calls `load`, passes its arguments to the module's `run`, and sets the exit code. */
export function createLazyAction<Args extends unknown[]>(
  load: () => Promise<{ run(...args: Args): Promise<ExitCode> }>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const { run } = await load()
    process.exitCode = await run(...args)
  }
}

/** Parses a repeatable flag by appending `value` to `previousValues`. */
export function parseRepeatedFlag(value: string, previousValues: readonly string[] = []): string[] {
  return [...previousValues, value]
}

/** Parses a repeatable flag whose `value` is a comma-separated list. */
export function parseListFlag(value: string, previousValues: readonly string[] = []): string[] {
  const names = value.split(',').map((name) => name.trim())
  if (names.includes('')) throw new InvalidArgumentError('The comma-separated list has an empty item.')
  return [...previousValues, ...names]
}
