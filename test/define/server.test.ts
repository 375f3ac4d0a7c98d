import { createClient } from '@crdkit/client'
import { createCustomResourceDefinitionClient } from '@crdkit/kubernetes/apiextensions/v1'
import { createDeploymentClient } from '@crdkit/kubernetes/apps/v1'
import { createJobClient } from '@crdkit/kubernetes/batch/v1'
import { kindOf, parseCrd } from 'crdkit'
import { defineCrd, k8s, s } from 'crdkit/define'
import { expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { defineWidget } from './support.ts'

/** Together the types exceed the size limit of one CRD. */
const TYPES_PER_CRD = 100

const typeEntries = Object.entries(k8s).map(([name, createSchema]) => [name, (createSchema as any)().optional()])
const typeCrds = [...Map.groupBy(typeEntries, (_, index) => Math.floor(index / TYPES_PER_CRD))].map(
  ([index, entries]) =>
    defineCrd({
      ...{ group: 'example.com', kind: `Types${index}`, plural: `types${index}s`, scope: 'Cluster' },
      versions: { v1: { spec: s.object(Object.fromEntries(entries)) } },
    }),
)
const widgetCrd = defineWidget({ spec: s.object({ template: k8s.podTemplateSpec() }) })

describeWithServer('CRDs that embed each built-in type', { crds: [widgetCrd] }, (server) => {
  it('are accepted', async () => {
    const client = createCustomResourceDefinitionClient(server().cluster)
    for (const crd of typeCrds) expect((await client.create(crd as any, { dryRun: true })).spec).toMatchObject(crd.spec)
  })

  it('store a pod template that suits a Deployment and a Job', async () => {
    const connection = server().cluster
    const labels = { app: 'web' }
    const container = { name: 'web', image: 'web', ports: [{ containerPort: 80 }], resources: { limits: { cpu: 1 } } }
    const widget: any = await createClient(kindOf(parseCrd(widgetCrd), 'v1'), connection).create({
      ...{ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'web' } },
      spec: { template: { metadata: { labels }, spec: { containers: [container] } } },
    })
    const { template } = widget.spec
    const ports = [{ containerPort: 80, protocol: 'TCP' }]
    expect(template).toEqual({ metadata: { labels }, spec: { containers: [{ ...container, ports }] } })

    const metadata = { name: 'web' }
    const deployment = await createDeploymentClient(connection).create({
      ...{ apiVersion: 'apps/v1', kind: 'Deployment', metadata },
      spec: { selector: { matchLabels: labels }, template },
    })
    expect(deployment.spec.template.spec.restartPolicy).toBe('Always')
    const jobSpec = { template: { spec: { restartPolicy: 'Never', ...template.spec } } }
    const job = await createJobClient(connection).create({
      apiVersion: 'batch/v1',
      kind: 'Job',
      metadata,
      spec: jobSpec,
    })
    expect(job.spec.template.spec.restartPolicy).toBe('Never')
  })
})
