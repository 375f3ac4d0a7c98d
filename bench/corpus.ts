// The input of every benchmark, and the commands that generate each tool's output from it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readDocuments } from 'crdkit'
import { dump } from 'js-yaml'
import { runNode } from './measure.ts'

export interface CrdDocument {
  metadata: { name: string }
  spec: { group: string; names: { kind: string }; versions: { name: string; schema: { openAPIV3Schema: object } }[] }
}

/** An object that kube-apiserver accepted. */
export interface Sample {
  crd: CrdDocument
  version: string
  object: { kind: string; apiVersion: string; metadata: object }
  warnings: string[]
}

export const CLI = join(import.meta.dirname, '../packages/crdkit/dist/cli.js')
export const PEERS_DIRECTORY = join(import.meta.dirname, 'peers')
/** Inside `peers/`, so that code written here finds the peers' packages and ours. */
export const SCRATCH_DIRECTORY = join(PEERS_DIRECTORY, '.cache')

const vendorDataDirectory = process.env.CRDKIT_VENDOR_DATA
if (!vendorDataDirectory)
  throw new Error('Set CRDKIT_VENDOR_DATA to the vendor data directory; docs/development.md describes it.')
const listFamilyPaths = (directory: string): string[] =>
  readdirSync(resolve(vendorDataDirectory, directory))
    .filter((name) => !/^openshift|\.tsv$/.test(name))
    .map((name) => resolve(vendorDataDirectory, directory, name))

export const crds = listFamilyPaths('crds')
  .flatMap((directory) => readdirSync(directory).flatMap((file) => readDocuments(readFileSync(join(directory, file)))))
  .filter((document) => (document as { kind?: string }).kind === 'CustomResourceDefinition') as CrdDocument[]

export const samples: Sample[] = listFamilyPaths('conformance/real').flatMap((file) => {
  let suite = { crdName: '', version: '' }
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .flatMap((text) => {
      const line = JSON.parse(text)
      if ('suite' in line) suite = line
      if (line.op !== 'create' || !line.answer.accepted) return []
      const crd = crds.find(({ metadata }) => metadata.name === suite.crdName) as CrdDocument
      return [{ crd, version: suite.version, object: line.object, warnings: line.answer.warnings ?? [] }]
    })
})

export function getSample(kind: string, version: string): Sample {
  const sample = samples.find((sample) => sample.object.kind === kind && sample.version === version)
  if (!sample) throw new Error(`The vendor data has no accepted ${kind} ${version}`)
  return sample
}

rmSync(SCRATCH_DIRECTORY, { recursive: true, force: true })
mkdirSync(SCRATCH_DIRECTORY)
/** The cache directory of every command that a benchmark starts, instead of the user's. */
export const CACHE_DIRECTORY = join(SCRATCH_DIRECTORY, 'cache')
process.env.CRDKIT_CACHE_DIR = CACHE_DIRECTORY
// The catalog must not reach the network.
process.env.GIT_ALLOW_PROTOCOL = 'file'

/** Runs `task` with a new cache directory. Removing the old one would take longer than some runs. */
export function runWithEmptyCache<T>(task: () => T): T {
  process.env.CRDKIT_CACHE_DIR = join(CACHE_DIRECTORY, String(performance.now()))
  try {
    return task()
  } finally {
    process.env.CRDKIT_CACHE_DIR = CACHE_DIRECTORY
  }
}

export function writeScratchFile(name: string, text: string): string {
  writeFileSync(join(SCRATCH_DIRECTORY, name), text)
  return name
}

/** Writes `documents` with js-yaml, because some peers cannot parse the vendors' files or skip other kinds. */
export function writeYaml(name: string, documents: unknown[]): string {
  return writeScratchFile(name, documents.map((document) => dump(document, { noRefs: true })).join('---\n'))
}

export const ALL_CRDS_FILE = writeYaml('all.yaml', crds)

const getPeerBinaryPath = (name: string): string => join(PEERS_DIRECTORY, 'node_modules/.bin', name)

/** Each tool's command line for Node. */
export const generators = {
  crdkit: (input: string, outputDirectory: string) => [CLI, 'generate', input, '-o', outputDirectory],
  jsonSchemaToTypescript: (input: string, outputDirectory: string) => [
    join(PEERS_DIRECTORY, 'json-schema-to-typescript.mjs'),
    input,
    outputDirectory,
  ],
  cdk8s: (input: string, outputDirectory: string) => [
    getPeerBinaryPath('cdk8s'),
    'import',
    input,
    '-l',
    'typescript',
    '-o',
    outputDirectory,
    '--no-check-upgrade',
    '--no-save',
  ],
  fluentClient: (input: string, outputDirectory: string) => [
    getPeerBinaryPath('kubernetes-fluent-client'),
    'crd',
    input,
    outputDirectory,
  ],
  kubernetesModels: (input: string, outputDirectory: string) => [
    getPeerBinaryPath('crd-generate'),
    '--input',
    input,
    '--output',
    outputDirectory,
  ],
}

/** Runs `tool` on `input` with an empty output directory, and returns that directory. */
export function runGenerator(tool: keyof typeof generators, input: string): string {
  const outputDirectory = `${tool}-${input.replace('.yaml', '')}`
  rmSync(join(SCRATCH_DIRECTORY, outputDirectory), { recursive: true, force: true })
  runNode(generators[tool](input, outputDirectory), SCRATCH_DIRECTORY)
  return outputDirectory
}
