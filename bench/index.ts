// Runs crdkit and its peers alternately on the same input, and prints a table. Arguments select benchmarks by name.
import { cpus } from 'node:os'
import { benchmarkAdmission } from './admission.ts'
import { benchmarkAdmit } from './admit.ts'
import { benchmarkCatalog } from './catalog.ts'
import { benchmarkStartup } from './cli.ts'
import { benchmarkClient } from './client.ts'
import { benchmarkCompile } from './compile.ts'
import { benchmarkDiff } from './diff.ts'
import { benchmarkBuiltInStartup, benchmarkFootprint } from './footprint.ts'
import { benchmarkGenerate } from './generate.ts'
import { benchmarkKubeconform } from './kubeconform.ts'
import { benchmarkKubectlValidate } from './kubectl-validate.ts'
import { benchmarkLanguageServer } from './lsp.ts'
import type { Row } from './measure.ts'
import { benchmarkMemoryServer } from './memory.ts'
import { benchmarkOperator } from './operator.ts'
import { benchmarkOutputCommands } from './output-commands.ts'
import { benchmarkOutputGrowth } from './output-growth.ts'
import { benchmarkRender } from './render.ts'
import { benchmarkRenderGrowth } from './render-growth.ts'
import { benchmarkRuntimeGrowth } from './runtime-growth.ts'
import { benchmarkServerGrowth } from './server-growth.ts'
import { benchmarkValidate } from './validate.ts'
import { benchmarkValidateGrowth } from './validate-growth.ts'
import { benchmarkValidateMemory } from './validate-memory.ts'

const benchmarks: Record<string, () => Row[] | Promise<Row[]>> = {
  generate: benchmarkGenerate,
  output: benchmarkOutputCommands,
  'output-growth': benchmarkOutputGrowth,
  diff: benchmarkDiff,
  admit: benchmarkAdmit,
  'runtime-growth': benchmarkRuntimeGrowth,
  footprint: benchmarkFootprint,
  'built-in': benchmarkBuiltInStartup,
  compile: benchmarkCompile,
  start: benchmarkStartup,
  validate: benchmarkValidate,
  'validate-growth': benchmarkValidateGrowth,
  'validate-memory': benchmarkValidateMemory,
  catalog: benchmarkCatalog,
  admission: benchmarkAdmission,
  kubeconform: benchmarkKubeconform,
  'kubectl-validate': benchmarkKubectlValidate,
  render: benchmarkRender,
  'render-growth': benchmarkRenderGrowth,
  lsp: benchmarkLanguageServer,
  client: benchmarkClient,
  operator: benchmarkOperator,
  memory: benchmarkMemoryServer,
  'server-growth': benchmarkServerGrowth,
}

const selectedNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)
console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}\n`)
console.log('| Work | crdkit | Peer | Ratio |\n|---|---|---|---|')
for (const name of selectedNames) {
  const benchmark = benchmarks[name]
  if (!benchmark) throw new Error(`No benchmark is called ${name}. There are: ${Object.keys(benchmarks).join(', ')}`)
  for (const { workload, crdkit, peer, ratio } of await benchmark())
    console.log(`| ${workload} | ${crdkit} | ${peer} | ${ratio} |`)
}
