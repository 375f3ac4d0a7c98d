// Measures the fixed cost of a run: whole processes of the CLI on the smallest inputs, beside an empty Node.
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import {
  ALL_CRDS_FILE,
  CLI,
  crds,
  getSample,
  runWithEmptyCache,
  SCRATCH_DIRECTORY,
  writeScratchFile,
  writeYaml,
} from './corpus.ts'
import { measureMilliseconds } from './growth.ts'
import { runKubectlValidate, startEmptyCluster } from './kubectl-validate.ts'
import { createConfigMap, createDeployment } from './manifests.ts'
import {
  formatMilliseconds,
  formatRatio,
  getMedian,
  measureInterleaved,
  type Row,
  runNode,
  runProgram,
} from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 11)
const COLD_ROUNDS = Math.min(ROUNDS, 3)

const SERVICE = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec: { ports: [{ port: 80 }] } }

/** Of a kind that crossplane-contrib/provider-upjet-aws defines. */
const BUCKET = {
  apiVersion: 's3.aws.upbound.io/v1beta2',
  kind: 'Bucket',
  metadata: { name: 'logs' },
  spec: { forProvider: { region: 'eu-west-1' } },
}

type Tasks = Record<string, () => unknown>

function createTask(args: string[], directory = '.', expectedStatus = 0): () => string {
  return () => runProgram(process.execPath, [CLI, ...args], join(SCRATCH_DIRECTORY, directory), expectedStatus)
}

/** Returns a row for each of `tasks`. A first round, which fills the caches, is discarded. */
function compareToEmptyNode(rounds: number, tasks: Tasks): Row[] {
  const emptyFile = writeScratchFile('empty.mjs', '')
  measureInterleaved(1, tasks)
  const { empty, ...durations } = measureInterleaved(rounds, {
    ...tasks,
    empty: () => runNode([emptyFile], SCRATCH_DIRECTORY),
  })
  return Object.entries<number>(durations).map(([workload, ms]) => ({
    workload,
    crdkit: formatMilliseconds(ms),
    peer: `an empty Node ${formatMilliseconds(empty)}`,
    ratio: `${formatRatio(ms / empty)} the time`,
  }))
}

/** Creates a git repository with `files`, so that the project's own config file does not apply. */
function createRepository(name: string, files: Record<string, unknown>): string {
  mkdirSync(join(SCRATCH_DIRECTORY, name))
  runProgram('git', ['init'], join(SCRATCH_DIRECTORY, name))
  for (const [path, document] of Object.entries(files)) writeYaml(join(name, path), [document])
  return name
}

async function compareToKubectlValidate(program: string, file: string, task: () => unknown): Promise<Row> {
  await using cluster = await startEmptyCluster()
  const [ownDurations, peerDurations]: [number[], number[]] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    ownDurations.push(await measureMilliseconds(task))
    peerDurations.push(await measureMilliseconds(() => runKubectlValidate(resolve(program), file, cluster.url)))
  }
  const [own, peer] = [getMedian(ownDurations), getMedian(peerDurations)]
  return {
    workload: '`validate`, one Deployment',
    crdkit: formatMilliseconds(own),
    peer: `kubectl-validate ${formatMilliseconds(peer)}`,
    ratio: `${formatRatio(peer / own)} the speed`,
  }
}

export async function benchmarkStartup(): Promise<Row[]> {
  const { CRDKIT_KUBECTL_VALIDATE: kubectlValidate, CRDKIT_MANY_CRDS: manyCrds } = process.env
  const { crd, object } = getSample('Backup', 'v1alpha1')
  const deployment = createDeployment(0)
  const directory = createRepository('start', {
    'deployment.yaml': deployment,
    'invalid.yaml': { ...deployment, metadata: { name: 'Bad_Name' } },
    'service.yaml': SERVICE,
    'config-map.yaml': createConfigMap(0),
    'route.yaml': getSample('HTTPRoute', 'v1').object,
    'backup.yaml': object,
    'backup-crd.yaml': crd,
    'bucket.yaml': BUCKET,
  })
  const configured = createRepository('start-config', {
    'deployment.yaml': deployment,
    'crdkit.config.yaml': { validate: { manifests: ['deployment.yaml'], strict: true } },
  })
  const validateAgainst = (file: string, crdInput: string): (() => string) =>
    createTask(['validate', file, '--crds', resolve(SCRATCH_DIRECTORY, crdInput)], directory)
  const validateDeployment = createTask(['validate', 'deployment.yaml'], directory)
  const crdTasks: Tasks = {
    [`\`validate\`, one HTTPRoute against ${crds.length} CRDs`]: validateAgainst('route.yaml', ALL_CRDS_FILE),
    ...(manyCrds && {
      "`validate`, one object against provider-upjet-aws's CRDs": validateAgainst('bucket.yaml', resolve(manyCrds)),
    }),
  }
  const coldTasks = Object.entries(crdTasks).map(([name, task]) => [
    `${name}, cold cache`,
    () => runWithEmptyCache(task),
  ])
  const rows = [
    ...compareToEmptyNode(ROUNDS, {
      '`crdkit --help`': createTask(['--help']),
      '`validate`, one Deployment in a git repository': validateDeployment,
      'The same with a config file': createTask(['validate'], configured),
      'The same, invalid': createTask(['validate', 'invalid.yaml'], directory, 1),
      '`validate`, one Service': createTask(['validate', 'service.yaml'], directory),
      '`validate`, one ConfigMap': createTask(['validate', 'config-map.yaml'], directory),
      '`validate`, one object against its CRD': validateAgainst('backup.yaml', join(directory, 'backup-crd.yaml')),
      ...crdTasks,
      '`generate`, one small CRD, unchanged': createTask(['generate', 'backup-crd.yaml', '-o', 'out'], directory),
      '`diff`, one small CRD, unchanged': createTask(['diff', 'backup-crd.yaml', 'backup-crd.yaml'], directory),
    }),
    ...compareToEmptyNode(COLD_ROUNDS, {
      ...Object.fromEntries(coldTasks),
      '`validate`, one Deployment, without cached bytecode': () =>
        runProgram(
          'env',
          ['NODE_DISABLE_COMPILE_CACHE=1', process.execPath, CLI, 'validate', 'deployment.yaml'],
          join(SCRATCH_DIRECTORY, directory),
        ),
    }),
  ]
  if (!kubectlValidate) return rows
  return [
    ...rows,
    await compareToKubectlValidate(kubectlValidate, join(directory, 'deployment.yaml'), validateDeployment),
  ]
}
