// Cases that the differential test does not cover, or covers only if a real server is available.

import { DeploymentKind } from '@crdkit/kubernetes/apps/v1'
import { PodKind } from '@crdkit/kubernetes/core/v1'
import type { Kind } from '@crdkit/runtime'
import { admitRequest, type WriteRequest } from '@crdkit/runtime/apply'
import { prepareAndValidateRequest, receiveRequest } from '@crdkit/runtime/internal/apply'
import { kindOf, parseCrd } from '@crdkit/schema'
import { describe, expect, it } from 'vitest'
import { createWidgetCrd, type OpenApiSchema } from '../support/arbitraries.ts'

const string = { type: 'string' } as const
const port: OpenApiSchema = {
  type: 'object',
  required: ['name'],
  properties: { name: string, number: { type: 'integer', maximum: 99_999 } },
}
const spec: OpenApiSchema = {
  type: 'object',
  properties: {
    ports: { type: 'array', items: port, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] },
    tags: { type: 'array', items: string, 'x-kubernetes-list-type': 'set' },
    free: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  },
}
const WidgetKind = kindOf(parseCrd(createWidgetCrd({ type: 'object', properties: { spec } })), 'v1')
const now = new Date('2030-01-02T03:04:05.678Z')

const createWidget = (spec: object) => ({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec })

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}

/** Calls `admitRequest` with frozen arguments, so every test also shows that they are not mutated. */
function sendRequest(request: Partial<WriteRequest>, kind: Kind = WidgetKind): any {
  return admitRequest(kind, deepFreeze({ type: 'apply', body: {}, fieldManager: 'ann', now, ...request }))
}

function storeObject(request: Partial<WriteRequest>, kind?: Kind) {
  const result = sendRequest(request, kind)
  expect(result.status).toBeUndefined()
  return result.value
}

