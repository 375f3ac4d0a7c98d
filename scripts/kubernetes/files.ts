// Reads and prints the files of the recording.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dump, loadAll } from 'js-yaml'
import { FEATURE_GATES } from '../../packages/runtime/src/built-in/feature-gates.generated.ts'
import type { Recording } from './release.ts'

export const ROOT = join(import.meta.dirname, '../..')

/** These paths are relative to `ROOT`. The feature gates are a module, since no kind owns them. */
export const RECORDED_DIRECTORY = 'schemas/kubernetes/recorded'
const FEATURE_GATES_FILE = 'packages/runtime/src/built-in/feature-gates.generated.ts'

const HEADER = 'Recorded by scripts/record-kubernetes.ts. Do not edit.\n'

export function readRecording(): Recording {
  const readDocuments = <Document>(pattern: string): Document[] =>
    globSync(join(ROOT, RECORDED_DIRECTORY, pattern)).flatMap(
      (path) => loadAll(readFileSync(path, 'utf8')) as Document[],
    )
  const lists = readDocuments<{ groupVersion: string; resources: Recording['resources'] }>('discovery.yaml')
  const openApis = readDocuments<{ components: { schemas: object } }>('openapi/*.yaml')
  const facts = readDocuments<{ types: object }>('facts/*.yaml')
  return {
    // Every release changes a feature gate.
    versions: [...new Set(Object.values(FEATURE_GATES).flatMap(Object.keys))].sort(),
    resources: lists.flatMap(({ groupVersion, resources }) => resources.map((row) => ({ ...row, groupVersion }))),
    types: Object.assign({}, ...openApis.map(({ components }) => components.schemas)),
    facts: Object.assign({}, ...facts.map(({ types }) => types)),
    featureGates: FEATURE_GATES,
  }
}

/** Returns the text of each file, by its path from `ROOT`. A Go package has a file, and a field or fact has a line. */
export function printRecording({ versions, resources, types, facts, featureGates }: Recording): Map<string, string> {
  const files = new Map([[FEATURE_GATES_FILE, printFeatureGates(featureGates)]])
  const addYamlFile = (path: string, flowLevel: number, documents: object[]): void => {
    const texts = documents.map((document) => dump(document, { flowLevel, lineWidth: -1, noRefs: true }))
    files.set(`${RECORDED_DIRECTORY}/${path}`, `# ${HEADER}${texts.join('---\n')}`)
  }
  const info = { title: 'Kubernetes', version: versions.at(-1) }
  for (const [name, schemas] of groupByPackage(types))
    addYamlFile(`openapi/${name}.yaml`, 5, [{ openapi: '3.0.0', info, components: { schemas } }])
  for (const [name, members] of groupByPackage(facts))
    addYamlFile(`facts/${name}.yaml`, 3, [{ apiVersion: 'crdkit.dev/v1', kind: 'BuiltInFacts', types: members }])
  const byGroupVersion = Map.groupBy(resources, ({ groupVersion }) => groupVersion)
  const lists = [...byGroupVersion].sort(compareKeys).map(([groupVersion, rows]) => {
    const sorted = rows.map(({ groupVersion: _, ...row }) => row).sort((a, b) => (a.name < b.name ? -1 : 1))
    return { apiVersion: 'v1', kind: 'APIResourceList', groupVersion, resources: sorted }
  })
  addYamlFile('discovery.yaml', 2, lists)
  return files
}

function printFeatureGates(featureGates: Recording['featureGates']): string {
  const lines = Object.entries(featureGates).map(([name, changes]) => {
    const entries = Object.entries(changes).map(([version, state]) => `'${version}': '${state}'`)
    return `  ${name}: { ${entries.join(', ')} },\n`
  })
  return `// ${HEADER}
/** The feature gates of kube-apiserver. Each has its stage and default in the versions that change either. */
export const FEATURE_GATES = {
${lines.join('')}}
`
}

/** Groups the entries of `byType`, sorted, by package name such as `core.v1`. */
function groupByPackage<Value>(byType: Readonly<Record<string, Value>>): Map<string, Record<string, Value>> {
  const packages = new Map<string, Record<string, Value>>()
  for (const [type, value] of Object.entries(byType).sort(compareKeys)) {
    const segments = type.split('.').slice(0, -1)
    const name = /^v\d/.test(segments.at(-1) ?? '') ? segments.slice(-2).join('.') : 'apimachinery'
    packages.getOrInsert(name, {})[type] = value
  }
  return packages
}

function compareKeys([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return a < b ? -1 : 1
}
