import { resolve } from 'node:path'
import type { NamingOptions } from '@crdkit/generator/internal/typescript'
import { InputError } from '@crdkit/schema/internal/read'
import { createCrdInputs, type InputFlags } from '@crdkit/validate/internal/input'
import { formatCount } from '@crdkit/validate/internal/text'
import type { ConfigFlags, Target } from '../config/config.ts'
import { renderTarget } from '../incremental/render-target.ts'
import type { GroupSummary, RenderPlan } from '../incremental/renderer.ts'
import type { FileChange, Output, OutputContent } from '../output/plan.ts'
import { getChangedFilePath, writeOutput } from '../output/write.ts'
import { EXIT_CODE, type ExitCode } from '../terminal/exit-code.ts'
import { applyStyle, stdout } from '../terminal/printer.ts'

/** The flags of every command that turns CRDs into files. */
export interface OutputFlags extends InputFlags, ConfigFlags {
  readonly output?: string
  readonly check?: boolean
  /** False for `--no-cache`. */
  readonly cache?: boolean
}

/** The key of `outputs`, in the config file, that each command writes to. */
const OUTPUT_KEYS = { generate: 'code', docs: 'docs', schema: 'schema', crd: 'crd' } as const

type WritingCommand = keyof typeof OUTPUT_KEYS

interface OutputJob {
  readonly target: Target
  readonly directory: string
}

/**
 * Runs a file-generating command: selects the targets, renders each as `planTarget` says and writes the result.
 * Writes nothing until every target has rendered.
 */
export function writeTargets<Summary extends GroupSummary>(
  command: WritingCommand,
  inputs: readonly string[],
  flags: OutputFlags,
  planTarget: (target: Target, directory: string) => RenderPlan<Summary>,
): Promise<ExitCode> {
  return writeTargetFiles(command, inputs, flags, (target, directory) => {
    const job = { command, source: target.source, directory, usesCache: flags.cache !== false }
    return renderTarget(job, planTarget(target, directory))
  })
}

/** Like `writeTargets`, for a command whose `createFiles` loads the inputs of a target itself. */
export async function writeTargetFiles(
  command: WritingCommand,
  inputs: readonly string[],
  flags: OutputFlags,
  createFiles: (target: Target, directory: string) => Promise<OutputContent>,
): Promise<ExitCode> {
  const jobs =
    inputs.length > 0 ? [await createJobFromFlags(command, inputs, flags)] : await createJobsFromConfig(command, flags)
  assertValidOutputDirectories(command, jobs)
  const outputs: Output[] = []
  for (const { target, directory } of jobs)
    outputs.push({ command, directory, ...(await createFiles(target, directory)) })
  return writeAndReport(command, outputs, flags)
}

/** Writes `outputs`, or compares them with the disk if `flags.check` is set, and prints the result. */
export async function writeAndReport(
  command: string,
  outputs: readonly Output[],
  flags: OutputFlags,
): Promise<ExitCode> {
  const changes = await writeOutput(outputs, flags)
  if (flags.check && changes.length > 0) {
    printOutOfDate(command, changes)
    return EXIT_CODE.findings
  }
  for (const output of outputs) printSummary(output, changes)
  return EXIT_CODE.success
}

/** Returns the target's `names` setting as the options that the code and docs generators share. */
export function getNamingOptions({ names, locate }: Target): NamingOptions {
  return { names, locateName: (key) => locate(['names', key], 'key') }
}

/** If a target of the config file writes to the same directory, `inputs` replace only that target's inputs. */
async function createJobFromFlags(
  command: WritingCommand,
  inputs: readonly string[],
  flags: OutputFlags,
): Promise<OutputJob> {
  if (flags.config !== undefined || flags.target) {
    throw new InputError({ message: 'pass inputs or a config file (--config, --target), not both' })
  }
  if (flags.output === undefined) {
    throw new InputError({ message: 'no output directory', hint: `Add one: crdkit ${command} INPUT… -o DIRECTORY` })
  }
  const { loadTargets } = await import('../config/config.ts')
  const outputDirectory = resolve(flags.output)
  const configuredTarget = loadTargets(flags)?.find(({ outputs }) => {
    const directory = outputs[OUTPUT_KEYS[command]]
    return directory !== undefined && resolve(directory) === outputDirectory
  })
  const source = createCrdInputs(inputs, flags)
  const target: Target = configuredTarget
    ? { ...configuredTarget, source: { ...configuredTarget.source, inputs: source.inputs } }
    : { source, outputs: {}, names: {}, locate: () => undefined }
  return { target, directory: flags.output }
}

async function createJobsFromConfig(command: WritingCommand, flags: OutputFlags): Promise<OutputJob[]> {
  const { loadTargets } = await import('../config/config.ts')
  const targets = loadTargets(flags)
  if (!targets) {
    const hint = `Run crdkit ${command} INPUT… -o DIRECTORY, or write a crdkit.config.yaml.`
    throw new InputError({ message: 'no input, and no config file', hint })
  }
  const key = OUTPUT_KEYS[command]
  const jobs: OutputJob[] = []
  for (const target of targets) {
    const directory = flags.output ?? target.outputs[key]
    if (directory !== undefined) jobs.push({ target, directory })
  }
  if (jobs.length === 0) {
    const location = targets[0]?.locate(['outputs'], 'key')
    throw new InputError({ message: `no target has outputs.${key}, where crdkit ${command} would write`, location })
  }
  return jobs
}

/** Throws if an output directory is the empty string, or if two jobs share one and would remove each other's files. */
function assertValidOutputDirectories(command: WritingCommand, jobs: readonly OutputJob[]): void {
  const targetsByDirectory = new Map<string, Target>()
  for (const { target, directory } of jobs) {
    const location = target.locate(['outputs', OUTPUT_KEYS[command]])
    if (directory === '') throw new InputError({ message: 'the output directory is an empty string', location })
    const otherTarget = targetsByDirectory.get(resolve(directory))
    if (otherTarget) {
      const message = `the targets "${otherTarget.name}" and "${target.name}" both write to ${directory}`
      throw new InputError({
        message,
        location,
        hint: 'Use a separate output directory for each target, or merge their inputs.',
      })
    }
    targetsByDirectory.set(resolve(directory), target)
  }
}

function printOutOfDate(command: string, changes: readonly FileChange[]): void {
  for (const change of changes) {
    const [label, note] = change.state === 'blocked' ? ['stale', ` (${change.reason})`] : [change.state, '']
    stdout.printLine(applyStyle('red', `${label}:`.padEnd(11)), getChangedFilePath(change), note)
  }
  stdout.printLine(`${formatCount(changes.length, 'file')} out of date. Run crdkit ${command} without --check.`)
}

function printSummary({ directory, files, keptFiles = [] }: Output, changes: readonly FileChange[]): void {
  const fileCount = files.length + keptFiles.length
  const outputChanges = changes.filter((change) => change.directory === directory)
  const removedCount = outputChanges.filter(({ state }) => state === 'left over').length
  const writtenCount = outputChanges.length - removedCount
  const summary =
    outputChanges.length === 0
      ? `${formatCount(fileCount, 'file')} up to date`
      : `${formatCount(writtenCount, 'file')} written, ${fileCount - writtenCount} unchanged, ${removedCount} removed`
  stdout.printLine(applyStyle('bold', directory), `: ${summary}`)
}
