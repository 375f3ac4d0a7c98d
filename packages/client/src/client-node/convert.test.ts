import { expect, it } from 'vitest'
import { fromClientNode, toClientNode } from './convert.ts'

const TIME = '2026-01-02T03:04:05Z'

it('converts metadata timestamps to dates and back, at any depth', () => {
  const metadata = { creationTimestamp: TIME, managedFields: [{ time: TIME }], labels: { creationTimestamp: TIME } }
  const clientNodeMetadata = {
    ...metadata,
    creationTimestamp: new Date(TIME),
    managedFields: [{ time: new Date(TIME) }],
  }
  expect(toClientNode(metadata)).toEqual(clientNodeMetadata)
  expect(toClientNode({ spec: { template: { metadata } } })).toEqual({
    spec: { template: { metadata: clientNodeMetadata } },
  })
  expect(fromClientNode({ metadata: clientNodeMetadata, unset: undefined })).toStrictEqual({ metadata })
})

it('converts the quantities of a pod spec to strings, and no other number', () => {
  const buildPodSpec = (quantity: string | number) => ({
    overhead: { cpu: quantity },
    containers: [{ resources: { limits: { cpu: quantity, memory: '1Gi' } }, ports: [{ containerPort: 80 }] }],
    volumes: [{ emptyDir: { sizeLimit: quantity } }],
  })
  expect(toClientNode(buildPodSpec(1))).toEqual(buildPodSpec('1'))
  const pool = { spec: { limits: { connections: 5 }, sizeLimit: 5 } }
  expect(toClientNode(pool)).toEqual(pool)
})
