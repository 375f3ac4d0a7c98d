// Evictions, token requests, and the checks of a request for a log.
import { get, ignorePaths, mergePatch, post, type RequestSequences, remove } from './request-sequence.ts'

const CORE = '/api/v1/namespaces/$ns'
const BUDGETS = '/apis/policy/v1/namespaces/$ns/poddisruptionbudgets'

const createPod = (name: string, spec = {}) =>
  post(`${CORE}/pods`, {
    metadata: { name, labels: { app: 'a' } },
    spec: { containers: [{ name: 'main', image: 'web:1' }], ...spec },
  })

/** The Pod has a node, so that an eviction leaves it terminating. */
const startPod = (name: string, ready = 'True') => [
  createPod(name, { nodeName: 'node' }),
  mergePatch(`${CORE}/pods/${name}/status`, {
    status: { phase: 'Running', conditions: [{ type: 'Ready', status: ready }] },
  }),
]
const evict = (name: string, fields = {}, query = '') =>
  post(`${CORE}/pods/${name}/eviction${query}`, {
    apiVersion: 'policy/v1',
    kind: 'Eviction',
    metadata: { name },
    ...fields,
  })
const createBudget = (name: string, spec: object = { selector: { matchLabels: { app: 'a' } } }) =>
  post(BUDGETS, { metadata: { name }, spec })
const setBudgetStatus = (status: object) =>
  mergePatch(`${BUDGETS}/b/status`, { status: { observedGeneration: 1, ...status } })

const requestToken = (spec: object, name = 'a', metadata = {}) =>
  ignorePaths(/status\.token|managedFields/, post(`${CORE}/serviceaccounts/${name}/token`, { metadata, spec }))

export const SUBRESOURCE_CASES: RequestSequences = {
  'an eviction without a budget': [
    ...startPod('a'),
    evict('absent'),
    evict('a', { metadata: { name: 'b' } }),
    evict('a', { metadata: { name: 'a', namespace: 'other' } }),
    evict('a', {}, '?dryRun=All'),
    evict('a', { deleteOptions: { dryRun: ['All'] } }),
    evict('a', { deleteOptions: { preconditions: { uid: 'other' } } }),
    get(`${CORE}/pods/a/eviction`),
    get(`${CORE}/pods/a`),
    evict('a'),
    get(`${CORE}/pods/a`),
    evict('a', { deleteOptions: { gracePeriodSeconds: 0 } }),
    get(`${CORE}/pods/a`),
  ],
  'an eviction under a budget': [
    ...['a', 'b', 'c'].flatMap((name) => startPod(name)),
    createPod('pending'),
    createBudget('b'),
    createBudget('no-selector', {}),
    evict('a'),
    evict('pending'),
    setBudgetStatus({ disruptionsAllowed: 2, currentHealthy: 3, desiredHealthy: 1 }),
    evict('a', {}, '?dryRun=All'),
    evict('a'),
    evict('a'),
    get(`${BUDGETS}/b`),
    evict('b'),
    get(`${BUDGETS}/b`),
    setBudgetStatus({ currentHealthy: 1 }),
    evict('c'),
    createBudget('all', { selector: {} }),
    evict('c'),
  ],
  'an eviction of a Pod that is not ready': [
    ...['a', 'b'].flatMap((name) => startPod(name, 'False')),
    createBudget('b'),
    setBudgetStatus({ currentHealthy: 0, desiredHealthy: 1 }),
    evict('a'),
    setBudgetStatus({ currentHealthy: 1 }),
    evict('a'),
    setBudgetStatus({ currentHealthy: 0 }),
    mergePatch(`${BUDGETS}/b`, { spec: { unhealthyPodEvictionPolicy: 'AlwaysAllow' } }),
    evict('b'),
    get(`${BUDGETS}/b`),
  ],
  'token requests': [
    post(`${CORE}/serviceaccounts`, { metadata: { name: 'a' } }),
    createPod('own', { serviceAccountName: 'a' }),
    createPod('other'),
    requestToken({}),
    requestToken({ audiences: ['x'], expirationSeconds: 600 }),
    requestToken({ expirationSeconds: 599 }),
    requestToken({ expirationSeconds: 2 ** 32 + 1 }),
    requestToken({}, 'absent'),
    requestToken({}, 'a', { name: 'b' }),
    ...[
      { kind: 'Pod', name: 'own' },
      { kind: 'Pod', name: 'own', uid: 'other' },
      { kind: 'Pod', name: 'other' },
      { kind: 'Secret', name: 'absent' },
      { kind: 'ConfigMap', name: 'a' },
    ].map((reference) => requestToken({ boundObjectRef: { apiVersion: 'v1', ...reference } })),
    get(`${CORE}/serviceaccounts/a/token`),
  ],
  'requests for a log': [
    createPod('one'),
    createPod('two', {
      initContainers: [{ name: 'init', image: 'a' }],
      containers: ['x', 'y'].map((name) => ({ name, image: 'a' })),
    }),
    ...['absent/log', 'one/log', 'two/log', 'two/log?container=init', 'two/log?container=z'].map((path) =>
      get(`${CORE}/pods/${path}`),
    ),
    ...['tailLines=-1', 'limitBytes=0', 'sinceSeconds=0', 'sinceSeconds=1&sinceTime=2001-01-01T00:00:00Z'].map(
      (query) => get(`${CORE}/pods/one/log?${query}`),
    ),
    remove(`${CORE}/pods/one/log`),
  ],
}
