import { join } from 'node:path'
import { kindOf, parseCrd, readDocuments } from 'crdkit'
import { expect, test } from 'vitest'
import { readFiles } from '../support/files.ts'
import { ROOT } from './compiler.ts'
import { createCrdDocument, map, object, string } from './crds.ts'
import { FAMILIES } from './families.ts'

const MAP_TYPE = 'x-kubernetes-map-type'

/** Returns the paths at which `schema`, a CRD schema or a descriptor's node, has `keyword` set to atomic. */
function findAtomicPaths(schema: any, keyword: string, path = ''): string[] {
  if (typeof schema !== 'object') return []
  const children = Object.entries({ ...schema.properties, '[*]': schema.items ?? schema.additionalProperties })
  const childPaths = children.flatMap(([name, child]) => findAtomicPaths(child, keyword, `${path}.${name}`))
  return (schema[keyword] === 'atomic' ? [path, ...childPaths] : childPaths).sort()
}

test('the pregenerated packages have the atomic maps of their CRDs', () => {
  let count = 0
  for (const [family, exports] of Object.entries(FAMILIES)) {
    const files = Object.entries(readFiles(join(ROOT, 'schemas', family))).filter(([path]) => path.endsWith('.yaml'))
    for (const { spec } of files.flatMap(([, text]) => readDocuments(text) as any[])) {
      const descriptor = exports[`${spec.names.kind}Kind`].schema
      const { schema } = spec.versions.find(({ name }: any) => name === descriptor.version)
      const expected = findAtomicPaths(schema.openAPIV3Schema, MAP_TYPE)
      expect(findAtomicPaths(descriptor.schema, 'mapType'), descriptor.kind).toEqual(expected)
      expect(descriptor.hasMapTypes).toBe(true)
      count += expected.length
    }
  }
  expect(count).toBeGreaterThan(0)
})

test('a descriptor from kindOf distinguishes an atomic map from one that is otherwise equal', () => {
  const schema = object({
    atomic: map(string, { [MAP_TYPE]: 'atomic' }),
    granular: map(string, { [MAP_TYPE]: 'granular' }),
    plain: map(string),
  })
  const descriptor: any = kindOf(parseCrd(createCrdDocument('Widget', schema)), 'v1').schema
  expect(descriptor.hasMapTypes).toBe(true)
  expect(findAtomicPaths(descriptor.schema, 'mapType')).toEqual(['.atomic'])
  expect(descriptor.schema.properties.granular).toEqual(descriptor.schema.properties.plain)
})
