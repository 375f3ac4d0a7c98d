// Measures the commands and library calls that process CRDs at one size, and at ten times that.
import { parseCrd, toYaml } from 'crdkit'
import { defineCrd, s } from 'crdkit/define'
import { runFromScratch } from './commands.ts'
import { writeScratchFile } from './corpus.ts'
import { measureGrowth, measureMilliseconds } from './growth.ts'
import { formatInteger, formatMilliseconds, formatRatio, measureInterleaved, type Row } from './measure.ts'
import { SYNTHETIC_INPUTS, type SyntheticInput } from './synthetic-crds.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 1)
const COMMANDS = ['generate', 'docs', 'schema', 'cost', 'crd', 'import']

export async function benchmarkOutputGrowth(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [unit, input] of Object.entries(SYNTHETIC_INPUTS)) {
    rows.push(...measureCommands(unit, input))
    for (const [name, call] of Object.entries({ parseCrd, toYaml })) {
      const measureCalls = (size: number): Promise<number> => {
        const crds = input.createCrds(size)
        return measureMilliseconds(() => crds.map((crd) => call(crd)))
      }
      rows.push(await measureGrowth(`\`${name}\`, ${unit}`, input.size, measureCalls))
    }
  }
  for (const [unit, [size, createSpec]] of Object.entries(SPEC_BUILDERS)) {
    const measureCall = (count: number): Promise<number> =>
      measureMilliseconds(() => defineCrd({ ...NAMES, versions: { v1: { spec: createSpec(count) } } }))
    rows.push(await measureGrowth(`\`defineCrd\`, ${unit}`, size, measureCall))
  }
  return rows
}

/** The input is JSON, because the indentation of YAML grows with the square of its depth. */
function measureCommands(unit: string, { size, createCrds }: SyntheticInput): Row[] {
  const writeInput = (count: number): string =>
    writeScratchFile(
      `synthetic-${count}.json`,
      createCrds(count)
        .map((crd) => JSON.stringify(crd))
        .join('\n'),
    )
  const [smallFile, largeFile] = [writeInput(size), writeInput(size * 10)]
  return COMMANDS.map((command) => {
    const { small, large } = measureInterleaved(ROUNDS, {
      small: () => runFromScratch(command, smallFile),
      large: () => runFromScratch(command, largeFile),
    })
    return {
      workload: `\`${command}\`, ${unit}: ${formatInteger(size * 10)}`,
      crdkit: formatMilliseconds(large),
      peer: `${formatInteger(size)}: ${formatMilliseconds(small)}`,
      ratio: `${formatRatio(large / small)} the time`,
    }
  })
}

const NAMES = { group: 'example.com', kind: 'Widget', plural: 'widgets', scope: 'Namespaced' } as const

function createFields(count: number) {
  const createField = (index: number) => s.string({ maxLength: index + 1, immutable: true }).optional()
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`field${index}`, createField(index)]))
}

/** By the unit of their size: the smaller size, and a function that builds a `spec`. */
const SPEC_BUILDERS = {
  'immutable fields of one object': [1000, (count: number) => s.object(createFields(count))],
  'variants of a union': [
    100,
    (count: number) =>
      s.union(
        'type',
        Object.fromEntries(
          Array.from({ length: count }, (_, index) => [`Variant${index}`, { [`field${index}`]: s.string() }]),
        ),
      ),
  ],
  'levels of nesting': [20, (count: number) => s.recursive(count, (child) => s.object({ ...createFields(20), child }))],
} as const
