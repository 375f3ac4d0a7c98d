import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dumpYaml } from '@crdkit/schema/internal/read'
import { k8s, s } from 'crdkit/define'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { crdArbitrary, createWidgetCrd } from '../support/arbitraries.ts'
import { createTempDirectory, runCrdkit, writeFiles } from '../support/cli.ts'
import { expectRoundTrip, importCrd } from './round-trip.ts'
import { defineWidget } from './support.ts'

const HOSTILE_TEXT = `'"\`\${process.exit(3)} */ \\ \u2028\u202e\0 😀${'a'.repeat(150)}\n\n  b \r\n${'c '.repeat(80)}`

/** A CRD with what options cannot express: zero values, misplaced keywords, and names that are special in JavaScript. */
function createUnusualCrd() {
  const object = { type: 'object', properties: { a: { type: 'string' }, b: { type: 'string' }, c: { type: 'string' } } }
  const names = ['__proto__', 'constructor', 's', 'default', '1', '0', '', HOSTILE_TEXT]
  const crd: any = createWidgetCrd({
    type: 'object',
    required: ['1', '0', 'absent', '1'],
    properties: {
      ...Object.fromEntries(names.map((name) => [name, { ...object, title: name, description: HOSTILE_TEXT }])),
      zeros: { type: 'array', items: { type: 'string' }, nullable: false, description: null, maxLength: 1, raw: 1 },
      large: { type: 'integer', maximum: 2n ** 62n, default: 2n ** 60n },
      nulls: { type: 'object', properties: { a: { type: 'string', nullable: true } }, default: { a: null } },
      open: { ...object, 'x-kubernetes-preserve-unknown-fields': true, default: { z: 1 }, required: [] },
      port: { 'x-kubernetes-int-or-string': true, default: 80, description: 'A port.' },
    } as any,
  })
  const [v1] = crd.spec.versions
  const column = { name: HOSTILE_TEXT, type: 'string', jsonPath: '.a', priority: 0 }
  crd.spec.versions.push({ name: 'v2', deprecated: false, schema: v1.schema, additionalPrinterColumns: [column] })
  crd.spec.names.shortNames = []
  crd.spec.preserveUnknownFields = false
  return crd
}

it('reproduces the spec of random and unusual CRDs, with source that compiles', async () => {
  const numRuns = Number(process.env.CRDKIT_RUNS ?? 60)
  const randomCrds = await fc.sample(fc.noBias(crdArbitrary()), { numRuns, seed: Number(process.env.CRDKIT_SEED ?? 1) })
  const builtIn = defineWidget({ spec: k8s.jobSpec(), status: s.object({ conditions: k8s.conditions().required() }) })
  // No YAML file can hold a lone surrogate.
  const wellFormedCrds = JSON.parse(JSON.stringify(randomCrds).replaceAll('\\ud800', 'x'))
  await expectRoundTrip([createUnusualCrd(), builtIn, ...wellFormedCrds])
})

it('names a repeated shape once, and recognises built-in types', () => {
  const endpoint = s.object({ host: s.string({ maxLength: 253 }), port: s.integer({ default: 443 }) })
  const toleration = k8s.toleration().at('key', { maxLength: 63 })
  const crd = defineWidget({
    spec: s.object({
      primary: endpoint.with({ description: 'Takes writes.' }),
      replicas: s.array(endpoint).optional(),
      selector: k8s.labelSelector({ descriptions: { matchLabels: 'Exact labels.' } }),
      size: k8s.quantity({ default: '1Gi' }),
      toleration,
    }),
  })
  const source = importCrd(crd)
  expect(source).toContain(`
const spec = s.object({
  primary: primary.with({ description: 'Takes writes.' }),
  replicas: s.array(primary).optional(),
  selector: k8s.labelSelector({ descriptions: { matchLabels: 'Exact labels.' } }),
  size: k8s.quantity({ default: '1Gi' }),
  toleration,
})`)
  expect(source).toContain('// A copy of Toleration of core/v1; compare k8s.toleration().\nconst toleration')
  expect(importCrd(crd, true)).toContain('toleration: k8s.toleration(),')
  const extended = defineWidget({ spec: k8s.container().extend({ weight: s.integer() }) })
  expect(importCrd(extended, true)).toContain('weight: s.integer()')
})

it('writes a module without a marker, and never replaces an edited one', async () => {
  const cwd = createTempDirectory({ 'crd.yaml': dumpYaml(defineWidget({ spec: s.object({ size: s.integer() }) })) })
  const args = ['import', 'crd.yaml', '-o', 'api']
  const readModule = () => readFileSync(join(cwd, 'api/widget.crd.ts'), 'utf8')
  expect(await runCrdkit(args, { cwd })).toMatchObject({ status: 0 })
  expect(readModule()).toMatch(/^import /)
  const edited = `${readModule()}// Edited.\n`
  writeFiles(cwd, { 'api/widget.crd.ts': edited })
  expect(await runCrdkit(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('will not overwrite'),
  })
  expect(readModule()).toBe(edited)
})
