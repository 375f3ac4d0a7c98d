import { ALL_CRDS_FILE, crds, generators, runGenerator, SCRATCH_DIRECTORY } from './corpus.ts'
import {
  formatInteger,
  formatRatio,
  formatSeconds,
  measureInterleaved,
  measurePeakMemory,
  type Row,
} from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)

/** Measures each generator as a whole process, on all CRDs. */
export function benchmarkGenerate(): Row[] {
  const ms = measureInterleaved(ROUNDS, {
    crdkit: () => runGenerator('crdkit', ALL_CRDS_FILE),
    'json-schema-to-typescript': () => runGenerator('jsonSchemaToTypescript', ALL_CRDS_FILE),
    cdk8s: () => runGenerator('cdk8s', ALL_CRDS_FILE),
  })
  const { crdkit, ...peers } = ms
  const memory = measurePeakMemory(generators.crdkit(ALL_CRDS_FILE, 'memory'), SCRATCH_DIRECTORY)
  return Object.entries(peers).map(
    ([name, peer]): Row => ({
      workload: `\`generate\` on ${crds.length} CRDs`,
      crdkit: `${formatSeconds(crdkit)}, ${formatInteger(memory)} MB`,
      peer: `${name} ${formatSeconds(peer)}`,
      ratio: `${formatRatio(peer / crdkit)} the speed`,
    }),
  )
}
