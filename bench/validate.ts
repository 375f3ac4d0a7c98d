// `crdkit validate` on Gateway API's examples, which have defaults and many rules, repeated under new names.
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { startServer } from '@crdkit/testing'
import { CLI, SCRATCH_DIRECTORY, samples, writeYaml } from './corpus.ts'
import { createObjects } from './manifests.ts'
import { formatInteger, formatRatio, formatSeconds, measureInterleaved, type Row, runProgram } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)
/** The server takes about 10 ms for each object. */
const SMALL_COUNT = 1000
const LARGE_COUNT = 10_000

export async function benchmarkValidate(): Promise<Row[]> {
  const routeSamples = samples.filter(
    ({ crd, object }) => crd.spec.group === 'gateway.networking.k8s.io' && object.kind.endsWith('Route'),
  )
  const crds = [...new Set(routeSamples.map(({ crd }) => crd))]
  const crdFile = writeYaml('routes-crds.yaml', crds)
  const writeRoutes = (count: number, name = 'route'): string => {
    const routes = createObjects(count, (index) => ({
      ...routeSamples[index % routeSamples.length]?.object,
      metadata: { name: `${name}-${index}` },
    }))
    return writeYaml(`${name}-${count}.yaml`, routes)
  }
  const createValidateTask = (file: string, exitCode: number) => () =>
    runProgram(process.execPath, [CLI, 'validate', file, '--crds', crdFile], SCRATCH_DIRECTORY, exitCode)
  const smallFile = writeRoutes(SMALL_COUNT)
  const { small, large, invalid } = measureInterleaved(ROUNDS, {
    small: createValidateTask(smallFile, 0),
    large: createValidateTask(writeRoutes(LARGE_COUNT), 0),
    invalid: createValidateTask(writeRoutes(LARGE_COUNT, 'Bad_Name'), 1),
  })
  const { tenfold } = measureInterleaved(1, { tenfold: createValidateTask(writeRoutes(LARGE_COUNT * 10), 0) })

  await using server = await startServer({ crds })
  const kubectl = join(process.env.KUBEBUILDER_ASSETS ?? '', 'kubectl')
  const args = [
    '--kubeconfig',
    server.kubeconfig,
    '--cache-dir',
    'kubectl',
    'create',
    '--dry-run=server',
    '-f',
    smallFile,
  ]
  // The server delays every create during a CRD's first five seconds.
  await setTimeout(6000)
  const { peer } = measureInterleaved(1, { peer: () => runProgram(kubectl, args, SCRATCH_DIRECTORY) })

  const createGrowthRow = (workload: string, ms: number, baseMs: number, baseCount: number): Row => ({
    workload,
    crdkit: formatSeconds(ms),
    peer: `${formatInteger(baseCount)} valid ones ${formatSeconds(baseMs)}`,
    ratio: `${formatRatio(ms / baseMs)} the time`,
  })
  return [
    {
      workload: `\`validate\` on ${formatInteger(SMALL_COUNT)} routes`,
      crdkit: formatSeconds(small),
      peer: `kubectl create --dry-run=server ${formatSeconds(peer)}`,
      ratio: `${formatRatio(peer / small)} the speed`,
    },
    createGrowthRow(`${formatInteger(LARGE_COUNT)} routes`, large, small, SMALL_COUNT),
    createGrowthRow(`${formatInteger(LARGE_COUNT * 10)} routes`, tenfold, large, LARGE_COUNT),
    createGrowthRow(`${formatInteger(LARGE_COUNT)} invalid routes`, invalid, large, LARGE_COUNT),
  ]
}
