// Behaviour that is specific to custom kinds and their CRDs, and discovery.
import {
  apply,
  createRequest,
  get,
  ignoreMessage,
  ignorePaths,
  jsonPatch,
  mergePatch,
  pollUntilStatus,
  post,
  put,
  type RequestSequences,
  type RequestSpec,
  remove,
} from './request-sequence.ts'

const WIDGETS = '/apis/example.com/v1/namespaces/$ns/widgets'
const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
const TABLE = 'application/json;as=Table;g=meta.k8s.io;v=v1'

/** The real server describes the columns Name and Age with Kubernetes' own text. */
const getTable = (path: string, accept = TABLE) =>
  ignorePaths(/columnDefinitions\.[01]\.description$/, get(path, accept))

/** Unimplemented subresources are not listed, and a real server stores three kinds in another version. */
const IGNORED_DISCOVERY_PATHS =
  /resources\.\w+\/(?!status|scale|finalize|eviction|log|token)|(definitions|autoscalers|attributesclasses)\.storageVersionHash/

const widgetPath = `${WIDGETS}/a`
const getGadgetsPath = (version: string) => `/apis/example.com/${version}/gadgetry`
const createWidget = (fields: object = {}, metadata = {}) => ({
  apiVersion: 'example.com/v1',
  kind: 'Widget',
  metadata: { name: 'a', ...metadata },
  ...fields,
})
const createGadget = (version: string, size: number, metadata = {}) => ({
  apiVersion: `example.com/${version}`,
  kind: 'Gadget',
  metadata: { name: 'g', ...metadata },
  spec: { size },
})
const createScale = (replicas: unknown, metadata = {}) => ({
  apiVersion: 'autoscaling/v1',
  kind: 'Scale',
  metadata: { name: 'a', ...metadata },
  spec: { replicas },
})

