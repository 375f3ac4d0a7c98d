import { readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { ClusterMembers } from './cluster-members.ts'
import { ClusterIndex } from './clusters.ts'
import { createManifest, type Manifest } from './manifest.ts'

const segment = fc.constantFrom('overlays', 'clusters', 'base', 'prod', 'dev', 'east', 'west')

const manifest = fc
  .tuple(fc.array(segment, { maxLength: 4 }), fc.constantFrom('a', 'b', 'c'), fc.constantFrom('', '', '', 'one', 'two'))
  .map(([directories, name, cluster]): Manifest => {
    const text = `{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "${name}"}}`
    const [document] = readSource([...directories, 'app.yaml'].join('/'), text)
    return { ...createManifest(document as SourceDocument), root: cluster ? { name: cluster, cluster } : undefined }
  })

it('lists the members that share a cluster with a manifest, also between additions', async () => {
  const property = fc.property(fc.array(manifest, { maxLength: 12, size: 'max' }), (manifests) => {
    const clusters = new ClusterIndex(manifests)
    const members = new ClusterMembers<number>(clusters)
    for (const [index, next] of manifests.entries()) {
      const earlier = manifests.slice(0, index)
      const expected = earlier.flatMap((other, otherIndex) => (clusters.sharesCluster(other, next) ? otherIndex : []))
      expect(members.list(next)).toEqual(expected)
      members.add(next, index)
    }
  })
  await fc.assert(property, {
    seed: Number(process.env.CRDKIT_SEED ?? 1),
    numRuns: Number(process.env.CRDKIT_RUNS ?? 20) * 10,
  })
})
