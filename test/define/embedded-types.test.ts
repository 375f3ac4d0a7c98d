// The types that are generated for built-in types in a CRD.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { generateTypeScript } from '@crdkit/generator/internal/typescript'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { defineCrd, k8s, s } from 'crdkit/define'
import { expect, it } from 'vitest'
import { createGeneratedProject, getCompileErrors } from '../generated/compiler.ts'
import { defineWidget } from './support.ts'

/** Returns the schema as controller-gen writes it for an old Kubernetes release: no enums, and other fields. Some parts have no schema. */
function createOldCopy(schema: { toJSON(): unknown }, metadata: object) {
  const NEWER_FIELDS =
    /^(hostUsers|os|resizePolicy|grpc|podFailurePolicy|successPolicy|suspend|managedBy|completionMode)$/
  const json = JSON.stringify(schema, (key, value) => {
    if (key === 'enum' || NEWER_FIELDS.test(key)) return undefined
    if (key === 'metadata') return metadata
    if (key === 'limits' || key === 'ephemeral') return { 'x-kubernetes-preserve-unknown-fields': true }
    if (key === 'hostAliases') return { type: 'array', items: { ...value.items, required: undefined } }
    return value?.properties?.containers
      ? { ...value, properties: { ...value.properties, removed: { type: 'string' } } }
      : value
  })
  return s.raw(JSON.parse(json))
}

const createModel = (kind: string, fields: Parameters<typeof s.object>[0]) =>
  parseCrdModel(
    defineCrd({
      ...{ group: `${kind.toLowerCase()}.example.com`, kind, plural: 'items', scope: 'Namespaced' },
      versions: { v1: { spec: s.object(fields) } },
    }),
  )

it('are assignable to the built-in types, and are those types if k8s embeds them', () => {
  const METADATA = {
    Pruned: { type: 'object' },
    Open: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
    Nullable: { type: 'object', properties: { creationTimestamp: { type: 'string', nullable: true } } },
  }
  const copies = Object.entries(METADATA).map(([kind, metadata]) =>
    createModel(kind, {
      template: createOldCopy(k8s.podTemplateSpec(), metadata),
      job: createOldCopy(k8s.jobSpec(), metadata),
      tolerations: s.array(createOldCopy(k8s.toleration(), metadata)),
    }),
  )
  const site = createModel('Site', {
    template: k8s.podTemplateSpec().at('spec.containers', { maxItems: 4 }),
    job: k8s.jobSpec(),
    tolerations: s.array(k8s.toleration()),
  })
  const kinds = ['Site', ...Object.keys(METADATA)]
  const directory = createGeneratedProject([site, ...copies], {
    'use.ts': `
      import type { JobSpec } from '@crdkit/kubernetes/batch/v1'
      import type { PodTemplateSpec, Toleration } from '@crdkit/kubernetes/core/v1'
      ${kinds.map((kind) => `import type * as ${kind} from './${kind.toLowerCase()}.example.com/v1/index.ts'`).join('\n')}
      type BuiltIn = { template: PodTemplateSpec; job: JobSpec; tolerations: Toleration[] }
      ${kinds.map((kind) => `export const read${kind} = (it: ${kind}.${kind} | ${kind}.Defaulted${kind}): BuiltIn => it.spec`).join('\n')}
      export const write = (spec: BuiltIn): Site.SiteSpec => spec`,
  })
  expect(getCompileErrors(directory)).toEqual([])
  const readCode = (kind: string) =>
    readFileSync(join(directory, `${kind.toLowerCase()}.example.com/v1/${kind}.ts`), 'utf8')
  expect(readCode('Site')).toContain('export type PodTemplateSpec = coreV1.PodTemplateSpec')
  expect(readCode('Pruned')).not.toContain('@crdkit/kubernetes')
})

it('are not narrowed in an object that only resembles a built-in type', () => {
  const fields = { name: s.string(), image: s.string(), imagePullPolicy: s.string() }
  const requirement = s.object({ key: s.string(), operator: s.string(), values: s.array(s.string()) })
  const [file] = generateTypeScript([parseCrdModel(defineWidget({ spec: s.object({ ...fields, requirement }) }))])
  expect(file!.text).toMatch(/imagePullPolicy: string\n.*operator: string\n/s)
})
