// Measures the bundle size and the time to the first result of a program that validates XStore, HTTPRoute or a Secret.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { getSample, runGenerator, type Sample, SCRATCH_DIRECTORY, writeScratchFile, writeYaml } from './corpus.ts'
import { formatInteger, formatMilliseconds, formatRatio, measureInterleaved, type Row, runNode } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 21)

const xstore = getSample('XStore', 'v1')
const route = getSample('HTTPRoute', 'v1')

/** Generates both kinds and strips the types, file by file, as a published package would have them. */
function generateJavaScript(tool: 'crdkit' | 'kubernetesModels'): string {
  const outputDirectory = runGenerator(tool, writeYaml('two.yaml', [xstore.crd, route.crd]))
  const directory = join(SCRATCH_DIRECTORY, outputDirectory)
  const files = readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.d)\.ts$/.test(file),
  )
  // Node cannot load the peer's imports, which lack extensions. Bundling its own files only helps it.
  const bundleOptions = tool === 'kubernetesModels' ? ({ bundle: true, packages: 'external' } as const) : {}
  const layout = { absWorkingDir: directory, entryPoints: files, outdir: '.', outbase: '.' }
  buildSync({ ...layout, ...bundleOptions, format: 'esm', tsconfigRaw: {} })
  return `./${outputDirectory}`
}

function bundleProgram(contents: string): string {
  const options = { bundle: true, minify: true, write: false, format: 'esm', tsconfigRaw: {} } as const
  const { outputFiles } = buildSync({ stdin: { contents, resolveDir: SCRATCH_DIRECTORY }, ...options })
  return outputFiles[0]?.text as string
}

function measureBundleKilobytes(snippets: Snippet[]): number {
  return Buffer.byteLength(bundleProgram(snippets.map(({ names }) => `export ${names}`).join('\n'))) / 1000
}

/** The code with which one library imports a kind and validates its sample. */
interface Snippet {
  names: string
  validation: string
}

function createSnippets(
  { crd, version, object }: Sample,
  crdkitDirectory: string,
  peerDirectory: string,
): { crdkit: Snippet; peer: Snippet } {
  const { kind } = object
  const file = `${crd.spec.group}/${version}/${kind}.js`
  const json = JSON.stringify(object)
  return {
    crdkit: {
      names: `{ validate${kind} } from '${crdkitDirectory}/${file}'`,
      validation: `if (!validate${kind}(${json}).ok) process.exit(1)`,
    },
    peer: { names: `{ ${kind} } from '${peerDirectory}/${file}'`, validation: `new ${kind}(${json}).validate()` },
  }
}

function createProgram(snippets: Snippet[]): string {
  return snippets.map(({ names, validation }) => `import ${names}\n${validation}\n`).join('')
}

function createStartupTask(name: string, program: string): () => void {
  const file = writeScratchFile(`start-${name}.mjs`, program)
  return () => runNode([file], SCRATCH_DIRECTORY)
}

export function benchmarkFootprint(): Row[] {
  const [crdkitDirectory, peerDirectory] = [generateJavaScript('crdkit'), generateJavaScript('kubernetesModels')]
  return [[xstore, route], [xstore]].flatMap((selectedSamples): Row[] => {
    const kinds = selectedSamples.map(({ object }) => object.kind).join(' and ')
    const snippets = selectedSamples.map((sample) => createSnippets(sample, crdkitDirectory, peerDirectory))
    const [crdkitSnippets, peerSnippets] = [snippets.map(({ crdkit }) => crdkit), snippets.map(({ peer }) => peer)]
    const [crdkitSize, peerSize] = [measureBundleKilobytes(crdkitSnippets), measureBundleKilobytes(peerSnippets)]
    const { empty, crdkit, oneFile, peer } = measureInterleaved(ROUNDS, {
      empty: createStartupTask('empty', ''),
      crdkit: createStartupTask('crdkit', createProgram(crdkitSnippets)),
      oneFile: createStartupTask('one-file', bundleProgram(createProgram(crdkitSnippets))),
      peer: createStartupTask('peer', createProgram(peerSnippets)),
    })
    return [
      {
        workload: `Minified bundle that validates ${kinds}`,
        crdkit: `${formatInteger(crdkitSize)} KB`,
        peer: `kubernetes-models ${formatInteger(peerSize)} KB`,
        ratio: `${formatRatio(crdkitSize / peerSize)} the size`,
      },
      createStartupRow(`Import and first validation of ${kinds}, over an empty Node`, crdkit - empty, peer - empty),
      createStartupRow("The same with crdkit's side as one minified file", oneFile - empty, peer - empty),
    ]
  })
}

/**
 * Measures the first validation of a Secret. Each library imports the whole core group, as its README does. The peer is
 * also measured with its file for Secret alone.
 */
export function benchmarkBuiltInStartup(): Row[] {
  const secret = JSON.stringify({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' }, data: { a: 'Yg==' } })
  const crdkitSnippet: Snippet = {
    names: "{ validateSecret } from '@crdkit/kubernetes/core/v1'",
    validation: `if (!validateSecret(${secret}).ok) process.exit(1)`,
  }
  const createPeerSnippet = (path: string): Snippet => ({
    names: `{ Secret } from 'kubernetes-models/${path}'`,
    validation: `new Secret(${secret}).validate()`,
  })
  const { empty, crdkit, peer, peerFile } = measureInterleaved(ROUNDS, {
    empty: createStartupTask('empty', ''),
    crdkit: createStartupTask('crdkit', createProgram([crdkitSnippet])),
    peer: createStartupTask('peer', createProgram([createPeerSnippet('v1')])),
    peerFile: createStartupTask('peer-file', createProgram([createPeerSnippet('v1/Secret')])),
  })
  return [
    createStartupRow(
      'Import of the core group and validation of a Secret, over an empty Node',
      crdkit - empty,
      peer - empty,
    ),
    createStartupRow("The same beside the peer's file for Secret alone", crdkit - empty, peerFile - empty),
  ]
}

function createStartupRow(work: string, crdkit: number, peer: number): Row {
  return {
    workload: work,
    crdkit: formatMilliseconds(crdkit),
    peer: `kubernetes-models ${formatMilliseconds(peer)}`,
    ratio: `${formatRatio(crdkit / peer)} the time`,
  }
}
