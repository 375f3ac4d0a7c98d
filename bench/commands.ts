// The inputs and runs that the benchmarks of the file-writing commands share.
import { cpSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ALL_CRDS_FILE, CLI, getSample, SCRATCH_DIRECTORY, writeYaml } from './corpus.ts'
import { runNode } from './measure.ts'

export interface CommandInput {
  readonly label: string
  /** Relative to the scratch directory. */
  readonly directory: string
  /** Absolute, in sorted order. */
  readonly files: readonly string[]
}

const SMALL_PROJECTS = ['keda']
const LARGE_PROJECTS = 'calico cilium cluster-api crossplane eck external-secrets flux kueue kyverno longhorn'.split(
  ' ',
)

/** Copies a small and a large set of CRDs to the scratch directory: the catalog's, or else the vendor data. */
export function createCommandInputs(): CommandInput[] {
  const { CRDKIT_CATALOG_CRDS: catalogDirectory } = process.env
  if (!catalogDirectory) console.error('Using the vendor data: CRDKIT_CATALOG_CRDS is unset; see docs/development.md.')
  const [sourceDirectory, pathLists] = catalogDirectory
    ? [catalogDirectory, [SMALL_PROJECTS, LARGE_PROJECTS]]
    : [SCRATCH_DIRECTORY, [[writeYaml('route-crd.yaml', [getSample('HTTPRoute', 'v1').crd])], [ALL_CRDS_FILE]]]
  return pathLists.map((paths, index) => {
    const directory = `command-input-${index}`
    const absoluteDirectory = join(SCRATCH_DIRECTORY, directory)
    rmSync(absoluteDirectory, { recursive: true, force: true })
    mkdirSync(absoluteDirectory)
    for (const path of paths) cpSync(join(sourceDirectory, path), join(absoluteDirectory, path), { recursive: true })
    const names = readdirSync(absoluteDirectory, { recursive: true, encoding: 'utf8' })
    const files = names.filter((name) => /\.ya?ml$/.test(name)).map((name) => join(absoluteDirectory, name))
    const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6
    return { label: `${megabytes.toFixed(1)} MB of CRDs`, directory, files: files.sort() }
  })
}

export function runCrdkit(...args: string[]): string {
  return runNode([CLI, ...args], SCRATCH_DIRECTORY)
}

let outputCount = 0

/** Runs `command` on `input` with a new output directory, for which the cache has nothing. Returns that directory. */
export function runFromScratch(command: string, input: string, ...flags: string[]): string {
  const outputDirectory = `command-output-${outputCount++}`
  runCrdkit(command, input, ...(command === 'cost' ? [] : ['-o', outputDirectory]), ...flags)
  return outputDirectory
}

/** Parses the files of `input` with js-yaml in a new process. */
export function runBareParse({ files }: CommandInput): void {
  const script = "for (const file of process.argv.slice(1)) require('js-yaml').loadAll(fs.readFileSync(file, 'utf8'))"
  runNode(['-e', script, ...files], SCRATCH_DIRECTORY)
}
