// `crdkit validate` at two sizes, for each way in which an input can be large.
import { mkdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CLI, SCRATCH_DIRECTORY, writeScratchFile, writeYaml } from './corpus.ts'
import { measureGrowth, measureMilliseconds } from './growth.ts'
import { createConfigMap, createList, createObjects } from './manifests.ts'
import { type Row, runProgram } from './measure.ts'

const SIZE = 400

interface Job {
  /** Writes the input of `size` to `directory`, and returns the flags. */
  prepare(size: number, directory: string): string[]
  /** Default: 0. */
  readonly exitCode?: number
}

function writeManifests(directory: string, file: string, objects: object[]): string {
  mkdirSync(dirname(join(SCRATCH_DIRECTORY, directory, file)), { recursive: true })
  return writeYaml(join(directory, file), objects)
}

function runValidate(args: string[], exitCode = 0): void {
  runProgram(process.execPath, [CLI, 'validate', ...args], SCRATCH_DIRECTORY, exitCode)
}

const createInvalidObject = (index: number): object => createConfigMap(index, `Bad_Name-${index}`)

function createNamespace(name: string): object {
  const labels = { 'pod-security.kubernetes.io/enforce': 'baseline' }
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } }
}

function createPod(namespace: string): object {
  const spec = { containers: [{ name: 'web', image: 'nginx' }] }
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web', namespace }, spec }
}

function createService(namespace: string): object {
  const spec = { type: 'NodePort', ports: [{ port: 80, nodePort: 30_080 }] }
  return { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web', namespace }, spec }
}

/** Returns a job for one file of objects. `createFlags` takes the name of that file. */
function createFileJob(
  createObject: (index: number) => object,
  createFlags = (_file: string): string[] => [],
  exitCode = 0,
): Job {
  return {
    prepare: (size, directory) => createFlags(writeManifests(directory, 'all.yaml', createObjects(size, createObject))),
    exitCode,
  }
}

function createTreeJob(getFile: (index: number) => string, listObjects: (index: number) => object[]): Job {
  return {
    prepare(size, directory) {
      for (let index = 0; index < size; index++) writeManifests(directory, getFile(index), listObjects(index))
      return []
    },
  }
}

const JOBS: Record<string, Job> = {
  files: createTreeJob(
    (index) => `app-${index % 50}/${index}.yaml`,
    (index) => [createConfigMap(index)],
  ),
  'namespaces with Pod Security': createFileJob((index) =>
    (index % 2 ? createPod : createNamespace)(`team-${index >> 1}`),
  ),
  'overlays, each with a Namespace and the same node port': createTreeJob(
    (index) => `overlays/cluster-${index}/all.yaml`,
    (index) => [createNamespace(`team-${index}`), createService(`team-${index}`)],
  ),
  'copies of one object': createFileJob(() => createConfigMap(0)),
  'findings in a JSON List on one line': {
    prepare(size, directory) {
      writeScratchFile(
        join(directory, 'list.json'),
        JSON.stringify(createList(createObjects(size, createInvalidObject))),
      )
      return []
    },
    exitCode: 1,
  },
  ...Object.fromEntries(
    ['text', 'json', 'github', 'sarif'].map((format) => [
      `findings with \`--format ${format}\``,
      createFileJob(createInvalidObject, () => ['--format', format], 1),
    ]),
  ),
  'findings with `--baseline`': createFileJob(createInvalidObject, (file) => {
    const flags = ['--baseline', `${dirname(file)}-baseline.yaml`]
    runValidate([file, ...flags, '--update-baseline'])
    return flags
  }),
  'objects with `--old`': createFileJob(createConfigMap, (file) => ['--old', file]),
  'objects with `--old` and `--apply server`': createFileJob(createConfigMap, (file) => [
    '--old',
    file,
    '--apply',
    'server',
  ]),
  'objects with `--print`': createFileJob(createConfigMap, () => ['--print']),
}

export async function benchmarkValidateGrowth(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [name, { prepare, exitCode }] of Object.entries(JOBS)) {
    const argsBySize = new Map<number, string[]>()
    const prepareArgs = (size: number): string[] => {
      const directory = `growth-${size}`
      rmSync(join(SCRATCH_DIRECTORY, directory), { recursive: true, force: true })
      mkdirSync(join(SCRATCH_DIRECTORY, directory))
      return [directory, ...prepare(size, directory)]
    }
    const measure = (size: number): Promise<number> => {
      const args = argsBySize.getOrInsertComputed(size, prepareArgs)
      return measureMilliseconds(() => runValidate(args, exitCode))
    }
    rows.push(await measureGrowth(`\`validate\`, ${name}`, SIZE, measure))
  }
  return rows
}
