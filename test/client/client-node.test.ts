import { fromClientNode, toClientNode } from '@crdkit/client'
import * as k8s from '@kubernetes/client-node'
import { expect, it } from 'vitest'

const MODELS: Record<string, any> = k8s
const GROUPS: Record<string, string> = {
  NetworkPolicy: 'networking.k8s.io/',
  ResourceSlice: 'resource.k8s.io/',
  CustomResourceDefinition: 'apiextensions.k8s.io/',
}
const KINDS = Object.keys(MODELS).filter((name) =>
  ['apiVersion', 'kind', 'metadata'].every((field) =>
    MODELS[name].attributeTypeMap?.some((a: any) => a.name === field),
  ),
)

/** Creates a value of `type` in which every field is set, under its JSON name (`baseName`) or that package's (`name`). */
function createSample(type: string, naming: 'name' | 'baseName', ancestors: string[] = []): any {
  const itemType = /^Array<(.*)>$/.exec(type)?.[1]
  if (itemType) return [createSample(itemType, naming, ancestors)]
  const valueType = /^\{ \[key: string\]: (.*); \}$/.exec(type)?.[1]
  if (valueType) return { default: createSample(valueType, naming, ancestors) }
  if (type === 'any') return { default: 1, _enum: [2], from: [] }
  if (type === 'Date') return undefined
  if (!MODELS[type]?.attributeTypeMap) return type === 'number' ? 1 : type === 'boolean' ? true : 'text'
  if (ancestors.filter((ancestor) => ancestor === type).length > 1) return {}
  const sample = Object.fromEntries(
    MODELS[type].attributeTypeMap.map((field: any) => [
      field[naming],
      createSample(field.type, naming, [...ancestors, type]),
    ]),
  )
  if (!KINDS.includes(type)) return sample
  const [, version = '', kind = ''] = /(V\d(?:(?:alpha|beta)\d)?)(.*)/.exec(type) ?? []
  return { ...sample, apiVersion: `${GROUPS[kind.replace(/List$/, '')] ?? ''}${version.toLowerCase()}`, kind }
}

function expectConversion(jsonValue: any, clientNodeValue: any, type: string): void {
  expect(toClientNode(jsonValue), type).toEqual(clientNodeValue)
  expect(fromClientNode(clientNodeValue), type).toEqual(jsonValue)
}

it("renames every field of every kind as that package's attributeTypeMap does, and no map key", () => {
  expect(KINDS).toEqual(expect.arrayContaining(['V1NetworkPolicy', 'V1PodList', 'V1beta1ResourceSlice']))
  for (const type of KINDS) expectConversion(createSample(type, 'baseName'), createSample(type, 'name'), type)
})

it('detects the model of every fragment, and of an object without apiVersion and kind', () => {
  for (const type of Object.keys(MODELS).filter((name) => MODELS[name].attributeTypeMap)) {
    const [jsonValue, clientNodeValue] = (['baseName', 'name'] as const).map((naming) => {
      const { apiVersion, kind, ...fields } = createSample(type, naming)
      return fields
    })
    expectConversion(jsonValue, clientNodeValue, type)
  }
})

it('leaves custom resources and maps as they are', () => {
  const spec = { ingress: [{ from: [{ podSelector: {} }] }, { _from: [] }] }
  const custom = { apiVersion: 'projectcalico.org/v3', kind: 'NetworkPolicy', spec }
  const list = {
    apiVersion: 'gateway.networking.k8s.io/v1',
    kind: 'GatewayList',
    metadata: { continue: 'a' },
    items: [],
  }
  for (const value of [
    custom,
    list,
    { apiVersion: 'v1', kind: 'List', items: [custom] },
    { from: 'a' },
    { int: '1' },
  ]) {
    expectConversion(value, value, 'unchanged')
  }
})

it('rejects a field under both of its names', () => {
  expect(() => toClientNode({ ingress: [{ from: [], _from: [] }] })).toThrow('has both "from" and "_from"')
})

it('keeps a bigint, and rejects a number that may have been rounded', () => {
  for (const convert of [toClientNode, fromClientNode] as ((value: object) => unknown)[]) {
    expect(convert({ spec: { id: 2n ** 53n + 1n } })).toEqual({ spec: { id: 2n ** 53n + 1n } })
    expect(() => convert({ spec: { id: 2 ** 53 } })).toThrow('spec.id is beyond 2^53')
  }
  expect(toClientNode({ overhead: { memory: 2n ** 53n + 1n } })).toEqual({ overhead: { memory: '9007199254740993' } })
})
