import {
  ApiError,
  ConnectionError,
  createClient,
  createConnection,
  fetchTransport,
  jsonPointer,
  TimeoutError,
} from '@crdkit/client'
import * as fc from 'fast-check'
import { describe, expect } from 'vitest'
import { compactHistory } from '../support/etcd.ts'
import { describeWithBothServers } from '../support/server.ts'
import { createItWithFixture } from './support/fixture.ts'
import {
  buildGadget,
  buildWidget,
  CRDS,
  createTestNamespace,
  createWidgetClient,
  DeprecatedGadgetKind,
  GadgetKind,
  getNames,
  WidgetKind,
} from './support/kinds.ts'

describeWithBothServers('the calls of a client', { crds: CRDS }, (server) => {
  const it = createItWithFixture(server)

  describe('one object', () => {
    it('goes through create, get, update and delete on one connection', async ({ widgets, namespace, proxy }) => {
      const created = await widgets.create(buildWidget('a'))
      expect(created).toMatchObject({ metadata: { name: 'a', namespace }, spec: { replicas: 1 } })
      expect(typeof created.metadata.creationTimestamp).toBe('string')
      expect(await widgets.get('a')).toEqual(created)
      expect(await widgets.update({ ...created, spec: { replicas: 2 } })).toMatchObject({ spec: { replicas: 2 } })
      expect(await widgets.delete('a')).toBeUndefined()
      expect(await widgets.find('a')).toBeUndefined()
      expect(proxy.connectionCount).toBe(1)
    })

    it('can be named by the server', async ({ widgets }) => {
      const { metadata } = await widgets.create({ ...buildWidget(''), metadata: { generateName: 'w-' } })
      expect(metadata.name).toMatch(/^w-.{5}$/)
    })

    it('takes its plural and scope from the CRD, and ignores a default namespace if cluster-scoped', async ({
      proxy,
    }) => {
      const gadgets = createClient(GadgetKind, proxy.connect(), { namespace: 'unused' })
      await gadgets.create(buildGadget('g'))
      expect(await gadgets.patch('g', { status: { phase: 'On' } })).toMatchObject({ status: { phase: 'On' } })
      expect((await gadgets.list()).kind).toBe('GadgetCollection')
      expect(proxy.requests[0]?.path).toBe('/apis/example.com/v1/gadgetry')
    })

    it("uses its own namespace or the call's, before the client's", async ({ widgets, server }) => {
      const namespace = await createTestNamespace(server.cluster)
      await widgets.create(buildWidget('own', {}, { namespace }))
      await widgets.create(buildWidget('call'), { namespace })
      await widgets.mutate('own', (current) => ({ ...current, spec: { replicas: 2 } }), { namespace })
      expect(getNames((await widgets.list({ namespace })).items)).toEqual(['call', 'own'])
      expect((await widgets.list()).items).toEqual([])
    })

    it('is not matched by its name plus a URL delimiter', async ({ widgets }) => {
      await widgets.create(buildWidget('a'))
      for (const name of ['a?x', 'a#x', 'a\\x', 'a ']) expect(await widgets.find(name)).toBeUndefined()
    })

    it('is unchanged by every dry run', async ({ widgets }) => {
      const stored = await widgets.create(buildWidget('a'))
      const dryRun = true
      expect(await widgets.create(buildWidget('b'), { dryRun })).toMatchObject({ spec: { replicas: 1 } })
      await widgets.update({ ...stored, spec: { replicas: 5 } }, { dryRun })
      await widgets.patch('a', { spec: { replicas: 5 } }, { dryRun })
      await widgets.apply(buildWidget('a', { colour: 'red' }), { dryRun })
      await widgets.setScale('a', 5, { dryRun })
      await widgets.addFinalizer('a', 'example.com/x', { dryRun })
      await widgets.delete('a', { dryRun })
      await widgets.deleteCollection({ all: true, dryRun })
      expect((await widgets.list()).items).toEqual([stored])
    })

    it('works through fetchTransport too', async ({ proxy, namespace }) => {
      const widgets = createWidgetClient(createConnection(fetchTransport({ server: proxy.url, token: () => 'abc' })), {
        namespace,
      })
      const events = widgets.watch()
      const created = await widgets.create(buildWidget('a'))
      expect((await events.next()).value).toEqual({ type: 'ADDED', object: created })
      await widgets.delete('a')
      expect((await events.next()).value).toMatchObject({ type: 'DELETED' })
      await events.return?.()
      await expect(widgets.get('a')).rejects.toMatchObject({ code: 404, reason: 'NotFound' })
      expect(proxy.requests[0]?.headers.authorization).toBe('Bearer abc')

      proxy.injectFaults(['disconnect', 'stall'])
      await expect(widgets.create(buildWidget('b'))).rejects.toBeInstanceOf(ConnectionError)
      await expect(widgets.get('a', { timeoutMs: 50 })).rejects.toBeInstanceOf(TimeoutError)
    })
  })

  describe('lists', () => {
    const NAMES = ['a', 'b', 'c', 'd', 'e']

    it('fetch every page, and send no resourceVersion with the continue token', async ({ widgets, other, proxy }) => {
      for (const name of NAMES) await other.create(buildWidget(name))
      const list = await widgets.list({ pageSize: 2 })
      expect(getNames(list.items)).toEqual(NAMES)
      expect(list).toMatchObject({ apiVersion: 'example.com/v1', kind: 'WidgetList' })
      expect(Object.keys(list.metadata)).toEqual(['resourceVersion'])
      expect(proxy.requests.map(({ query }) => Object.keys(query))).toEqual([
        ['limit'],
        ['limit', 'continue'],
        ['limit', 'continue'],
      ])
    })

    it('are fetched only as far as an iteration goes', async ({ widgets, other, proxy }) => {
      for (const name of NAMES) await other.create(buildWidget(name))
      for await (const { metadata } of widgets.iterate({ pageSize: 2 })) if (metadata.name === 'c') break
      expect(proxy.requests).toHaveLength(2)
    })

    it('restart when the continue token expires, whereas iterate fails', async ({ widgets, other, proxy, server }) => {
      for (const name of NAMES) await other.create(buildWidget(name))
      const iteration = widgets.iterate({ pageSize: 1 })
      await iteration.next()
      proxy.fault = async ({ query }) => {
        if (query.continue && (await other.find('a'))) await other.delete('a').then(() => compactHistory(server))
        return undefined
      }
      expect(getNames((await widgets.list({ pageSize: 2 })).items)).toEqual(['b', 'c', 'd', 'e'])
      await expect(iteration.next()).rejects.toMatchObject({ code: 410 })
    })

    it('select by label and field, in one namespace or all', async ({ widgets, server, namespace }) => {
      const colour = `a,b=c\\&d+${namespace}`
      await widgets.create(buildWidget('a', { colour }, { labels: { 'example.com/tier': 'db' } }))
      await widgets.create(buildWidget('b', {}, { labels: { 'example.com/tier': 'web' } }))
      await widgets.create(buildWidget('c', { colour }), { namespace: await createTestNamespace(server.cluster) })
      const listNames = async (options: object) =>
        getNames((await widgets.list({ pageSize: 1, ...options })).items).sort()

      expect(await listNames({ labelSelector: 'example.com/tier in (db, x)' })).toEqual(['a'])
      expect(await listNames({ labelSelector: { 'example.com/tier': 'web' } })).toEqual(['b'])
      const matchExpressions = [{ key: 'example.com/tier', operator: 'NotIn', values: ['db'] }]
      expect(await listNames({ labelSelector: { matchLabels: {}, matchExpressions } })).toEqual(['b'])
      expect(await listNames({ fieldSelector: { 'spec.colour': colour } })).toEqual(['a'])
      expect(await listNames({ fieldSelector: { 'spec.colour': colour }, allNamespaces: true })).toEqual(['a', 'c'])
    })

    it('show the printer columns as a table', async ({ widgets }) => {
      expect((await widgets.table()).rows).toEqual([])
      await widgets.create(buildWidget('a', { colour: 'red' }))
      await widgets.create(buildWidget('b', { replicas: 3 }))
      const { columns, rows } = await widgets.table({ pageSize: 1 })
      expect(columns.map(({ name, priority }) => `${name} ${priority}`)).toEqual(['Name 0', 'Colour 0', 'Replicas 1'])
      expect(rows.map(({ cells }) => cells)).toEqual([
        ['a', 'red', 1],
        ['b', null, 3],
      ])
      expect(getNames(rows)).toEqual(['a', 'b'])
    })
  })

  describe('patches', () => {
    it('merge an object: null removes, and a list is replaced', async ({ widgets }) => {
      await widgets.create(buildWidget('a', { colour: 'red', tags: ['x', 'y'] }))
      const { spec } = await widgets.patch('a', { spec: { colour: null, tags: ['z'] } })
      expect(spec).toEqual({ replicas: 1, tags: ['z'] })
    })

    it('run an array as a JSON patch, whose failed test is a 422', async ({ widgets }) => {
      await widgets.create(buildWidget('a', {}, { labels: { 'example.com/tier': 'db' } }))
      const path = jsonPointer('metadata', 'labels', 'example.com/tier')
      const { metadata } = await widgets.patch('a', [{ op: 'replace', path, value: 'web' }])
      expect(metadata.labels).toEqual({ 'example.com/tier': 'web' })
      await expect(widgets.patch('a', [{ op: 'test', path, value: 'db' }])).rejects.toMatchObject({ code: 422 })
    })

    it('apply: create, change, remove omitted fields, and accept an object that was read', async ({ widgets }) => {
      await widgets.apply(buildWidget('a', { colour: 'red', tags: ['x'] }))
      const applied = await widgets.apply(buildWidget('a', { colour: 'blue' }))
      expect(applied.spec).toEqual({ replicas: 1, colour: 'blue' })
      expect(applied.metadata.managedFields).toMatchObject([{ manager: 'test', operation: 'Apply' }])
      expect((await widgets.apply(applied)).spec).toEqual(applied.spec)
    })

    it('apply: report conflicts as data, and force only with options.force', async ({ widgets, other, proxy }) => {
      await other.apply(buildWidget('a', { colour: 'red' }), { fieldManager: 'the "other" one' })
      const conflicts = [{ field: '.spec.colour', manager: 'the "other" one' }]
      await expect(widgets.apply(buildWidget('a', { colour: 'blue' }))).rejects.toMatchObject({ code: 409, conflicts })
      expect(proxy.requests).toHaveLength(1)
      expect(await widgets.apply(buildWidget('a', { colour: 'blue' }), { force: true })).toMatchObject({
        spec: { colour: 'blue' },
      })
      await expect(widgets.patch('a', { spec: {} }, { force: true } as object)).resolves.toBeDefined()
    })

    it('apply: store every string and key as create does', async ({ widgets }) => {
      const seed = Number(process.env.CRDKIT_SEED ?? 1)
      const unit = fc.constantFrom(
        ...' "\\:#,?u\n\t\0\x7f\x85\xa0\u2028\u2029\ufeff\uffff😀',
        '\ud800',
        '\udfff',
        'd800',
      )
      const random = await fc.sample(fc.string({ unit }), { seed, numRuns: Number(process.env.CRDKIT_RUNS ?? 300) })
      const everyCodeUnit = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join(' ')
      const yamlScalars = ['', 'null', '~', 'yes', '<<', '1e3', '---', '2001-01-01', '\u{10ffff}']
      const long = [1020, 1021, 1022, 1023, 1024, 1025, 5000].map((length) => 'k'.repeat(length))
      const texts = [...random, ...yamlScalars, ...long, '\x85'.repeat(200), 'é'.repeat(1000), '😀'.repeat(500)]
      // The index keeps keys distinct once the server has replaced their lone surrogates.
      const keys = texts.map((text, index) => (text.isWellFormed() ? text : `${index}${text}`))
      const spec = { tags: [everyCodeUnit, ...texts], settings: Object.fromEntries(keys.map((key) => [key, key])) }
      const dryRun = true
      const created = await widgets.create(buildWidget('a', spec), { dryRun })
      expect((await widgets.apply(buildWidget('a', spec), { dryRun })).spec).toEqual(created.spec)
    })
  })

  describe('subresources', () => {
    it('write the status in each way', async ({ widgets }) => {
      const created = await widgets.create(buildWidget('a'))
      expect((await widgets.updateStatus({ ...created, status: { phase: 'Pending' } })).status).toEqual({
        phase: 'Pending',
      })
      expect((await widgets.patchStatus('a', { status: { phase: 'Ready' } })).status).toEqual({ phase: 'Ready' })
      expect((await widgets.patchStatus('a', [{ op: 'remove', path: '/status/phase' }])).status).toEqual({})
      const { spec: _, ...identity } = buildWidget('a')
      expect((await widgets.applyStatus({ ...identity, status: { replicas: 2 } })).status).toEqual({ replicas: 2 })
    })

    it('warn or throw if the server would ignore part of a write', async ({ widgets, warnings }) => {
      const status = { phase: 'Ready' }
      expect((await widgets.create({ ...buildWidget('a'), status })).status).toBeUndefined()
      await widgets.update({ ...(await widgets.get('a')), status })
      await widgets.update(await widgets.patchStatus('a', { status: { phase: 'Pending' } }))
      expect(warnings).toEqual(Array(2).fill(expect.stringContaining('ignore the status of a Widget')))
      await expect(widgets.patch('a', { status })).rejects.toThrow('use patchStatus')
      await expect(widgets.patch('a', [{ op: 'add', path: '/status', value: status }])).rejects.toThrow(
        'use patchStatus',
      )
      await expect(widgets.patchStatus('a', { spec: { replicas: 2 }, status } as any)).rejects.toThrow(
        'would ignore "spec"',
      )
      await expect(widgets.patchStatus('a', status as any)).rejects.toThrow('would ignore "phase"')
      await expect(widgets.mutate('a', (current) => ({ ...current, status }))).rejects.toThrow('use mutateStatus')
      await expect(widgets.mutateStatus('a', (current) => ({ ...current, spec: {} }))).rejects.toThrow('use mutate')
    })

    it('scale, also to zero', async ({ widgets }) => {
      const { resourceVersion } = (await widgets.create(buildWidget('a'))).metadata
      expect(await widgets.getScale('a')).toMatchObject({ spec: { replicas: 1 }, status: { replicas: 0 } })
      expect((await widgets.setScale('a', 0)).spec).toEqual({ replicas: 0 })
      expect((await widgets.get('a')).spec).toEqual({ replicas: 0 })
      await expect(widgets.setScale('a', 3, { resourceVersion })).rejects.toMatchObject({ reason: 'Conflict' })
    })
  })

  describe('deletion', () => {
    it('returns the object while a finalizer holds it', async ({ widgets }) => {
      await widgets.create(buildWidget('a'))
      const terminating = await widgets.delete('a', { propagationPolicy: 'Foreground' })
      expect(terminating?.metadata).toMatchObject({
        finalizers: ['foregroundDeletion'],
        deletionTimestamp: expect.any(String),
      })
    })

    it('honours preconditions, and fails for a missing object unless ignoreNotFound is set', async ({ widgets }) => {
      const { uid } = (await widgets.create(buildWidget('a'))).metadata
      await expect(widgets.delete('a', { preconditions: { uid: 'other' } })).rejects.toMatchObject({
        reason: 'Conflict',
      })
      expect(await widgets.delete('a', { preconditions: { uid } })).toBeUndefined()
      await expect(widgets.delete('a')).rejects.toMatchObject({ reason: 'NotFound' })
      expect(await widgets.delete('a', { ignoreNotFound: true })).toBeUndefined()
    })

    it('by selector deletes only matching objects', async ({ widgets }) => {
      await widgets.create(buildWidget('a', {}, { labels: { tier: 'db' } }))
      await widgets.create(buildWidget('b'))
      expect(getNames(await widgets.deleteCollection({ labelSelector: { tier: 'db' } }))).toEqual(['a'])
      expect(getNames(await widgets.deleteCollection({ all: true }))).toEqual(['b'])
      expect(await widgets.deleteCollection({ all: true })).toEqual([])
    })
  })

  describe('API errors', () => {
    it('keep the Status and its causes', async ({ widgets }) => {
      const error = await widgets.create(buildWidget('a', { replicas: -1 })).catch((error) => error)
      expect(error).toBeInstanceOf(ApiError)
      expect(error).toMatchObject({ code: 422, reason: 'Invalid', status: { kind: 'Status', details: { name: 'a' } } })
      expect(error.causes).toContainEqual({
        reason: 'FieldValueInvalid',
        field: 'spec.replicas',
        message: expect.any(String),
      })
    })

    it('distinguish the reasons for a 409', async ({ widgets }) => {
      const stale = await widgets.create(buildWidget('a'))
      await widgets.patch('a', { spec: { replicas: 2 } })
      await expect(widgets.create(buildWidget('a'))).rejects.toMatchObject({ code: 409, reason: 'AlreadyExists' })
      await expect(widgets.update(stale)).rejects.toMatchObject({ code: 409, reason: 'Conflict', conflicts: [] })
      await expect(widgets.update(buildWidget('a'), { unconditional: true })).rejects.toMatchObject({
        code: 422,
        causes: [{ field: 'metadata.resourceVersion' }],
      })
    })

    it('distinguish a missing CRD from a missing object', async ({ server }) => {
      for (const change of [{ plural: 'others' }, { version: 'v9' }, { group: 'other.example' }, { group: 'apps' }]) {
        const client = createClient({ ...WidgetKind, ...change }, server.cluster)
        await expect(client.find('a')).rejects.toMatchObject({ code: 404, reason: 'NotServed' })
        await expect(client.delete('a', { ignoreNotFound: true })).rejects.toThrow('Is the CRD installed')
      }
    })

    it('include a misspelt field, in every kind of write', async ({ widgets, warnings }) => {
      const spec = { color: 'red' }
      await expect(widgets.create(buildWidget('a', spec))).rejects.toThrow('spec.color')
      const stored = await widgets.create(buildWidget('a', spec), { fieldValidation: 'Warn' })
      expect(warnings).toEqual(['unknown field "spec.color"'])
      await expect(widgets.update({ ...stored, spec })).rejects.toThrow('spec.color')
      await expect(widgets.patch('a', { spec })).rejects.toThrow('spec.color')
      await expect(widgets.apply(buildWidget('a', spec))).rejects.toThrow('spec.color')
      await expect(widgets.patchStatus('a', { status: { fase: 'Ready' } })).rejects.toThrow('status.fase')
    })

    it('are thrown locally by `validate`, with the same causes and without a write', async ({ widgets, proxy }) => {
      const stored = await widgets.create(buildWidget('a', { serial: 'one' }), { validate: true })
      const calls = [
        (validate: boolean) => widgets.create(buildWidget('b', { replicas: -1 }), { validate }),
        (validate: boolean) => widgets.update({ ...stored, spec: { serial: 'two' } }, { validate }),
        (validate: boolean) =>
          widgets.mutateStatus('a', (current) => ({ ...current, status: { phase: 'Odd' } }), { validate }),
        (validate: boolean) => widgets.patch('a', { spec: { serial: 'two' } }, { validate }),
        (validate: boolean) => widgets.patch(stored, [{ op: 'add', path: '/spec/replicas', value: -1 }], { validate }),
        (validate: boolean) => widgets.patchStatus('a', { status: { phase: 'Odd' } }, { validate }),
        (validate: boolean) => widgets.apply(buildWidget('a', { serial: 'two' }), { validate, force: true }),
        (validate: boolean) => widgets.apply(buildWidget('b', { replicas: -1 }), { validate }),
        (validate: boolean) => widgets.applyStatus({ ...buildWidget('a'), status: { phase: 'Odd' } }, { validate }),
      ]
      for (const call of calls) {
        const { causes } = await call(false).catch((error) => error)
        proxy.requests.length = 0
        await expect(call(true)).rejects.toMatchObject({ code: 422, reason: 'Invalid', causes })
        expect(proxy.requests.filter(({ method }) => method !== 'GET')).toEqual([])
      }
    })

    it('are left to the server by `validate` if they are conflicts, or about a missing object', async ({ widgets }) => {
      const validate = true
      await widgets.apply(buildWidget('a', { replicas: 1 }), { validate, fieldManager: 'first' })
      const conflictingApply = widgets.apply(buildWidget('a', { replicas: 2 }), { validate })
      await expect(conflictingApply).rejects.toMatchObject({ code: 409, conflicts: [{ manager: 'first' }] })
      await expect(widgets.patch('b', { spec: {} }, { validate })).rejects.toMatchObject({ code: 404 })
      expect(await widgets.patch('a', { spec: { replicas: 3 } }, { validate })).toMatchObject({ spec: { replicas: 3 } })
    })

    it('report their warnings, as successful responses do', async ({ server }) => {
      const warnings: string[] = []
      const gadgets = createClient(DeprecatedGadgetKind, server.cluster, { onWarning: (text) => warnings.push(text) })
      const deprecation = 'use "v1", not this — it goes soon'
      await gadgets.find('absent')
      const object = { ...buildGadget('old', { 'a, b': 1 }), apiVersion: 'example.com/v1beta1' }
      await gadgets.create(object, { fieldValidation: 'Warn' })
      expect(warnings).toEqual([deprecation, deprecation, 'unknown field "spec.a, b"'])
    })
  })
})
