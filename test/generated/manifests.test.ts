// Constructors and `toYaml`, as docs/manifests.md uses them.
import { execFileSync } from 'node:child_process'
import { buildConfigMap } from '@crdkit/kubernetes/core/v1'
import { parseJson } from '@crdkit/runtime'
import { ApiObject, Testing } from 'cdk8s'
import { readDocuments, toYaml } from 'crdkit'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { KUBECTL } from '../apply/kubectl.ts'
import { describeWithBinaries } from '../support/server.ts'
import { createGeneratedProject, getCompileErrors, importGeneratedModule } from './compiler.ts'
import { createCrdModel, integer, object, PRESERVE } from './crds.ts'

it('gives each kind a constructor that checks its fields and sets apiVersion and kind', async () => {
  const schema = { ...object({ spec: object({ size: integer }) }), [PRESERVE]: true }
  const crds = ['Widget', 'WidgetClient', 'ObjectFields', 'Object'].map((kind) => createCrdModel(kind, schema))
  const directory = createGeneratedProject(crds, {
    'use.ts': `import { buildWidget, type Widget } from './example.com/v1/index.js'
      export const widget: Widget = buildWidget({ metadata: {}, spec: { size: 1 }, undeclared: true })
      // @ts-expect-error
      buildWidget({ metadata: {}, spec: { size: 'large' } })
      // @ts-expect-error
      buildWidget({ spec: {} })`,
  })
  expect(getCompileErrors(directory)).toEqual([])
  const { buildObject, buildWidgetClient } = await importGeneratedModule(directory)
  const copy = buildWidgetClient({ metadata: { name: 'a' }, ...buildObject({ spec: {} }) })
  expect(JSON.stringify(copy)).toBe(
    '{"apiVersion":"example.com/v1","kind":"WidgetClient","metadata":{"name":"a"},"spec":{}}',
  )
})

it('builds objects that cdk8s accepts', () => {
  const chart = Testing.chart()
  const configMap = buildConfigMap({ metadata: { name: 'settings' }, data: { enabled: 'no' } })
  new ApiObject(chart, 'settings', configMap)
  expect(Testing.synth(chart)).toEqual([configMap])
})

it('prints the JSON form of each object', () => {
  const labels = { release: '2026-01-01' }
  const spec = { limit: 2n ** 63n - 1n, start: new Date(0), absent: undefined, labels, script: 'a\n---\nb\n' }
  expect(toYaml([{ labels }, { spec }])).toBe(`labels:
  release: '2026-01-01'
---
spec:
  limit: 9223372036854775807
  start: '1970-01-01T00:00:00.000Z'
  labels:
    release: '2026-01-01'
  script: |
    a
    ---
    b
`)
  const configMap = buildConfigMap({ metadata: {} })
  expect(readDocuments(toYaml(configMap))).toEqual([configMap])
  expect(() => toYaml([configMap, [configMap]])).toThrow('element 1 is not one')
})

describeWithBinaries('toYaml and kubectl', () => {
  it('prints what kubectl reads back equal', async () => {
    const words = ['y', 'No', '0555', '0o7', '1_0', '~', '<<', '=', '1e3', '.inf', '1:30', '2026-1-1', '---', '...']
    const fragments = [...words, '\n', '\r', '\t', ' ', '#', ':', '- ', '\u0085', '\u2028', '\ufeff', '\0', '😀']
    const text = fc.oneof(fc.string({ unit: fc.constantFrom(...fragments), maxLength: 4 }), fc.string())
    const integers = fc.oneof(fc.integer(), fc.bigInt(2n ** 53n, 2n ** 63n - 1n))
    const value = fc.oneof(text, text, integers, fc.constantFrom(true, 1.5, 1e21, 1e-7, [], {}))
    const entry = fc.dictionary(text, value, { maxKeys: 3, noNullPrototype: true })
    const spec = await fc.sample(entry, { seed: 1, numRuns: Number(process.env.CRDKIT_RUNS ?? 1000) })
    const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec }
    const args = ['label', '--local', '--kubeconfig=/dev/null', '--filename=-', '--output=json', 'a=b']
    const output = execFileSync(KUBECTL, args, { input: toYaml(widget), encoding: 'utf8', maxBuffer: 2 ** 28 })
    expect(parseJson(output)).toHaveProperty('spec', spec)
  })
})

it('writes a deep object in linear size, and quotes what Go would misread in flow style', () => {
  const createObject = (depth: number): object => (depth === 0 ? { 'a?b': 'c?d' } : { child: createObject(depth - 1) })
  const deep = { apiVersion: 'example.com/v1', kind: 'Widget', spec: createObject(400) }
  const text = toYaml(deep)
  expect(text.length).toBeLessThan(10_000)
  expect(text).toContain('{"a?b": "c?d"}')
  expect(readDocuments(text)).toEqual([deep])
})
