// How the time of each call of the runtime grows with the size of one object.
import { DeploymentKind } from '@crdkit/kubernetes/apps/v1'
import { admit, type Kind, parseJson, Quantity, type Resource, stringifyJson } from '@crdkit/runtime'
import { admitRequest, type RequestType } from '@crdkit/runtime/apply'
import { kindOf, parseCrd, toYaml } from 'crdkit'
import { measureGrowth, measureMilliseconds } from './growth.ts'
import type { Row } from './measure.ts'

/** Prepares an input of `size`, and returns the call to measure. */
type Job = (size: number) => () => unknown

const SIZE = 1000

const string = { type: 'string', maxLength: 63 }
const mapList = {
  type: 'array',
  maxItems: 100_000,
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': ['name'],
  items: { type: 'object', required: ['name'], properties: { name: string, port: { type: 'integer', minimum: 0 } } },
}
const specProperties = {
  items: mapList,
  itemsWithRules: {
    ...mapList,
    'x-kubernetes-validations': [{ rule: "self.all(item, item.name != '')" }, { rule: 'self == oldSelf' }],
  },
  tags: { type: 'array', 'x-kubernetes-list-type': 'set', items: string },
  settings: { type: 'object', additionalProperties: string },
  replicas: { type: 'integer' },
}
const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', properties: specProperties } } }
const WIDGET_CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'widgets.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
  },
}
const WidgetKind = kindOf(parseCrd(WIDGET_CRD), 'v1')

const createNames = (size: number, start = 0): string[] =>
  Array.from({ length: size }, (_, index) => `n${start + index}`)
const createItems = (size: number, port = 80): object[] => createNames(size).map((name) => ({ name, port }))

function createWidget(spec: object): object {
  return { apiVersion: WidgetKind.apiVersion, kind: 'Widget', metadata: { name: 'a', namespace: 'default' }, spec }
}

/** Returns a widget with a map list, a set and a map, each of `size` names from `start` on. */
function createLargeWidget(size: number, start = 0): object {
  const names = createNames(size, start)
  const settings = Object.fromEntries(names.map((name) => [name, 'on']))
  return createWidget({ items: names.map((name) => ({ name, port: 80 })), tags: names, settings })
}

function createDeployment(size: number, start = 0): object {
  const env = createNames(size, start).map((name) => ({ name, value: 'on' }))
  const labels = { app: 'a' }
  const template = { metadata: { labels }, spec: { containers: [{ name: 'a', image: 'a', env }] } }
  const spec = { selector: { matchLabels: labels }, template }
  return { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'a', namespace: 'default' }, spec }
}

/** Returns the stored object. Throws if the request is rejected, so that a failure is never timed. */
function writeObject(type: RequestType, body: unknown, old?: unknown, kind: Kind = WidgetKind): Resource {
  const result = admitRequest(kind, { type, body, old, fieldManager: 'bench' })
  if (!result.ok) throw new Error(result.status.message.slice(0, 2000))
  return result.value
}

/** Returns a widget with `size` items, each of which has its own manager. */
function createSharedWidget(size: number, operation: 'Apply' | 'Update'): Resource {
  const widget = writeObject('apply', createWidget({ items: createItems(size) }))
  const [entry] = widget.metadata?.managedFields ?? []
  const managedFields = createNames(size).map((name, index) => ({
    ...entry,
    manager: index === 0 ? 'bench' : name,
    operation,
    fieldsV1: { 'f:spec': { 'f:items': { [`k:{"name":"${name}"}`]: { '.': {}, 'f:name': {}, 'f:port': {} } } } },
  }))
  return { ...widget, metadata: { ...widget.metadata, managedFields } }
}

function createAdmitJob(isAccepted: boolean, createInput: (size: number) => [object: object, old?: object]): Job {
  return (size) => {
    const [object, old] = createInput(size)
    return () => {
      if (admit(WidgetKind, object, { old }).ok !== isAccepted) throw new Error(`expected ok to be ${isAccepted}`)
    }
  }
}