describe('an apply', () => {
  it.each([null, ''])(
    'with resourceVersion %j creates a custom resource, and is rejected for an existing one',
    (version) => {
      const body = { ...createWidget({}), metadata: { name: 'a', resourceVersion: version } }
      expect(sendRequest({ body, old: storeObject({ body }) }).status).toMatchObject({
        code: 422,
        message:
          'widgets.example.com "a" is invalid: metadata.resourceVersion: Invalid value: 0: must be specified for an update',
      })
    },
  )

  it('does not own managedFields: null', () => {
    const body = { ...createWidget({ tags: ['x'] }), metadata: { name: 'a', managedFields: null } }
    expect(Object.keys(storeObject({ body }).metadata.managedFields[0].fieldsV1)).toEqual(['f:spec'])
  })

  it('matches a list key beyond 2^53 that the server has rounded in managedFields', () => {
    const ids = { type: 'array', items: { type: 'integer' }, 'x-kubernetes-list-type': 'set' } as const
    const schema: OpenApiSchema = { type: 'object', properties: { spec: { type: 'object', properties: { ids } } } }
    const kind = kindOf(parseCrd(createWidgetCrd(schema)), 'v1')
    const old = storeObject({ body: createWidget({ ids: [1, 2n ** 53n + 1n] }) }, kind)
    const fieldsV1 = { 'f:spec': { 'f:ids': { 'v:1': {}, 'v:9007199254740992': {} } } }
    const metadata = { ...old.metadata, managedFields: [{ ...old.metadata.managedFields[0], fieldsV1 }] }
    expect(storeObject({ old: { ...old, metadata }, body: createWidget({ ids: [1] }) }, kind).spec).toEqual({
      ids: [1],
    })
  })

  it('owns what it sent, with the timestamp request.now', () => {
    const fieldsV1 = {
      'f:spec': { 'f:ports': { 'k:{"name":"a"}': { '.': {}, 'f:name': {} } }, 'f:tags': { 'v:"x"': {} } },
    }
    expect(storeObject({ body: createWidget({ ports: [{ name: 'a' }], tags: ['x'] }) }).metadata.managedFields).toEqual(
      [
        {
          manager: 'ann',
          operation: 'Apply',
          apiVersion: 'example.com/v1',
          time: '2030-01-02T03:04:05Z',
          fieldsType: 'FieldsV1',
          fieldsV1,
        },
      ],
    )
  })

  it.each(['deletionTimestamp', 'deletionGracePeriodSeconds'])(
    'renews its time for a null %s, unless a deletion has begun',
    (key) => {
      const body = { ...createWidget({ tags: ['x'] }), metadata: { name: 'a', [key]: null } }
      const getTimeAfterApply = (old: object) =>
        storeObject({ old, body, now: new Date('2031-01-01T00:00:00Z') }).metadata.managedFields[0].time
      const old = storeObject({ body })
      const deletion = { deletionTimestamp: '2030-06-01T00:00:00Z', deletionGracePeriodSeconds: 0 }
      expect(getTimeAfterApply(old)).toBe('2031-01-01T00:00:00Z')
      expect(getTimeAfterApply({ ...old, metadata: { ...old.metadata, ...deletion } })).toBe('2030-01-02T03:04:05Z')
    },
  )

  it('keeps the items of others in place, and removes only its own', () => {
    let old = storeObject({ body: createWidget({ tags: ['a', 'b'] }) })
    old = storeObject({ old, body: createWidget({ tags: ['c', 'a'] }), fieldManager: 'bob' })
    expect(old.spec.tags).toEqual(['c', 'a', 'b'])
    expect(storeObject({ old, body: createWidget({ tags: ['b', 'a'] }) }).spec.tags).toEqual(['c', 'b', 'a'])
    expect(storeObject({ old, body: createWidget({}) }).spec.tags).toEqual(['c', 'a'])
  })

  it('reports the path of a conflict in the request body', () => {
    const old = storeObject({ body: createWidget({ ports: [{ name: 'a', number: 1 }] }) })
    const body = createWidget({ ports: [{ name: 'b' }, { name: 'a', number: 2 }] })
    expect(sendRequest({ old, body, fieldManager: 'bob' })).toMatchObject({
      status: { code: 409, message: 'Apply failed with 1 conflict: conflict with "ann": .spec.ports[name="a"].number' },
      issues: [{ reason: 'FieldManagerConflict', path: ['spec', 'ports', 1, 'number'] }],
    })
  })

  it('reports the path of a typed validation error, for which the server has only a message', () => {
    expect(
      sendRequest({ body: createWidget({ ports: [{ name: 'a', numbr: 1 }] }), unknownFields: 'ignore' }),
    ).toMatchObject({
      status: { code: 500 },
      issues: [{ message: 'field not declared in schema', path: ['spec', 'ports', 0, 'numbr'] }],
    })
  })

  it('takes an empty name for the key of a pull secret, as charts leave one', () => {
    const spec = { containers: [{ name: 'a', image: 'web' }], imagePullSecrets: [{ name: '' }] }
    const body = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' }, spec }
    const { fieldsV1 } = storeObject({ type: 'create', body }, PodKind).metadata.managedFields[0]
    expect(fieldsV1['f:spec']['f:imagePullSecrets']).toEqual({ '.': {}, 'k:{"name":""}': {} })
  })

  it('handles a map list of 10,000 items, and a conflict over each', () => {
    const createPorts = (offset: number) =>
      Array.from({ length: 10_000 }, (_, index) => ({ name: `p${index}`, number: index + offset }))
    const old = storeObject({ body: createWidget({ ports: createPorts(0) }) })
    expect(
      sendRequest({ old, body: createWidget({ ports: createPorts(1) }), fieldManager: 'bob' }).issues,
    ).toHaveLength(10_000)
    const half = createPorts(1).slice(5000).reverse()
    expect(storeObject({ old, body: createWidget({ ports: half }) }).spec.ports).toEqual(half)
  })
})

