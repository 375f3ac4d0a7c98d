// Joins the chunks of the CLI that typical runs load together into packs, since each file costs the launcher two reads
// and one call of V8's deserializer. The chunks of a pack still run one by one, on first use, so this changes only speed.
import { spawnSync } from 'node:child_process'
import { mkdtempDisposableSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const SAMPLE_FILES = {
  'deployment.yaml': `apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      containers: [{ name: web, image: web, resources: { limits: { cpu: 500m } } }]`,
  'config-map.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }',
  'widget.yaml': 'apiVersion: example.com/v1\nkind: Widget\nmetadata: { name: web }\nspec: { host: web }',
  'crd.yaml': `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: Widget, plural: widgets }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties: { host: { type: string, pattern: '^[a-z]+$' } }
              x-kubernetes-validations: [{ rule: "self.host != ''" }]`,
}

/** A repeated command finds the cache that its first run has filled. */
const SAMPLE_COMMANDS = [
  '--help',
  'validate deployment.yaml',
  'validate config-map.yaml',
  'validate widget.yaml --crds crd.yaml',
  'validate widget.yaml --crds crd.yaml',
  'generate crd.yaml -o generated',
  'generate crd.yaml -o generated',
]

/** Returns the names of the chunks that each of `SAMPLE_COMMANDS` loads. */
function traceCommands(cliFile) {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'crdkit-build-'))
  for (const [name, text] of Object.entries(SAMPLE_FILES)) writeFileSync(join(directory.path, name), text)
  const env = { NODE_DEBUG: 'crdkit', NODE_DISABLE_COMPILE_CACHE: '1', CRDKIT_CACHE_DIR: join(directory.path, 'cache') }
  return SAMPLE_COMMANDS.map((command) => {
    const options = { cwd: directory.path, env, encoding: 'utf8' }
    const { status, stdout, stderr } = spawnSync(process.execPath, [cliFile, ...command.split(' ')], options)
    if (status !== 0) throw new Error(`crdkit ${command} exited with ${status}:\n${stdout}${stderr}`)
    return new Set(stderr.matchAll(/^CRDKIT \d+: load (.+)/gm).map(([, name]) => name))
  })
}

/** Packs the bundle in `directory`. Chunks share a pack if the same sample commands load them. */
export function packChunks(directory) {
  const traces = traceCommands(`${directory}.js`)
  const packs = Map.groupBy(
    traces.reduce((all, trace) => all.union(trace)),
    (name) => `pack-${traces.map((trace) => Number(trace.has(name))).join('')}.cjs`,
  )
  const packNames = {}
  for (const [packName, names] of packs) {
    // Each chunk file is an object literal with one function.
    const properties = names.map((name) => readFileSync(join(directory, name), 'utf8').trim().slice(2, -2))
    writeFileSync(join(directory, packName), `({${properties.join(',\n')}})\n`)
    for (const name of names) {
      packNames[name] = packName
      rmSync(join(directory, name))
    }
  }
  writeFileSync(join(directory, 'packs.json'), JSON.stringify(packNames))
}
