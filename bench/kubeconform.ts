// Compares `crdkit validate`, with a warm and a cold cache, to kubeconform on the output of `crdkit schema`.
import { mkdirSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import {
  ALL_CRDS_FILE,
  CACHE_DIRECTORY,
  CLI,
  SCRATCH_DIRECTORY,
  samples,
  writeScratchFile,
  writeYaml,
} from './corpus.ts'
import {
  formatInteger,
  formatMilliseconds,
  formatRatio,
  formatSeconds,
  measureInterleaved,
  type Row,
  runNode,
  runProgram,
} from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 5)
const OBJECT_COUNT = 10_000

export function benchmarkKubeconform(): Row[] {
  const { CRDKIT_KUBECONFORM: program } = process.env
  if (!program) {
    console.error('Skipped "kubeconform": set CRDKIT_KUBECONFORM; see docs/development.md.')
    return []
  }
  runNode([CLI, 'schema', ALL_CRDS_FILE, '-o', 'schemas'], SCRATCH_DIRECTORY)
  const createKubeconformArgs = (schemas: string, ...args: string[]): string[] => [
    ...['-strict', '-schema-location', `${schemas}/{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json`],
    ...args,
  ]

  function compareTools(work: string, input: string): Row[] {
    const runCrdkit = (): string => runNode([CLI, 'validate', input, '--crds', ALL_CRDS_FILE], SCRATCH_DIRECTORY)
    const { first, second, kubeconform, empty } = measureInterleaved(ROUNDS, {
      // Uses a new cache directory, because removing the old one would take longer than some runs.
      first: () => {
        process.env.CRDKIT_CACHE_DIR = join(CACHE_DIRECTORY, String(performance.now()))
        runCrdkit()
      },
      second: runCrdkit,
      kubeconform: () =>
        runProgram(resolve(program as string), createKubeconformArgs('schemas', input), SCRATCH_DIRECTORY),
      empty: () => runNode(['empty.mjs'], SCRATCH_DIRECTORY),
    })
    process.env.CRDKIT_CACHE_DIR = CACHE_DIRECTORY
    rmSync(CACHE_DIRECTORY, { recursive: true, force: true })
    const createRow = (runName: string, ms: number): Row => ({
      workload: `${work}, ${runName} run`,
      crdkit: formatSeconds(ms),
      peer: `kubeconform ${formatSeconds(kubeconform)}, an empty Node ${formatMilliseconds(empty)}`,
      ratio: `${formatRatio(kubeconform / ms)} the speed; ${formatRatio(ms / empty)} an empty Node's time`,
    })
    return [createRow('second', second), createRow('first', first)]
  }

  writeScratchFile('empty.mjs', '')
  // Some examples have unknown fields, which the server prunes with a warning and both tools reject.
  const objects = samples
    .filter(({ warnings }) => !warnings.some((text) => text.startsWith('unknown field')))
    .map(({ object }) => object)
  mkdirSync(join(SCRATCH_DIRECTORY, 'objects'))
  for (const [index, object] of objects.entries()) writeYaml(`objects/${index}.yaml`, [object])
  const many = Array.from({ length: OBJECT_COUNT }, (_, index) => {
    const object = objects[index % objects.length]
    return { ...object, metadata: { ...object?.metadata, namespace: `team-${index}` } }
  })
  return [
    ...compareTools(`${objects.length} files of one object each`, 'objects'),
    ...compareTools(`${formatInteger(OBJECT_COUNT)} objects in one file`, writeYaml('many.yaml', many)),
  ]
}
