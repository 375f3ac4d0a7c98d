import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dump } from 'js-yaml'
import { CLI, crds, SCRATCH_DIRECTORY, samples } from './corpus.ts'
import { formatRatio, formatSeconds, measureInterleaved, type Row, runNode, runProgram } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 11)

/**
 * Compares `validate` through the catalog, with a warm cache, with `--crds` on the same files. Each API group of the
 * vendor data is a project, whose release a kustomization of the validated repository states.
 */
export function benchmarkCatalog(): Row[] {
  const directory = join(SCRATCH_DIRECTORY, 'catalog')
  const [vendorDirectory, repository] = [join(directory, 'vendor'), join(directory, 'repository')]
  const writeDocument = (parent: string, name: string, document: unknown): void => {
    mkdirSync(parent, { recursive: true })
    writeFileSync(join(parent, name), dump(document, { noRefs: true }))
  }

  // The others have unknown fields, which are errors of `validate`.
  const validSamples = samples.filter(({ warnings }) => warnings.length === 0)
  const projects: Record<string, object> = {}
  for (const [group, groupSamples] of Map.groupBy(validSamples, ({ crd }) => crd.spec.group)) {
    const groupCrds = crds.filter(({ spec }) => spec.group === group)
    for (const crd of groupCrds) writeDocument(join(vendorDirectory, group), `${crd.metadata.name}.yaml`, crd)
    for (const [index, { object }] of groupSamples.entries())
      writeDocument(join(repository, 'apps', group), `${index}.yaml`, object)
    writeDocument(join(repository, 'infra', group), 'kustomization.yaml', {
      helmCharts: [{ name: group, version: '1.0.0' }],
    })
    const kinds = { [group]: groupCrds.map(({ spec }) => spec.names.kind) }
    projects[group] = {
      repository: vendorDirectory,
      latest: '2.0.0',
      crds: [{ paths: [group] }],
      kinds,
      charts: [{ name: group }],
    }
  }
  writeDocument(repository, 'crdkit.config.yaml', { catalog: projects })
  const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com']
  for (const args of [['init'], ['add', '--all'], ['commit', '--message=Release'], ['tag', 'v1.0.0']])
    runProgram('git', [...identity, ...args], vendorDirectory)
  runProgram('git', ['init'], repository)

  const tasks = {
    catalog: () => runNode([CLI, 'validate', 'apps'], repository),
    files: () => runNode([CLI, 'validate', 'apps', '--crds', vendorDirectory], repository),
  }
  // Fills the cache.
  measureInterleaved(1, tasks)
  const { catalog, files } = measureInterleaved(ROUNDS, tasks)
  return [
    {
      workload: `\`crdkit validate\` of ${validSamples.length} objects of ${Object.keys(projects).length} projects, from the catalog`,
      crdkit: formatSeconds(catalog),
      peer: `with \`--crds\` on local files ${formatSeconds(files)}`,
      ratio: `${formatRatio(catalog / files)} the time`,
    },
  ]
}
