import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, SCRATCH_DIRECTORY, writeScratchFile } from './corpus.ts'
import { GENERATED_UPGRADES } from './diff-upgrades.ts'
import {
  formatInteger,
  formatRatio,
  formatSeconds,
  measureInterleaved,
  type Row,
  runNode,
  runProgram,
} from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 7)
const GROWTH_ROUNDS = Number(process.env.CRDKIT_RUNS ?? 1)
const GATEWAY_API = 'https://github.com/kubernetes-sigs/gateway-api'

/** A project of the catalog, with an old and a new release. */
const CATALOG_UPGRADES = [
  ['agentgateway', '1.8.0', '1.9.0'],
  ['cilium', '1.18.0', '1.20.6'],
  ['cluster-api', '1.13.0', '1.15.1'],
  ['envoy-gateway', '1.8.3', '1.10.1'],
  ['karpenter', '1.8.0', '1.16.0'],
  ['kueue', '0.16.0', '0.21.2'],
] as const

/** Measures `crdkit diff` as a whole process. The rows on real upgrades need git to find local mirrors. */
export function benchmarkDiff(): Row[] {
  const hasMirror = runProgram('git', ['ls-remote', '--get-url', GATEWAY_API]).startsWith('file:')
  if (!hasMirror) console.error(`Skipping the real upgrades: git does not redirect ${GATEWAY_API} to a local mirror.`)
  return [
    ...(hasMirror ? [...measureGatewayApi(), ...CATALOG_UPGRADES.map(measureCatalogUpgrade)] : []),
    ...measureGrowth(),
  ]
}

/** Runs `crdkit diff` on an upgrade that has a breaking change, and returns its output. */
function runDiff(...args: string[]): string {
  return runProgram(process.execPath, [CLI, 'diff', ...args], SCRATCH_DIRECTORY, 1)
}

function measureGatewayApi(): Row[] {
  const gitDirectory = join(SCRATCH_DIRECTORY, 'gateway-api')
  runProgram('git', ['clone', '--bare', '--depth=1', '--branch=v1.6.1', GATEWAY_API, gitDirectory])
  const readGit = (...args: string[]): string => runProgram('git', args, gitDirectory)
  const directories = ['experimental', 'standard'].map((channel) => {
    const [tree, directory] = [`v1.6.1:config/crd/${channel}`, join(SCRATCH_DIRECTORY, `gateway-api-${channel}`)]
    mkdirSync(directory)
    for (const name of readGit('ls-tree', '--name-only', tree).match(/^gateway\..*$/gm) ?? [])
      writeFileSync(join(directory, name), readGit('show', `${tree}/${name}`))
    return directory
  })
  const files = directories.flatMap((directory) => readdirSync(directory).map((name) => join(directory, name)))
  const parseScript = `for (const file of process.argv.slice(1)) require('js-yaml').loadAll(fs.readFileSync(file, 'utf8'))`
  const { crdkit, parse } = measureInterleaved(ROUNDS, {
    crdkit: () => runDiff(...directories),
    parse: () => runNode(['-e', parseScript, ...files], SCRATCH_DIRECTORY),
  })
  const workload = '`diff`, Gateway API 1.6.1, experimental to standard'
  return [
    {
      workload,
      crdkit: formatSeconds(crdkit),
      peer: `js-yaml, parsing alone ${formatSeconds(parse)}`,
      ratio: `${formatRatio(crdkit / parse)} the time`,
    },
    measureExamples(workload, directories),
  ]
}

function measureCatalogUpgrade([name, oldVersion, newVersion]: (typeof CATALOG_UPGRADES)[number]): Row {
  const inputs = [oldVersion, newVersion].map((version) => `catalog:${name}@${version}`)
  return measureExamples(`\`diff\`, ${name} ${oldVersion} to ${newVersion}`, inputs)
}

/** Returns the share of the breaking findings between two `inputs` that have an example. */
function measureExamples(workload: string, inputs: readonly string[]): Row {
  const { breaking, findings } = JSON.parse(runDiff(...inputs, '--format', 'json')) as {
    breaking: number
    findings: { example?: object }[]
  }
  const exampleCount = findings.filter(({ example }) => example).length
  return {
    workload: `${workload}: examples`,
    crdkit: `${exampleCount} with an example`,
    peer: `${breaking} breaking findings`,
    ratio: `${formatInteger((100 * exampleCount) / breaking)}%`,
  }
}

/** Times each generated upgrade at its size and at ten times that. */
function measureGrowth(): Row[] {
  const textRows = Object.keys(GENERATED_UPGRADES).map((name) => measureUpgradeGrowth(name, []))
  const flagRows = [
    ['--format', 'json'],
    ['--format', 'markdown'],
    ['--baseline', 'accepted.yaml'],
  ].map((flags) => measureUpgradeGrowth('tightened optional fields', flags))
  return [...textRows, ...flagRows]
}

function measureUpgradeGrowth(name: string, flags: readonly string[]): Row {
  const [size, generate] = GENERATED_UPGRADES[name] as (typeof GENERATED_UPGRADES)[string]
  const createTask = (count: number): (() => unknown) => {
    const inputs = [false, true].map((isNew) => {
      const list = { apiVersion: 'v1', kind: 'List', items: generate(count, isNew) }
      return writeScratchFile(`diff-${count}-${isNew ? 'new' : 'old'}.json`, JSON.stringify(list))
    })
    if (flags[0] !== '--baseline') return () => runDiff(...inputs, ...flags)
    const command = [CLI, 'diff', ...inputs, '--baseline', writeScratchFile(`accepted-${count}.yaml`, '')]
    runNode([...command, '--update-baseline'], SCRATCH_DIRECTORY)
    return () => runNode(command, SCRATCH_DIRECTORY)
  }
  const { small, large } = measureInterleaved(GROWTH_ROUNDS, { small: createTask(size), large: createTask(10 * size) })
  return {
    workload: `\`${['diff', ...flags].join(' ')}\`, ${formatInteger(10 * size)} ${name}`,
    crdkit: formatSeconds(large),
    peer: `${formatInteger(size)} of them ${formatSeconds(small)}`,
    ratio: `${formatRatio(large / small)} the time`,
  }
}
