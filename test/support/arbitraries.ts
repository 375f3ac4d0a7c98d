// Random CRDs that the server accepts, and objects that mostly conform to them.
import type { JsonObject } from '@crdkit/runtime'
import type * as fc from 'fast-check'
import { type CrdDocument, createWidgetCrd, type OpenApiSchema } from './arbitraries/crd.ts'
import { generateObject, generateUpdate } from './arbitraries/objects.ts'
import { createArbitrary } from './arbitraries/random.ts'
import { generateRootSchema } from './arbitraries/schemas.ts'

export { type CrdDocument, createWidgetCrd, type OpenApiSchema }

/** A structural `openAPIV3Schema` that may use any keyword, and that suits a CRD with or without subresources. */
export function schemaArbitrary(): fc.Arbitrary<OpenApiSchema> {
  return createArbitrary((random) => generateRootSchema(random, { restricted: true }))
}

/** A CRD of the kind `Widget` with one version, `v1`, and a random schema, scope and subresources. */
export function crdArbitrary(group?: string): fc.Arbitrary<CrdDocument> {
  return createArbitrary((random) => {
    const status = random.pickBoolean(0.6)
    const schema = generateRootSchema(random, { restricted: status })
    return createWidgetCrd(schema, {
      group,
      status,
      scale: random.pickBoolean(0.15),
      scope: random.pick(['Namespaced', 'Cluster']),
    })
  })
}

/** An object of the first version of `crd`. `errorRate` is the probability that each value is deliberately invalid. */
export function objectArbitrary(crd: CrdDocument, errorRate = 0.03): fc.Arbitrary<JsonObject> {
  return createArbitrary((random) => generateObject(random, crd, errorRate))
}

/** An edited copy of an object: most of it is unchanged, as ratcheting and `oldSelf` need. */
export function updateArbitrary(crd: CrdDocument, old: JsonObject, errorRate = 0.03): fc.Arbitrary<JsonObject> {
  return createArbitrary((random) => generateUpdate(random, crd, old, errorRate))
}
