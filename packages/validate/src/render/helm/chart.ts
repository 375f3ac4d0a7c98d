// Collects the files of a local chart and of its dependencies, in the layout that `helm dependency build` would create.
import { posix, resolve } from 'node:path'
import { stringifyJson } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { CHART_FILE } from '../../input/files.ts'
import { toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { getDocument, getItems, getString } from '../documents.ts'
import { createRenderError } from '../plan.ts'
import { describeUnusableEntry, findFile, listTreeEntries, type SourceTree } from '../repository.ts'
import type { SourceFile } from '../source-file.ts'
import type { RemoteChart } from './pull.ts'

/** The paths without which the output of a chart would be incomplete. */
const CHART_PART = /^(templates|crds|charts|values\.yaml)(\/|$)/
const CHART_NAME = /^[a-z\d][\w.-]*$/i

export interface LocalChart {
  /** By path in the chart, with `/` as the separator. */
  readonly files: ReadonlyMap<string, SourceFile>
  /** The dependencies that are neither in `charts/` nor in the repository. */
  readonly remoteDependencies: readonly RemoteDependency[]
  readonly findings: readonly ValidationFinding[]
}

export interface RemoteDependency extends RemoteChart {
  /** The path in the chart of the file that lists it. */
  readonly listPath: string
  readonly index: number
}

/** `ancestors` are the directories of the charts that depend on this one. */
export function loadChart(tree: SourceTree, directory: string, ancestors: readonly string[] = []): LocalChart {
  const files = new Map<string, SourceFile>()
  const remoteDependencies: RemoteDependency[] = []
  const findings: ValidationFinding[] = []
  const chartFile = findChartFile(tree, directory)
  for (const [path, entry] of listTreeEntries(tree, directory)) {
    if (entry.type === 'file') files.set(path, entry.file)
    else if (entry.type === 'outside' && chartFile && CHART_PART.test(path))
      findings.push(
        createRenderError({
          message: describeUnusableEntry(tree, path, entry),
          location: getDocument(chartFile).locate([]),
        }),
      )
  }

  const listPath = files.has('requirements.yaml') ? 'requirements.yaml' : CHART_FILE
  const list = files.get(listPath)?.documents[0]
  const lock = files.get(listPath.replace('.yaml', '.lock'))?.documents[0]
  for (const [index, dependency] of (list ? getItems(list, 'dependencies') : []).entries()) {
    const name = getString(dependency, 'name') ?? ''
    const repository = getString(dependency, 'repository')
    if (!repository || !CHART_NAME.test(name) || hasSubchart(files, name)) continue
    if (!repository.startsWith('file://')) {
      const locked = lock && getItems(lock, 'dependencies').find((item) => getString(item, 'name') === name)
      const version = getString(locked ?? dependency, 'version')
      remoteDependencies.push({ repository, name, version, source: dependency, listPath, index })
      continue
    }
    const entry = tree.find(resolve(directory, repository.slice('file://'.length)))
    if (entry.type !== 'directory' || [directory, ...ancestors].includes(entry.path)) {
      const cause =
        entry.type === 'directory' ? `${name} depends on this chart` : describeUnusableEntry(tree, repository, entry)
      findings.push(
        createRenderError({ message: `dependencies: ${cause}`, location: dependency.locate(['repository']) }),
      )
      continue
    }
    const subchart = loadChart(tree, entry.path, [directory, ...ancestors])
    for (const [path, file] of subchart.files) files.set(`charts/${name}/${path}`, file)
    for (const inner of subchart.remoteDependencies)
      remoteDependencies.push({ ...inner, listPath: `charts/${name}/${inner.listPath}` })
    findings.push(...subchart.findings)
  }
  return { files, remoteDependencies, findings }
}

export function findChartFile(tree: SourceTree, directory: string): SourceFile | undefined {
  return findFile(tree, resolve(directory, CHART_FILE))
}

/** Returns the path in the chart at which the archive of `dependency` belongs. */
export function getArchivePath({ listPath, name, index }: RemoteDependency): string {
  return posix.join(posix.dirname(listPath), 'charts', `${name}-${index}.tgz`)
}

/** Returns the text of `list`, a Chart.yaml, without the dependencies at `indexes`. */
export function omitDependencies(list: SourceDocument, indexes: readonly number[]): string {
  const dependencies = getItems(list, 'dependencies').flatMap(({ value }, index) =>
    indexes.includes(index) ? [] : [value],
  )
  return stringifyJson({ ...toRecord(list.value), dependencies })
}

function hasSubchart(files: ReadonlyMap<string, SourceFile>, name: string): boolean {
  return files.entries().some(([path, file]) => {
    if (/^charts\/[^/]+\/Chart\.yaml$/.test(path)) return toRecord(file.documents[0]?.value).name === name
    return path.startsWith(`charts/${name}`) && /^(-v?\d[^/]*)?\.tgz$/.test(path.slice(`charts/${name}`.length))
  })
}
