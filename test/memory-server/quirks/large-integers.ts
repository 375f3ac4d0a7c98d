// Integers beyond 2^53 in every kind of request.
import { stringifyJson } from '@crdkit/runtime'
import {
  apply,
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
  strategicMergePatch,
} from './request-sequence.ts'

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
const WIDGETS = '/apis/example.com/v1/namespaces/$ns/widgets'
const LEDGERS = '/apis/int64.example/v1/namespaces/$ns/ledgers'
const PODS = '/api/v1/namespaces/$ns/pods'
const TABLE = 'application/json;as=Table;g=meta.k8s.io;v=v1'

/** `EVEN` is the `number` that `ODD` is rounded to. */
const [EVEN, ODD] = [2n ** 53n, 2n ** 53n + 1n]
const [MIN, MAX] = [-(2n ** 63n), 2n ** 63n - 1n]

const int64 = { type: 'integer', format: 'int64' }
const LEDGER_CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'ledgers.int64.example' },
  spec: {
    group: 'int64.example',
    scope: 'Namespaced',
    names: { plural: 'ledgers', kind: 'Ledger' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        selectableFields: [{ jsonPath: '.spec.seed' }],
        additionalPrinterColumns: [
          ...['integer', 'number', 'string'].map((type) => ({ name: type, type, jsonPath: '.spec.seed' })),
          { name: 'filter', type: 'string', jsonPath: `.spec.entries[?(@.id==${ODD})].name` },
        ],
        schema: {
          openAPIV3Schema: {
            type: 'object',
            properties: {
              spec: {
                type: 'object',
                properties: {
                  seed: { ...int64, default: ODD },
                  limit: { ...int64, enum: [1, ODD, MAX] },
                  bounded: { ...int64, maximum: EVEN },
                  ratio: { type: 'number' },
                  ids: { type: 'array', items: int64, 'x-kubernetes-list-type': 'set' },
                  entries: {
                    type: 'array',
                    items: { type: 'object', required: ['id'], properties: { id: int64, name: { type: 'string' } } },
                    'x-kubernetes-list-type': 'map',
                    'x-kubernetes-list-map-keys': ['id'],
                  },
                },
              },
            },
          },
        },
      },
    ],
  },
}

const createWidget = (spec: object) => ({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec })
const createLedger = (spec: object, name = 'a') => ({
  apiVersion: 'int64.example/v1',
  kind: 'Ledger',
  metadata: { name },
  spec,
})
const createPod = (spec: object, name = 'a') => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name },
  spec: { automountServiceAccountToken: false, containers: [{ name: 'a', image: 'a' }], ...spec },
})
const serializeBodies = (requests: RequestSpec[]) =>
  requests.map((request) =>
    typeof request.body === 'object' ? { ...request, body: stringifyJson(request.body) } : request,
  )

export const LARGE_INTEGER_CASES: RequestSequences = {
  'large integers in a custom resource': serializeBodies([
    post(WIDGETS, createWidget({ bytes: ODD, settings: { limits: [MIN, MAX, MAX + 1n] } })),
    mergePatch(`${WIDGETS}/a`, { spec: { colour: 'red' } }),
    mergePatch(`${WIDGETS}/a`, { spec: { bytes: EVEN } }),
    ignoreMessage(jsonPatch(`${WIDGETS}/a`, [{ op: 'test', path: '/spec/bytes', value: ODD }])),
    jsonPatch(`${WIDGETS}/a`, [
      { op: 'test', path: '/spec/bytes', value: EVEN },
      { op: 'copy', from: '/spec/settings/limits/1', path: '/spec/bytes' },
    ]),
    apply(`${WIDGETS}/a?fieldManager=ann`, createWidget({ bytes: MAX - 1n })),
    apply(`${WIDGETS}/a?fieldManager=ann`, createWidget({ bytes: MAX })),
    apply(
      `${WIDGETS}/a?fieldManager=ann&force=true`,
      `{ apiVersion: example.com/v1, kind: Widget, metadata: { name: a }, spec: { bytes: ${MIN} } }`,
    ),
    mergePatch(`${WIDGETS}/a`, { spec: { bytes: MAX + 1n } }),
    mergePatch(`${WIDGETS}/a`, { spec: { colour: ODD } }),
    put(`${WIDGETS}/a`, { ...createWidget({ bytes: ODD }), metadata: { name: 'a', resourceVersion: '$version' } }),
    get(WIDGETS),
    get(`${WIDGETS}?watch=true&resourceVersion=$first&timeoutSeconds=1`),
  ]),
  'large integers in a CRD and in list keys': serializeBodies([
    ignorePaths(/./, post(CRDS, LEDGER_CRD)),
    ignorePaths(/./, pollUntilStatus(200, get(LEDGERS))),
    post(
      LEDGERS,
      createLedger({
        limit: ODD,
        ratio: ODD,
        ids: [EVEN, ODD],
        entries: [
          { id: EVEN, name: 'even' },
          { id: ODD, name: 'odd' },
        ],
      }),
    ),
    post(LEDGERS, createLedger({ limit: EVEN }, 'b')),
    post(LEDGERS, createLedger({ bounded: ODD }, 'b')),
    post(LEDGERS, createLedger({ ids: [ODD, ODD], entries: [{ id: ODD }, { id: ODD }] }, 'b')),
    get(`${LEDGERS}?fieldSelector=spec.seed%3D${ODD}`),
    get(`${LEDGERS}?fieldSelector=spec.seed%3D${EVEN}`),
    ignorePaths(/columnDefinitions\.0\.description$/, get(LEDGERS, TABLE)),
    apply(`${LEDGERS}/c?fieldManager=ann`, createLedger({ ids: [ODD], entries: [{ id: ODD, name: 'odd' }] }, 'c')),
    // The real server rounds the list keys of other managers when it rewrites `managedFields`. Ours stay exact.
    ...[
      apply(`${LEDGERS}/c?fieldManager=bob`, createLedger({ ids: [MAX], entries: [{ id: MAX, name: 'max' }] }, 'c')),
      apply(`${LEDGERS}/c?fieldManager=bob`, createLedger({ entries: [{ id: ODD, name: 'other' }] }, 'c')),
      apply(`${LEDGERS}/c?fieldManager=ann`, createLedger({ seed: MAX }, 'c')),
    ].map((request) => ignorePaths(/fieldsV1\.f:spec\.f:(ids|entries)\./, request)),
    ignorePaths(/./, remove(`${CRDS}/ledgers.int64.example`)),
  ]),
  'large integers in a built-in kind': serializeBodies([
    ignorePaths(/./, post('/api/v1/namespaces/$ns/serviceaccounts', { metadata: { name: 'default' } })),
    post(PODS, createPod({ terminationGracePeriodSeconds: MAX, securityContext: {} })),
    strategicMergePatch(`${PODS}/a`, { metadata: { labels: { a: 'b' } } }),
    ignoreMessage(strategicMergePatch(`${PODS}/a`, { spec: { terminationGracePeriodSeconds: MAX - 1n } })),
    apply(`${PODS}/b?fieldManager=ann`, createPod({ terminationGracePeriodSeconds: ODD }, 'b')),
    ignoreMessage(post(PODS, createPod({ terminationGracePeriodSeconds: MAX + 1n }, 'c'))),
    ignoreMessage(post(PODS, createPod({ priority: ODD }, 'c'))),
    post(PODS, createPod({ securityContext: { runAsUser: ODD } }, 'c')),
    post(PODS, createPod({ containers: [{ name: 'a', image: 'a', resources: { limits: { memory: ODD } } }] }, 'd')),
  ]),
}
