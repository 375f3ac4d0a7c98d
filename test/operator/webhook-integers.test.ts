import { defineConversion, type Operator } from '@crdkit/operator'
import { checkRoundTrip, hooksOf } from '@crdkit/operator/testing'
import { parseJson } from '@crdkit/runtime/internal'
import { expect, it } from 'vitest'
import { buildGadget, GadgetKind, GadgetV2Kind } from './support/kinds.ts'
import { createTestFixture } from './support/memory-fixture.ts'

const ID = 1234567890123456789n
const MAX_INT64 = 2n ** 63n - 1n

const createGadget = (spec: object): any => buildGadget('g', spec)

function createConversion(convertSize: (size: any) => unknown) {
  return defineConversion({
    hub: GadgetKind,
    spoke: GadgetV2Kind,
    toHub: ({ spec }: any) => ({ spec: { size: spec.width } }),
    fromHub: ({ spec }: any) => ({ spec: { width: convertSize(spec.size) } }),
  })
}

async function sendReview(declare: (operator: Operator) => void, request: object) {
  const { createTestOperator, getErrors } = await createTestFixture()
  const operator = createTestOperator()
  declare(operator)
  const hook = hooksOf(operator)[0]!
  const type =
    hook.type === 'conversion'
      ? { apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview' }
      : { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview' }
  const { response }: any = await hook.review({ ...type, request: { uid: 'u', ...request } })
  return { ...response, patch: response.patch && parseJson(atob(response.patch)), errors: getErrors() }
}

function mutateSpec(spec: object, mutate: (spec: any) => unknown) {
  const request = { operation: 'CREATE', object: createGadget(spec) }
  return sendReview((operator) => operator.mutate(GadgetKind, (object: any) => void mutate(object.spec)), request)
}

it('a validator distinguishes integers that round to the same number', async () => {
  const request = {
    operation: 'UPDATE',
    object: createGadget({ size: ID + 1n }),
    oldObject: createGadget({ size: ID }),
  }
  const sizes: unknown[] = []
  await sendReview(
    (operator) =>
      operator.validate(GadgetKind, (object: any, { old }: any) => void sizes.push(old.spec.size, object.spec.size)),
    request,
  )
  expect(sizes).toEqual([ID, ID + 1n])
})

it("a mutator's patch has the exact integers that it moved, copied or computed, and no others", async () => {
  const spec = { ids: [ID], size: ID, text: `${ID}`, same: 5, float: JSON.rawJSON('1e18') }
  const { patch } = await mutateSpec(spec, (copy) => {
    copy.ids.unshift(1)
    Object.assign(copy, { size: ID + 1n, text: ID, same: 5n, 'a/b': { ids: [-ID, MAX_INT64], large: 1e300 } })
  })
  expect(new Set(patch)).toEqual(
    new Set([
      { op: 'replace', path: '/spec/ids/0', value: 1 },
      { op: 'add', path: '/spec/ids/1', value: ID },
      { op: 'replace', path: '/spec/size', value: ID + 1n },
      { op: 'replace', path: '/spec/text', value: ID },
      { op: 'add', path: '/spec/a~1b', value: { ids: [-ID, MAX_INT64], large: 1e300 } },
    ]),
  )
})

it.each([Number(ID), -Number(ID), Number(MAX_INT64), 2 ** 53, MAX_INT64 + 2n])(
  'a mutation or a conversion to the inexact integer %s fails',
  async (size) => {
    const mutation = await mutateSpec({ size: ID }, (spec) => Object.assign(spec, { size }))
    expect(mutation).toMatchObject({ allowed: false, errors: [expect.stringMatching(/^spec\.size is a .*bigint/)] })
    const request = { desiredAPIVersion: GadgetV2Kind.apiVersion, objects: [createGadget({ size: ID })] }
    const { result } = await sendReview((operator) => operator.convert(createConversion(() => size)), request)
    expect(result).toEqual({ status: 'Failure', message: expect.stringContaining('spec.width is a') })
  },
)

it('hooksOf and checkRoundTrip preserve a bigint', async () => {
  const objects = [createGadget({ size: ID })]
  const exact = createConversion((size) => size)
  const request = { desiredAPIVersion: GadgetV2Kind.apiVersion, objects }
  const { convertedObjects } = await sendReview((operator) => operator.convert(exact), request)
  expect(convertedObjects[0].spec).toEqual({ width: ID })
  checkRoundTrip(exact, objects)
  const incrementing = createConversion((size) => size + 1n)
  expect(() => checkRoundTrip(incrementing, objects)).toThrow(`/spec/size was ${ID}, and is ${ID + 1n}`)
  expect(() => checkRoundTrip(createConversion(Number), objects)).toThrow('use a bigint')
})
