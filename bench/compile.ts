import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ALL_CRDS_FILE, runGenerator, SCRATCH_DIRECTORY, writeScratchFile } from './corpus.ts'
import { formatInteger, formatRatio, formatSeconds, measureInterleaved, type Row, runNode } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)
const TSC = join(import.meta.dirname, '../node_modules/typescript/bin/tsc')

function countTypes(outputDirectory: string): number {
  const files = readdirSync(join(SCRATCH_DIRECTORY, outputDirectory), { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts'),
  )
  const text = files.map((file) => readFileSync(join(SCRATCH_DIRECTORY, outputDirectory, file), 'utf8')).join('\n')
  return text.match(/^(export )?(interface|type|class|enum) \w/gm)?.length ?? 0
}

function createCompileTask(outputDirectory: string, mayHaveErrors = false): () => void {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    target: 'es2022',
    types: [],
  }
  const project = writeScratchFile(
    `tsconfig.${outputDirectory}.json`,
    JSON.stringify({ compilerOptions, include: [outputDirectory] }),
  )
  return () => {
    try {
      runNode([TSC, '-p', project], SCRATCH_DIRECTORY)
    } catch (error) {
      // The compiler still does all its work after a type error, unlike after a syntax error.
      if (!mayHaveErrors || !/error TS2\d{3}:/.test(String(error))) throw error
    }
  }
}

/** Measures `tsc --strict` on each generator's output for all CRDs. */
export function benchmarkCompile(): Row[] {
  const crdkitOutput = runGenerator('crdkit', ALL_CRDS_FILE)
  const peers = {
    cdk8s: runGenerator('cdk8s', ALL_CRDS_FILE),
    'kubernetes-fluent-client': runGenerator('fluentClient', ALL_CRDS_FILE),
  }
  return Object.entries(peers).map(([name, peerOutput]): Row => {
    const { crdkit, peer } = measureInterleaved(ROUNDS, {
      crdkit: createCompileTask(crdkitOutput),
      peer: createCompileTask(peerOutput, true),
    })
    return {
      workload: '`tsc --strict` on the output',
      crdkit: `${formatSeconds(crdkit)}, ${formatInteger(countTypes(crdkitOutput))} types`,
      peer: `${name} ${formatSeconds(peer)}, ${formatInteger(countTypes(peerOutput))} types`,
      ratio: `${formatRatio(peer / crdkit)} the speed`,
    }
  })
}
