// The server's warnings for the volumes of a pod, and for claims.
import { quoteGoString } from '../../go/text.ts'
import { MAX_ISSUES_PER_PASS } from '../../issues/builders.ts'
import { extendFieldPath } from '../../issues/field-path.ts'
import type { Issue } from '../../model/issue.ts'
import type { JsonValue } from '../../model/json.ts'
import { createWarningIssue, getKeyPath } from '../checks/warnings.ts'
import type { CheckContext } from '../named-functions.ts'
import type { ResourceRequirements } from '../pod-json.ts'
import { wholeBytes } from './warning-formats.ts'

type FileSource = { name?: string; secretName?: string; items?: { path: string }[] }

type FileSources = { configMap?: FileSource; secret?: FileSource; downwardAPI?: FileSource }

type Projection = FileSources & {
  serviceAccountToken?: { path: string }
  clusterTrustBundle?: { path: string; name?: string; signerName?: string }
  podCertificate?: { certificateChainPath?: string; keyPath?: string; credentialBundlePath?: string }
}

type Volume = FileSources & { name: string; projected?: { sources?: Projection[] | null } }

/** A file of a volume, with the server's name for where it comes from. */
interface VolumeFile {
  readonly path: string | undefined
  readonly source: string
}

/** Finds the storage request and limit of a claim's `spec` that are not whole bytes. */
export function findFractionalStorage(spec: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const { resources = {} } = spec as { resources?: ResourceRequirements }
  return (['requests', 'limits'] as const).flatMap((key) =>
    wholeBytes(resources[key]?.storage ?? '0').map((detail) =>
      createWarningIssue(getKeyPath(extendFieldPath(fieldPath, 'resources', key), 'storage'), detail),
    ),
  )
}

/** Finds the files of a volume that have the same path, or of which one would be the directory of the other. */
export function findOverlappingPaths(value: JsonValue, { fieldPath }: CheckContext): Issue[] {
  const volume = value as Volume
  const sources = volume.projected?.sources ?? []
  const files = volume.projected ? sources.flatMap(listProjectedFiles) : listItemFiles(volume)
  const subject = `volume ${quoteGoString(volume.name)} (${volume.projected ? 'Projected' : files[0]?.source})`
  const formatFile = ({ path = '', source }: VolumeFile): string =>
    volume.projected ? `${quoteGoString(path)} (${source})` : quoteGoString(path)
  const details = generateOverlaps(files)
    .take(MAX_ISSUES_PER_PASS)
    .map(([file, earlier]) => `${subject}: overlapping paths: ${formatFile(file)} with ${formatFile(earlier)}`)
    .toArray()
  if (sources.some((source) => Object.keys(source).length === 0)) details.push(`${subject} has no sources provided`)
  return details.map((detail) => createWarningIssue(fieldPath, detail))
}

function listItemFiles({ configMap, secret, downwardAPI }: FileSources): VolumeFile[] {
  const { name, secretName, items = [] } = configMap ?? secret ?? downwardAPI ?? {}
  const source = downwardAPI
    ? 'DownwardAPI'
    : `${configMap ? 'ConfigMap' : 'Secret'} ${quoteGoString(name ?? secretName ?? '')}`
  return items.map(({ path }) => ({ path, source }))
}

function listProjectedFiles(projection: Projection): VolumeFile[] {
  const { serviceAccountToken, clusterTrustBundle: bundle, podCertificate } = projection
  return [
    ...listItemFiles(projection),
    { path: serviceAccountToken?.path, source: 'ServiceAccountToken' },
    { path: bundle?.path, source: `ClusterTrustBundle ${quoteGoString(bundle?.name ?? bundle?.signerName ?? '')}` },
    { path: podCertificate?.certificateChainPath, source: 'PodCertificate chain' },
    { path: podCertificate?.keyPath, source: 'PodCertificate key' },
    { path: podCertificate?.credentialBundlePath, source: 'PodCertificate credential bundle' },
  ]
}

/** One segment of the paths seen so far, with the files that end at it and those that continue below it. */
interface PathNode {
  readonly children: Map<string, PathNode>
  readonly filesAt: VolumeFile[]
  readonly filesBelow: VolumeFile[]
}

/** Yields each file with each earlier one that overlaps it. A tree of segments avoids comparing all pairs. */
function* generateOverlaps(files: readonly VolumeFile[]): Generator<[file: VolumeFile, earlier: VolumeFile]> {
  const createNode = (): PathNode => ({ children: new Map(), filesAt: [], filesBelow: [] })
  const root = createNode()
  for (const { path = '', source } of files) {
    const file = { path: path.replace(/(?<!\/)\/+$/, ''), source }
    if (file.path === '') continue
    let node = root
    for (const segment of file.path.split('/')) {
      node.filesBelow.push(file)
      node = node.children.getOrInsertComputed(segment, createNode)
      for (const earlier of node.filesAt) yield [file, earlier]
    }
    for (const earlier of node.filesBelow) yield [file, earlier]
    node.filesAt.push(file)
  }
}