function createCrd(plural: string, spec: object = {}, version: object = {}) {
  const schema = { openAPIV3Schema: { type: 'object' } }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.other.example` },
    spec: {
      group: 'other.example',
      scope: 'Cluster',
      names: { plural, kind: 'Thing' },
      versions: [{ name: 'v1', served: true, storage: true, schema, ...version }],
      ...spec,
    },
  }
}

const createIntegerProperties = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { type: 'integer' }]))
const createSchema = (properties: object) => ({
  openAPIV3Schema: {
    type: 'object',
    properties: {
      spec: { type: 'object', nullable: true, properties },
      status: { type: 'object', properties: { selector: { type: 'string' } } },
    },
  },
})

/** Its versions have different fields, and one is not served. */
const PARTS_CRD = {
  ...createCrd('parts', {
    group: 'parts.other.example',
    names: { plural: 'parts', kind: 'Part', shortNames: ['pt'], categories: ['all'] },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: createSchema({
          ...createIntegerProperties('both', 'replicas'),
          older: { type: 'integer', default: 7 },
        }),
      },
      {
        name: 'v2',
        served: true,
        storage: false,
        schema: createSchema(createIntegerProperties('both', 'replicas', 'newer')),
        subresources: {
          scale: {
            specReplicasPath: '.spec.replicas',
            statusReplicasPath: '.status.replicas',
            labelSelectorPath: '.status.selector',
          },
        },
        additionalPrinterColumns: ['string', 'number', 'boolean', 'date'].map((type) => ({
          name: type,
          type,
          jsonPath: '.spec.both',
        })),
      },
      { name: 'v3', served: false, storage: false, schema: createSchema({}) },
    ],
  }),
  metadata: { name: 'parts.parts.other.example' },
}
const getPartsPath = (version: string) => `/apis/parts.other.example/${version}/parts`
const createPart = (version: string, fields = {}, name = 'a') => ({
  apiVersion: `parts.other.example/${version}`,
  kind: 'Part',
  metadata: { name },
  ...fields,
})

const FROZEN_SCHEMA = { openAPIV3Schema: { type: 'object', 'x-kubernetes-validations': [{ rule: 'self == oldSelf' }] } }
const FROZEN_PATH = '/apis/frozen.other.example/v1/things'
const createFrozenObject = (metadata = {}) => ({
  apiVersion: 'frozen.other.example/v1',
  kind: 'Thing',
  metadata: { name: 'a', labels: { a: 'b' }, ...metadata },
})

/** Ignores `status` and `metadata`, which a real server's controllers update concurrently. */
const ignoreControllerFields = (request: RequestSpec) => ignorePaths(/^body\.(status|metadata)/, request)

export const CUSTOM_CASES: RequestSequences = {
  'the status': [
    get(`${widgetPath}/status`),
    apply(`${widgetPath}/status?fieldManager=m`, createWidget()),
    put(`${widgetPath}/status`, createWidget()),
    post(WIDGETS, createWidget({ status: { phase: 'Ready' } })),
    put(`${widgetPath}/status`, createWidget({ status: { phase: 'Ready' } })),
    put(
      `${widgetPath}/status`,
      createWidget(
        { spec: { replicas: 5 }, status: { phase: 'Ready' } },
        { resourceVersion: '$version', labels: { a: 'b' } },
      ),
    ),
    mergePatch(widgetPath, { status: { phase: 'Pending' } }),
    mergePatch(`${widgetPath}/status`, { status: { phase: 'Odd' } }),
    apply(`${widgetPath}/status?fieldManager=m`, createWidget({ status: { phase: 'Pending' } })),
    apply(`${widgetPath}/status?fieldManager=m&force=true`, createWidget({ status: { phase: 'Pending' } })),
    get(`${widgetPath}/status`),
    post(`${widgetPath}/status`, createWidget()),
    remove(`${widgetPath}/status`),
  ],
  'the scale': [
    get(`${widgetPath}/scale`),
    put(`${widgetPath}/scale`, createScale(1)),
    post(WIDGETS, createWidget({ spec: { replicas: 2 } })),
    get(`${widgetPath}/scale`),
    ...[
      createScale(0),
      createScale(-1),
      createScale(3, { resourceVersion: '$first' }),
      createScale(3, { name: 'b' }),
      createScale(3, { namespace: 'other' }),
    ].map((body) => put(`${widgetPath}/scale`, body)),
    ...[createScale('x'), createScale(3, { uid: 'other' }), createWidget()].map((body) =>
      ignoreMessage(put(`${widgetPath}/scale`, body)),
    ),
    put(`${widgetPath}/scale?dryRun=All`, createScale(7)),
    mergePatch(`${widgetPath}/scale`, { spec: { replicas: 4 }, status: { replicas: 9 } }),
    jsonPatch(`${widgetPath}/scale`, [{ op: 'replace', path: '/spec/replicas', value: 5 }]),
    apply(`${widgetPath}/scale?fieldManager=m`, createScale(6)),
    apply(`${widgetPath}/scale?fieldManager=m`, createScale(5)),
    get(`${widgetPath}/scale`, 'application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1'),
    remove(`${widgetPath}/scale`),
    get(widgetPath),
  ],
  'schemas and rules': [
    post(WIDGETS, createWidget({ spec: { replicas: -1 } })),
    post(
      WIDGETS,
      createWidget({
        spec: {
          ports: [
            { name: 'a', port: 1 },
            { name: 'a', port: 2 },
          ],
        },
      }),
    ),
    post(WIDGETS, createWidget({ spec: { serial: 'one', colour: null, settings: { a: null, b: [1.5, {}] } } })),
    mergePatch(widgetPath, { spec: { serial: 'two' } }),
    mergePatch(widgetPath, { spec: { replicas: null } }),
    mergePatch(widgetPath, { spec: null }),
    get(`${WIDGETS}?fieldSelector=spec.colour=`),
    get(`${WIDGETS}?fieldSelector=spec.replicas=1`),
  ],
  tables: [
    getTable(WIDGETS),
    post(WIDGETS, createWidget({ spec: { colour: 'red' } })),
    post(WIDGETS, createWidget({}, { name: 'b' })),
    ...[
      widgetPath,
      WIDGETS,
      `${WIDGETS}?limit=1`,
      `${widgetPath}?includeObject=None`,
      `${widgetPath}?includeObject=Object`,
      `${widgetPath}/status`,
    ].map((path) => getTable(path)),
    getTable(WIDGETS, TABLE.replace(/v1$/, 'v1beta1')),
    getTable(`${WIDGETS}?watch=1&timeoutSeconds=1`),
  ],
  'versions of a cluster-scoped kind': [
    post(getGadgetsPath('v1beta1'), createGadget('v1beta1', 1, { namespace: 'ignored' })),
    post(getGadgetsPath('v1beta1'), createGadget('v1', 1)),
    get(`${getGadgetsPath('v1')}/g`),
    getTable(getGadgetsPath('v1')),
    apply(`${getGadgetsPath('v1')}/g?fieldManager=m`, createGadget('v1', 2)),
    apply(`${getGadgetsPath('v1')}/g?fieldManager=m&force=true`, createGadget('v1', 2)),
    apply(`${getGadgetsPath('v1beta1')}/g?fieldManager=m`, createGadget('v1', 2)),
    mergePatch(`${getGadgetsPath('v1beta1')}/g`, { status: { phase: 'On' } }),
    get(getGadgetsPath('v1beta1')),
    get(getGadgetsPath('v2')),
    get(`${getGadgetsPath('v1')}/g/status`),
    get(`${getGadgetsPath('v1')}/g/scale`),
    get(`${getGadgetsPath('v1')}?fieldSelector=metadata.namespace=`),
    get('/apis/example.com/v1/namespaces/$ns/gadgetry'),
    remove(`${getGadgetsPath('v1beta1')}/g`),
  ],
  'a CRD': [
    post(`${CRDS}?dryRun=All`, createCrd('things')),
    ignoreMessage(post(CRDS, { ...createCrd('things'), metadata: { name: 'other' } })),
    post(CRDS, createCrd('things', { scope: 'Wide' })),
    ignorePaths(/message$|storedVersions/, post(CRDS, createCrd('things', { versions: [] }))),
    ignoreMessage(post(CRDS, createCrd('things', {}, { schema: undefined }))),
    ...[
      { a: {} },
      { properties: { type: 'array', items: { type: 'string', pattern: '(' } } },
      { a: { type: 'string', default: 1 } },
      { a: { type: 'string', 'x-kubernetes-validations': [{ rule: 'self > 1' }] } },
    ].map((properties) =>
      ignoreMessage(
        post(CRDS, createCrd('things', {}, { schema: { openAPIV3Schema: { type: 'object', properties } } })),
      ),
    ),
    ...[
      { additionalPrinterColumns: [{ name: 'A', type: 'string', jsonPath: 'a' }] },
      { selectableFields: [{ jsonPath: '.a' }] },
      { subresources: { scale: {} } },
    ].map((version) => ignoreMessage(post(CRDS, createCrd('things', {}, version)))),
    ignoreMessage(post(CRDS, createCrd('things', { conversion: { strategy: 'Webhook' } }))),
    post(`${CRDS}?fieldValidation=Strict`, createCrd('things', { odd: 1 })),
    post(CRDS, createCrd('things')),
    ignoreControllerFields(remove(`${CRDS}/things.other.example`)),
    get(`${CRDS}/absent.other.example`),
  ],
  'the lifecycle of a CRD and its objects': [
    ignoreControllerFields(post(CRDS, PARTS_CRD)),
    pollUntilStatus(200, get(getPartsPath('v1'))),
    get(getPartsPath('v3')),
    get('/apis/parts.other.example'),
    get('/apis/parts.other.example/v2'),
    post(
      getPartsPath('v2'),
      createPart('v2', { spec: { both: 1, newer: 2, replicas: 1 }, status: { selector: 'a=b' } }),
    ),
    get(`${getPartsPath('v1')}/a`),
    get(`${getPartsPath('v2')}/a/scale`),
    mergePatch(`${getPartsPath('v1')}/a`, { spec: { older: 3 }, metadata: { finalizers: ['example.com/hold'] } }),
    getTable(getPartsPath('v2')),
    post(getPartsPath('v2'), createPart('v2', { spec: null }, 'empty')),
    mergePatch(`${getPartsPath('v2')}/empty/scale`, { spec: { replicas: 1 } }),
    ignoreControllerFields(remove(`${CRDS}/${PARTS_CRD.metadata.name}`)),
    pollUntilStatus(403, post(getPartsPath('v1'), createPart('v1'))),
    apply(`${getPartsPath('v1')}/b?fieldManager=m`, createPart('v1', {}, 'b')),
    ignoreControllerFields(mergePatch(`${getPartsPath('v1')}/a`, { metadata: { finalizers: null } })),
    pollUntilStatus(404, get(getPartsPath('v1'))),
    pollUntilStatus(404, get('/apis/parts.other.example')),
  ],
  'a rule on the whole object, which sees the empty metadata of an apply': [
    ignoreControllerFields(
      post(CRDS, {
        ...createCrd('things', { group: 'frozen.other.example' }, { schema: FROZEN_SCHEMA }),
        metadata: { name: 'things.frozen.other.example' },
      }),
    ),
    pollUntilStatus(200, get(FROZEN_PATH)),
    ...[{}, {}, { finalizers: [] }, { finalizers: null }, { ownerReferences: [] }, { generateName: '' }].map(
      (metadata) => apply(`${FROZEN_PATH}/a?fieldManager=m`, createFrozenObject(metadata)),
    ),
    ignoreControllerFields(remove(`${CRDS}/things.frozen.other.example`)),
    pollUntilStatus(404, get('/apis/frozen.other.example')),
  ],
  'a stored CRD': [
    ignorePaths(/managedFields/, get(`${CRDS}/gadgetry.example.com`)),
    mergePatch(`${CRDS}/gadgetry.example.com?dryRun=All`, { spec: { scope: 'Namespaced' } }),
  ],
  discovery: [
    ignorePaths(/serverAddress/, get('/api')),
    ...[
      '/apis/example.com',
      '/apis/example.com/',
      '/apis/apps',
      '/apis/autoscaling',
      '/apis/absent.example',
      '/apis/example.com/v9',
      '/apis/apps/v9',
      '/apis/apps/v9/deployments',
      '/api/v9',
      '/api/v1/absent',
      '/absent',
      '/healthz',
      '/livez',
      '/readyz',
      '/readyz/absent',
    ].map((path) => get(path)),
    ...[
      '/api/v1',
      ...[
        'example.com/v1',
        'example.com/v1beta1',
        'apps/v1',
        'batch/v1',
        'coordination.k8s.io/v1',
        'rbac.authorization.k8s.io/v1',
        'apiextensions.k8s.io/v1',
        'networking.k8s.io/v1',
        'policy/v1',
        'autoscaling/v1',
        'autoscaling/v2',
        'events.k8s.io/v1',
        'storage.k8s.io/v1',
        'certificates.k8s.io/v1',
        'authorization.k8s.io/v1',
      ].map((name) => `/apis/${name}`),
    ].map((path) => ignorePaths(IGNORED_DISCOVERY_PATHS, get(path))),
    ignorePaths(/other\.example/, get('/apis')),
    ignorePaths(/^body\.(git|build|go|compiler|platform)/, get('/version')),
    ...['/api', '/api/v1', '/apis/example.com/v1', '/version'].map((path) => createRequest('POST', path, {})),
  ],
}