describe('a patch', () => {
  const old = storeObject({ body: createWidget({ free: { list: [1, 2] } }) })

  it.each(['__proto__', 'constructor', 'prototype', 'hasOwnProperty', '!', 'a/~b'])(
    'takes %s as a key like any other',
    (key) => {
      const value = { [key]: { [key]: 1 } }
      const path = `/spec/free/${key.replace('~', '~0').replace('/', '~1')}`
      const operations = [
        { op: 'add', path, value: value[key] },
        { op: 'test', path, value: value[key] },
      ]
      const expected = JSON.stringify({ list: [1, 2], ...value })
      expect(JSON.stringify(storeObject({ old, type: 'jsonPatch', body: operations }).spec.free)).toBe(expected)
      expect(JSON.stringify(storeObject({ old, type: 'mergePatch', body: { spec: { free: value } } }).spec.free)).toBe(
        expected,
      )
    },
  )

  it('reports which operation failed, where the server does not', () => {
    const { status, issues } = sendRequest({
      old,
      type: 'jsonPatch',
      body: [{ op: 'remove', path: '/spec/free/list/2' }],
    })
    expect(status).toMatchObject({
      code: 422,
      message: 'the server rejected our request due to an error in our request',
    })
    expect(issues[0].message).toBe(
      'operation 0 ("remove" at "/spec/free/list/2") does not apply: index 2 is invalid for a list of length 2',
    )
  })

  const doubling = Array.from({ length: 60 }, (_, index) => ({
    op: 'copy',
    from: '/spec/free',
    path: `/spec/free/${index}`,
  }))
  const cyclic: any = {}
  cyclic.spec = cyclic
  it.each<[string, WriteRequest['type'], unknown, number]>([
    ['exceeds the copy limit', 'jsonPatch', doubling, 422],
    [
      'exceeds the depth limit',
      'jsonPatch',
      Array(600)
        .fill([
          { op: 'add', path: '/x', value: {} },
          { op: 'move', from: '/spec', path: '/x/y' },
          { op: 'move', from: '/x', path: '/spec' },
        ])
        .flat(),
      422,
    ],
    ['has too many operations', 'jsonPatch', Array(10_001).fill({ op: 'test', path: '/a' }), 413],
    ['is not a list', 'jsonPatch', {}, 400],
    ['is not an object', 'mergePatch', 'text', 400],
    ['is cyclic', 'mergePatch', cyclic, 400],
    ['is strategic, on a custom resource', 'strategicMergePatch', {}, 415],
    ['renames the object', 'mergePatch', { metadata: { name: 'b' } }, 400],
  ])('is rejected if it %s', (_, type, body, code) => {
    expect(admitRequest(WidgetKind, { old, type, body, fieldManager: 'ann' })).toMatchObject({ status: { code } })
  })
})

it('removes the fields dropped from the manifest in a client-side apply, and keeps those of other managers', () => {
  const labels = { app: 'web' }
  const createDeployment = (...names: string[]) => ({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'a' },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: names.map((name) => ({ name, image: 'web' })) } },
    },
  })
  let old = storeObject({ type: 'clientSideApply', body: createDeployment('a', 'b') }, DeploymentKind)
  old = storeObject(
    { old, type: 'strategicMergePatch', body: createDeployment('proxy'), fieldManager: 'mesh' },
    DeploymentKind,
  )
  const { containers } = storeObject({ old, type: 'clientSideApply', body: createDeployment('b', 'c') }, DeploymentKind)
    .spec.template.spec
  expect(containers.map(({ name }: any) => name)).toEqual(['proxy', 'b', 'c'])
})

it('validates the changes of mutating admission, and assigns them no manager', () => {
  const mutateAndValidate = (number: number) => {
    const received: any = receiveRequest(WidgetKind, {
      type: 'apply',
      body: createWidget({ tags: ['a'] }),
      fieldManager: 'ann',
    })
    received.object.spec.ports = [{ name: 'added', number }]
    return prepareAndValidateRequest(received) as any
  }
  expect(mutateAndValidate(1).value.metadata.managedFields[0].fieldsV1).toEqual({
    'f:spec': { 'f:tags': { 'v:"a"': {} } },
  })
  expect(mutateAndValidate(100_000).issues).toMatchObject([{ field: 'spec.ports[0].number' }])
})

it('asks for code without map types to be generated again', () => {
  const { hasMapTypes, ...schema } = WidgetKind.schema as any
  expect(() => sendRequest({ body: createWidget({}) }, { ...WidgetKind, schema })).toThrow('Generate it again')
})

it.each<[Partial<WriteRequest>, string]>([
  [{ type: 'mergePatch' }, "request.old is required for type 'mergePatch'"],
  [{ subresource: 'status' }, "request.old is required for subresource 'status'"],
  [{ type: 'create', old: {} }, "request.old must not be set if request.type is 'create'"],
  [{ type: 'patch' as never }, 'request.type must be one of create, update'],
])('throws for the request %j', (request, message) => {
  expect(() => sendRequest(request)).toThrow(message)
})
