// For random CRDs: the code compiles, its descriptor is the model's, and `isWidget` agrees with the compiler.

import { admit, type JsonObject, type JsonValue } from '@crdkit/runtime'
import { getOwn, isObject } from '@crdkit/runtime/internal'
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import { type CrdModel, createKindFromModel } from '@crdkit/schema/internal/model'
import * as fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { crdArbitrary, type OpenApiSchema, objectArbitrary } from '../support/arbitraries.ts'
import { writeFiles } from '../support/files.ts'
import { createGeneratedProject, getCompileErrors, importGeneratedModule } from './compiler.ts'

const SEED = Number(process.env.CRDKIT_SEED ?? 1)
const CRD_COUNT = 80
const OBJECTS_PER_CRD = 12

interface Sample {
  readonly model: CrdModel
  readonly schema: OpenApiSchema
  readonly objects: readonly JsonObject[]
  exports?: any
}

let samples: Sample[]
let directory: string

beforeAll(async () => {
  samples = await Array.fromAsync({ length: CRD_COUNT }, async (_, index) => {
    const seed = SEED * CRD_COUNT + index
    const document = (await fc.sample(fc.noBias(crdArbitrary(`g${index}.example.com`)), { seed, numRuns: 1 }))[0]!
    const objects = await fc.sample(objectArbitrary(document, 0.06), { seed, numRuns: OBJECTS_PER_CRD })
    return { model: parseCrdModel(document), schema: document.spec.versions[0].schema.openAPIV3Schema, objects }
  })
  directory = createGeneratedProject(samples.map(({ model }) => model))
  for (const sample of samples) sample.exports = await importGeneratedModule(directory, `${sample.model.group}/v1`)
})

test('generated code returns the same result as the model', () => {
  for (const { model, objects, exports } of samples) {
    const kind = createKindFromModel(model, 'v1')
    for (const object of objects) expect(exports.validateWidget(object)).toEqual(admit(kind, object))
  }
})

test('the code compiles, and the guard and the defaults agree with the compiler', () => {
  const assertions = samples.flatMap(({ model, schema, objects, exports }) =>
    objects.flatMap((object) => {
      const claim = (type: string, value: JsonValue, isAssignable: boolean) => {
        const target = `import('./${model.group}/v1/index.js').${type}`
        return {
          fits: isAssignable,
          line: `void ((value: ${printLiteralType(value, schema, true)}): ${target} => value)`,
        }
      }
      if (!exports.isWidget(object)) return [claim('Widget', object, false)]
      // Defaulting drops a null, which may have been all that a required field of type `unknown` held.
      const defaulted = exports.defaultWidget(object)
      return [claim('Widget', object, true), claim('DefaultedWidget', defaulted, exports.isWidget(defaulted))]
    }),
  )
  writeFiles(directory, { 'claims.ts': assertions.map(({ line }) => line).join('\n') })

  const errors = getCompileErrors(directory)
  expect(errors.filter((error) => !error.startsWith('claims.ts'))).toEqual([])
  const errorsByLine = new Map(errors.map((error) => [Number(/\d+/.exec(error)), error]))
  const results = assertions.map((claim, index) => ({ ...claim, error: errorsByLine.get(index + 1) }))
  expect(results.filter(({ fits: isAssignable, error }) => isAssignable === (error !== undefined))).toEqual([])
  expect(assertions.filter(({ fits: isAssignable }) => !isAssignable).length).toBeGreaterThan(
    (CRD_COUNT * OBJECTS_PER_CRD) / 10,
  )
  expect(assertions.filter(({ fits: isAssignable }) => isAssignable).length).toBeGreaterThan(
    (CRD_COUNT * OBJECTS_PER_CRD) / 2,
  )
})

/**
 * Prints the literal type of `value`, without undeclared fields, which the guard allows and the compiler sometimes
 * rejects.
 */
function printLiteralType(value: JsonValue, schema: OpenApiSchema | undefined, isResource = false): string {
  // The compiler accepts any scalar or array for an interface with an optional `toString`. The guard rejects them.
  const acceptsAnyValue = Object.keys(schema?.properties ?? {}).some((key) => key in Object.prototype)
  if (acceptsAnyValue && value !== null && !isObject(value)) return 'undefined'
  if (Array.isArray(value)) return `[${value.map((item) => printLiteralType(item, schema?.items)).join(', ')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const values = typeof schema?.additionalProperties === 'object' ? schema.additionalProperties : undefined
  const hasMetadata = isResource || schema?.['x-kubernetes-embedded-resource']
  const fields = Object.entries(value).flatMap(([key, field]) => {
    const isOwn = hasMetadata && ['apiVersion', 'kind', 'metadata'].includes(key)
    const declared = isOwn ? undefined : (getOwn(schema?.properties, key) ?? values)
    const isExtra = schema ? !isOwn && !declared : key === 'colour'
    return isExtra ? [] : `${JSON.stringify(key)}: ${printLiteralType(field, declared)}`
  })
  return `{ ${fields.join('; ')} }`
}
