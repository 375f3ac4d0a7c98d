import { readSource } from '@crdkit/schema/internal/read'
import { expect, it } from 'vitest'
import { CATALOG } from '../../packages/validate/src/catalog/entries.ts'
import { findEvidence } from '../../packages/validate/src/catalog-lookup/evidence.ts'
import { extractReferences } from '../../packages/validate/src/catalog-lookup/references.ts'

it.each([
  ['kubernetes-sigs/gateway-api/releases/download/v1.2.0/standard-install.yaml', 'gateway-api'],
  ['kubernetes-sigs/gateway-api/releases/download/v1.2.0/experimental-install.yaml', 'gateway-api-experimental'],
  ['kubernetes-sigs/gateway-api/config/crd/experimental?ref=v1.2.0', 'gateway-api-experimental'],
  ['VictoriaMetrics/operator/raw/v0.70.0/config/crd/overlay/crd.yaml', 'victoria-metrics-operator'],
  ['VictoriaMetrics/operator/raw/v0.70.0/config/crd/overlay/crd.specless.yaml', 'victoria-metrics-operator-specless'],
])('takes the resource %s as evidence for %s', async (path, expectedName) => {
  const documents = readSource('kustomization.yaml', `resources: ['https://github.com/${path}']`)
  const evidence = await findEvidence(extractReferences(documents), CATALOG)
  expect(evidence.map(({ project }) => project.name)).toEqual([expectedName])
})
