// Detects Services of one cluster that request the same node port or cluster IP.
import { dirname } from 'node:path'
import { type AllocationRequest, listAllocationRequests } from '@crdkit/apiserver/internal'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { ClusterMembers } from '../manifests/cluster-members.ts'
import { ClusterIndex } from '../manifests/clusters.ts'
import { formatManifestLabel, type Manifest } from '../manifests/manifest.ts'
import type { ManifestResult, ValidationFinding } from '../report/report.ts'
import type { ValidationContext } from './context.ts'
import { addErrors } from './results.ts'
import { isPlaceholder } from './unrendered/placeholders.ts'

interface Allocation extends AllocationRequest {
  readonly manifest: Manifest
}

/** Adds an error to each Service in `results` that requests what an earlier one has. */
export function checkAllocations(results: readonly ManifestResult[], context: ValidationContext): ManifestResult[] {
  const allocationsByValue = new Map<string, ClusterMembers<Allocation>>()
  const clusters = new ClusterIndex(results.map(({ manifest }) => manifest))
  const getAllocations = ({ value }: AllocationRequest): ClusterMembers<Allocation> =>
    allocationsByValue.getOrInsertComputed(String(value), () => new ClusterMembers(clusters))

  return results.map((result) => {
    const { manifest, outcome } = result
    if (manifest.kind !== 'Service' || manifest.group !== '' || manifest.role !== 'object' || outcome !== 'valid')
      return result
    const requests = listCertainRequests(manifest)
    let revised = result
    for (const request of requests) {
      const owner = getAllocations(request)
        .list(manifest)
        .find((other) => !mayBeSameService(other.manifest, manifest))
      if (!owner) continue
      const isFatal = context.strict || isAppliedTogether(owner.manifest, manifest)
      revised = addErrors(revised, [createConflictError({ ...request, manifest }, owner)], isFatal)
    }
    // The server allocates nothing to a Service that it rejects.
    if (revised === result)
      for (const request of requests) getAllocations(request).add(manifest, { ...request, manifest })
    return revised
  })
}

/** Omits the values that are placeholders. */
function listCertainRequests({ document }: Manifest): AllocationRequest[] {
  return listAllocationRequests(document.value as ResourceJson).filter(({ value }) => !isPlaceholder(value))
}

function mayBeSameService(a: Manifest, b: Manifest): boolean {
  return a.name !== undefined && a.name === b.name && (a.namespace ?? b.namespace) === (b.namespace ?? a.namespace)
}

/** Files in different directories may be for different clusters, even if their paths do not show it. */
function isAppliedTogether(a: Manifest, b: Manifest): boolean {
  return a.root !== undefined || dirname(a.document.file) === dirname(b.document.file)
}

function createConflictError({ manifest, path, issue }: Allocation, owner: Allocation): ValidationFinding {
  const { file, line } = owner.manifest.document.locate(owner.path)
  return {
    severity: 'error',
    reason: 'AllocationConflict',
    message: `${issue.field}: ${issue.message}`,
    location: manifest.document.locate(path),
    hint: `${formatManifestLabel(owner.manifest)} requests it at ${file}:${line}.`,
  }
}
