// Random CRDs, installed on a server, as targets of random requests.

import type { Kind } from '@crdkit/runtime'
import { kindOf, parseCrd } from '@crdkit/schema'
import { type CrdDocument, createWidgetCrd, type OpenApiSchema } from '../support/arbitraries/crd.ts'
import { generateObject, generateUpdate } from '../support/arbitraries/objects.ts'
import type { RandomSource } from '../support/arbitraries/random.ts'
import { generateRootSchema } from '../support/arbitraries/schemas.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import type { TestTarget } from './random-requests.ts'

const ERROR_RATE = 0.003

const STRUCTURAL = /^(type|nullable|default|x-kubernetes-(?!validations).*)$/

/** Returns `schema` without its validation keywords, which would reject most sequences at their first request. */
function omitValidations(schema: OpenApiSchema, keys: string[] = []): OpenApiSchema {
  const { properties, items, additionalProperties: others, required } = schema
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, omitValidations(field)])
  return {
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => STRUCTURAL.test(keyword))),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(items && { items: omitValidations(items, schema['x-kubernetes-list-map-keys']) }),
    ...(others !== undefined && {
      additionalProperties: typeof others === 'object' ? omitValidations(others) : others,
    }),
    ...(required && keys.length > 0 && { required: required.filter((name) => keys.includes(name)) }),
  }
}

/** Returns a CRD with random subresources. Some have a second version, which may have an extra field. */
export function generateCrd(random: RandomSource, group: string): CrdDocument {
  const generated = generateRootSchema(random, { restricted: true })
  const scale = random.pickBoolean(0.25)
  const schema = scale || random.pickBoolean(0.85) ? omitValidations(generated) : generated
  if (scale) {
    const createSection = (inner: OpenApiSchema): OpenApiSchema => ({
      type: 'object',
      properties: { a: { type: 'integer', minimum: 0, maximum: 10 }, c: inner },
    })
    schema.properties = {
      spec: createSection(schema.properties!.spec!),
      status: createSection(schema.properties!.status!),
    }
  }
  const crd = createWidgetCrd(schema, {
    group,
    status: random.pickBoolean(0.6),
    scale,
    scope: random.pick(['Namespaced', 'Cluster']),
  })
  if (random.pickBoolean(0.3)) {
    const [first] = crd.spec.versions
    const properties = { ...schema.properties, ...(random.pickBoolean(0.3) && { extra: { type: 'string' } as const }) }
    crd.spec.versions.push({ ...first, name: 'v2', schema: { openAPIV3Schema: { ...schema, properties } } })
    first.storage = false
  }
  return crd
}

export function createCustomTarget(crd: CrdDocument, name: string): TestTarget {
  const model = parseCrd(crd, { kubernetesVersion: SERVER_VERSION })
  const selectVersion = ({ version }: Kind) => {
    const versions = crd.spec.versions.filter((candidate) => candidate.name === version)
    return { ...crd, spec: { ...crd.spec, versions } } as CrdDocument
  }
  // A lone surrogate makes an apply unreadable YAML.
  const setIdentity = (object: any) =>
    JSON.parse(
      JSON.stringify({ ...object, kind: 'Widget', metadata: { ...object.metadata, name } }).replaceAll('\\ud800', 'x'),
    )
  return {
    name,
    versions: crd.spec.versions.map((version) => kindOf(model, version.name)),
    generateObject: (random, kind) => setIdentity(generateObject(random, selectVersion(kind), ERROR_RATE)),
    generateUpdate: (random, kind, object) =>
      setIdentity(generateUpdate(random, selectVersion(kind), object, ERROR_RATE)),
    applied: new Map(),
  }
}
