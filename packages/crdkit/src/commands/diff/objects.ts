// Reads the objects of `--objects`, and finds those that a finding affects.
import type { CounterexampleFinder, DiffFinding, ObjectName } from '@crdkit/diff/internal'
import type { JsonObject } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import { CLUSTER_PREFIX, createArgumentInputs, readInputs } from '@crdkit/validate/internal/input'
import { inputContext } from '../../input/context.ts'

export interface UserObject {
  readonly crd: string
  readonly version: string
  readonly value: JsonObject
  /** Undefined for an object read from a cluster. */
  readonly document?: SourceDocument
}

/** Reads the objects of `crds` from `inputs`. From a cluster, lists only the versions that `findings` apply to. */
export async function readUserObjects(
  inputs: readonly string[],
  crds: readonly CrdModel[],
  findings: readonly DiffFinding[],
  kubeconfig: string | undefined,
): Promise<UserObject[]> {
  const isCluster = (input: string): boolean => input.startsWith(CLUSTER_PREFIX)
  const files = inputs.filter((input) => !isCluster(input))
  const documents = await readInputs(inputContext, createArgumentInputs(files), { kubeconfig })
  const crdsByKind = Map.groupBy(crds, ({ names }) => names.kind)
  const objects = documents.flatMap((document) => parseUserObject(document, crdsByKind) ?? [])
  if (files.length > 0 && objects.length === 0)
    inputContext.reportWarning({ message: '--objects contains no object of the old CRDs' })

  for (const input of inputs.filter(isCluster)) {
    const { readClusterObjects } = await import('./cluster-objects.ts')
    const crdVersions = crds.flatMap((crd) =>
      crd.versions
        .filter(({ name, served }) => served && findings.some((finding) => appliesToVersion(finding, crd.name, name)))
        .map((version) => ({ crd, version })),
    )
    const clusterObjects = await readClusterObjects(input, crdVersions, kubeconfig)
    for (const object of clusterObjects) objects.push(object)
  }
  return objects
}

/**
 * Returns the `objects` that `finding` affects, deduplicated because a cluster serves one object in several versions.
 */
export function findAffectedObjects(
  finding: DiffFinding,
  objects: readonly UserObject[],
  counterexampleFinder: CounterexampleFinder,
): ObjectName[] {
  const names = objects
    .filter(
      ({ crd, version, value }) =>
        appliesToVersion(finding, crd, version) && counterexampleFinder.affectsObject(finding, value),
    )
    .map(getObjectName)
  return [...new Map(names.map((name) => [JSON.stringify(name), name])).values()]
}

function appliesToVersion(finding: DiffFinding, crd: string, version: string): boolean {
  return finding.crd === crd && (finding.sourceVersion ?? finding.version ?? version) === version
}

function parseUserObject(
  document: SourceDocument,
  crdsByKind: ReadonlyMap<unknown, readonly CrdModel[]>,
): UserObject | undefined {
  const { value } = document
  if (!isObject(value) || typeof value.apiVersion !== 'string') return undefined
  const [group, version = ''] = value.apiVersion.split('/')
  const crd = crdsByKind.get(value.kind)?.find((candidate) => candidate.group === group)
  return crd && { crd: crd.name, version, value, document }
}

function getObjectName({ value, document }: UserObject): ObjectName {
  const { name, namespace } = isObject(value.metadata) ? value.metadata : ({} as JsonObject)
  const toOptionalString = (part: unknown): string | undefined => (typeof part === 'string' ? part : undefined)
  const location = document && { file: document.file, line: document.locate([]).line }
  return {
    kind: value.kind as string,
    namespace: toOptionalString(namespace),
    name: toOptionalString(name),
    ...location,
  }
}
