import { readFileSync, writeFileSync } from 'node:fs'
import { type CommandInput, createCommandInputs, runBareParse, runCrdkit, runFromScratch } from './commands.ts'
import { formatRatio, formatSeconds, measureInterleaved, type Row, runNode } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)
/** Matches before the first line of a description, if that is a plain or block scalar. */
const DESCRIPTION_START = /description: (?:[|>]-?\n +)?(?=\w)/

/** Measures the commands that read CRDs and write files, each as a whole process, on a small and a large input. */
export function benchmarkOutputCommands(): Row[] {
  const ms = measureInterleaved(ROUNDS, { init: runInit, node: () => runNode(['-e', '']) })
  return [...createCommandInputs().flatMap(measureCommands), createRow('`init`', ms.init, 'an empty Node', ms.node)]
}

let projectCount = 0

function runInit(): void {
  runCrdkit('init', `project-${projectCount++}`)
}

function measureCommands(input: CommandInput): Row[] {
  const { label, directory, files } = input
  const [codeDirectory, docsDirectory, modulesDirectory] = ['generate', 'docs', 'import'].map((command) =>
    runFromScratch(command, directory),
  ) as [string, string, string]
  const editableFiles = files.filter((file) => DESCRIPTION_START.test(readFileSync(file, 'utf8')))
  const editedFile = editableFiles[Math.floor(editableFiles.length / 2)] as string
  // The order matters: each run that expects no change follows one that saw the last edit.
  const ms = measureInterleaved(ROUNDS, {
    generateUnchanged: () => runCrdkit('generate', directory, '-o', codeDirectory, '--check'),
    docsUnchanged: () => runCrdkit('docs', directory, '-o', docsDirectory, '--check'),
    edit: () => writeFileSync(editedFile, readFileSync(editedFile, 'utf8').replace(DESCRIPTION_START, '$&x')),
    generateChanged: () => runAfterChange('generate', directory, codeDirectory),
    docsChanged: () => runAfterChange('docs', directory, docsDirectory),
    parse: () => runBareParse(input),
    generate: () => runFromScratch('generate', directory),
    package: () => runFromScratch('generate', directory, '--package', 'bench'),
    docs: () => runFromScratch('docs', directory),
    schema: () => runFromScratch('schema', directory),
    cost: () => runFromScratch('cost', directory),
    import: () => runFromScratch('import', directory),
    crd: () => runFromScratch('crd', modulesDirectory),
  })
  const commands = ['generate', 'docs', 'schema', 'cost', 'import'] as const
  return [
    ...commands.map((command) =>
      createRow(`\`${command}\` on ${label}`, ms[command], 'js-yaml, parsing alone', ms.parse),
    ),
    createRow('`crd` on the modules from that `import`', ms.crd, 'js-yaml, parsing alone', ms.parse),
    createRow(`\`generate --package\` on ${label}`, ms.package, '`generate`', ms.generate),
    ...(['generate', 'docs'] as const).flatMap((command) => [
      createRow(`\`${command} --check\` on ${label}, unchanged`, ms[`${command}Unchanged`], 'a full run', ms[command]),
      createRow(`\`${command}\` on ${label}, one changed`, ms[`${command}Changed`], 'a full run', ms[command]),
    ]),
  ]
}

function runAfterChange(command: string, input: string, outputDirectory: string): void {
  const summary = runCrdkit(command, input, '-o', outputDirectory)
  if (summary.includes('up to date')) throw new Error(`The edit of ${input} changed no file of ${command}`)
}

function createRow(workload: string, ms: number, peerName: string, peerMs: number): Row {
  return {
    workload,
    crdkit: formatSeconds(ms),
    peer: `${peerName} ${formatSeconds(peerMs)}`,
    ratio: `${formatRatio(ms / peerMs)} the time`,
  }
}