function createWriteJob(
  type: RequestType,
  createInput: (size: number) => [body: unknown, old?: object],
  kind?: Kind,
): Job {
  return (size) => {
    const [body, old] = createInput(size)
    return () => writeObject(type, body, old, kind)
  }
}

function createCallJob<Input>(call: (input: Input) => unknown, createInput: (size: number) => Input): Job {
  return (size) => {
    const input = createInput(size)
    return () => call(input)
  }
}

const applyLargeWidget = (size: number): Resource => writeObject('apply', createLargeWidget(size))

const JOBS: Record<string, Job> = {
  '`admit`, items in each of a map list, a set and a map': createAdmitJob(true, (size) => [createLargeWidget(size)]),
  '`admit`, invalid items': createAdmitJob(false, (size) => [createWidget({ items: createItems(size, -1) })]),
  '`admit`, ratcheted items': createAdmitJob(true, (size) => [
    createWidget({ items: createItems(size, -1), replicas: 1 }),
    createWidget({ items: createItems(size, -1) }),
  ]),
  '`admit`, an update with rules over items': createAdmitJob(true, (size) => [
    createWidget({ itemsWithRules: createItems(size) }),
    createWidget({ itemsWithRules: createItems(size) }),
  ]),
  '`admitRequest`, a create, items': createWriteJob('create', (size) => [createLargeWidget(size)]),
  'The same apply again, items': createWriteJob('apply', (size) => [createLargeWidget(size), applyLargeWidget(size)]),
  'An apply that replaces half of the items': createWriteJob('apply', (size) => [
    createLargeWidget(size, size / 2),
    applyLargeWidget(size),
  ]),
  'An apply that prunes, managers': createWriteJob('apply', (size) => [
    createWidget({ replicas: 1 }),
    createSharedWidget(size, 'Apply'),
  ]),
  'An apply with a conflict for each manager': createCallJob(
    (request: { body: object; old: object }) => {
      const result = admitRequest(WidgetKind, { type: 'apply', fieldManager: 'other', ...request })
      if (result.ok || result.status.code !== 409) throw new Error('expected conflicts')
    },
    (size) => ({ body: createWidget({ items: createItems(size, 443) }), old: createSharedWidget(size, 'Apply') }),
  ),
  'A patch that merges old managers': createWriteJob('mergePatch', (size) => [
    { spec: { replicas: 1 } },
    createSharedWidget(size, 'Update'),
  ]),
  'A merge patch of one field, items': createWriteJob('mergePatch', (size) => [
    { spec: { replicas: 1 } },
    applyLargeWidget(size),
  ]),
  'A JSON patch, operations': createWriteJob('jsonPatch', (size) => [
    createItems(size).map((value) => ({ op: 'add', path: '/spec/items/0', value })),
    writeObject('apply', createWidget({ items: [] })),
  ]),
  "A strategic merge patch, a Deployment's variables": createWriteJob(
    'strategicMergePatch',
    (size) => [
      createDeployment(size, size / 2),
      writeObject('create', createDeployment(size), undefined, DeploymentKind),
    ],
    DeploymentKind,
  ),
  '`toYaml`, items': createCallJob(toYaml, createLargeWidget),
  '`parseJson`, objects': createCallJob(parseJson, (size) =>
    JSON.stringify(createNames(size).map(() => createLargeWidget(10))),
  ),
  '`stringifyJson`, objects': createCallJob(stringifyJson, (size) =>
    createNames(size).map(() => createLargeWidget(10)),
  ),
  '`Quantity.add`, terms': createCallJob(
    (terms: string[]) => Quantity.add(...terms),
    (size) => Array.from({ length: size }, (_, index) => `${index}${['m', 'Mi', '.5Gi'][index % 3]}`),
  ),
}

export async function benchmarkRuntimeGrowth(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [workload, prepareJob] of Object.entries(JOBS))
    rows.push(await measureGrowth(workload, SIZE, (size) => measureMilliseconds(prepareJob(size))))
  return rows
}
