// Compares `crdkit validate` on a Flux repository to a shell loop of `kustomize build | kubeconform`. Both have the
// schemas of the vendor data, and skip other custom kinds.
import { appendFileSync, cpSync, globSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { ALL_CRDS_FILE, CLI, runWithEmptyCache, SCRATCH_DIRECTORY } from './corpus.ts'
import { formatRatio, formatSeconds, measureInterleaved, type Row, runNode, runProgram } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)

/** kubeconform exits with 1 for Flux's variables, which the loop does not substitute. */
const SHELL_LOOP = `for directory; do
  kustomize build --load-restrictor LoadRestrictionsNone "$directory" |
    "$CRDKIT_KUBECONFORM" -strict -ignore-missing-schemas -schema-location "$SCHEMA_LOCATION"
  [ "\${PIPESTATUS[0]}" = 0 ] || exit 1
done`

export function benchmarkRender(): Row[] {
  const { CRDKIT_KUBECONFORM: program, CRDKIT_GITOPS_REPOSITORY: source } = process.env
  if (!program || !source) {
    console.error('Skipped "render": set CRDKIT_KUBECONFORM and CRDKIT_GITOPS_REPOSITORY; see docs/development.md.')
    return []
  }
  const repository = join(SCRATCH_DIRECTORY, 'gitops')
  cpSync(source, repository, { recursive: true, verbatimSymlinks: true })
  runNode([CLI, 'schema', ALL_CRDS_FILE, '-o', 'render-schemas'], SCRATCH_DIRECTORY)
  const schemaLocation = join(
    SCRATCH_DIRECTORY,
    'render-schemas/{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json',
  )
  const directories = globSync('**/kustomization.yaml', { cwd: repository })
    .filter((path) => !/^kind: Component/m.test(readFileSync(join(repository, path), 'utf8')))
    .map(dirname)
  const changedFile = globSync('**/helmrelease.yaml', { cwd: repository }).sort()[0] as string

  const crdFile = resolve(SCRATCH_DIRECTORY, ALL_CRDS_FILE)
  function validate(input: string): void {
    runNode([CLI, 'validate', input, '--crds', crdFile, '--allow-missing-crds', '--allow-empty'], repository)
  }
  function validateChange(input: string): void {
    appendFileSync(join(repository, changedFile), '# A change\n')
    validate(input)
  }
  const environment = [`CRDKIT_KUBECONFORM=${resolve(program)}`, `SCHEMA_LOCATION=${schemaLocation}`]
  // Fills the cache.
  validate('.')
  const { cold, whole, single, loop } = measureInterleaved(ROUNDS, {
    cold: () => runWithEmptyCache(() => validate('.')),
    whole: () => validateChange('.'),
    single: () => validateChange(changedFile),
    loop: () => runProgram('env', [...environment, 'bash', '-c', SHELL_LOOP, 'bash', ...directories], repository),
  })
  const createRow = (workload: string, ms: number): Row => ({
    workload,
    crdkit: formatSeconds(ms),
    peer: `\`kustomize build \\| kubeconform\` of ${directories.length} directories ${formatSeconds(loop)}`,
    ratio: `${formatRatio(loop / ms)} the speed`,
  })
  return [
    createRow('A Flux repository, cold cache', cold),
    createRow('The repository after a change to one file, warm cache', whole),
    createRow('Only that file, warm cache', single),
  ]
}
