// Random admission policies, each with its bindings and with requests that it may match.
import type { RandomSource } from '../support/arbitraries/random.ts'

export interface PolicyRequest {
  method: 'POST' | 'PUT' | 'DELETE'
  path: string
  body?: any
}

export interface PolicyCase {
  policy: any
  binding: any
  /** Stored before the policy exists, for updates and deletes. */
  stored: PolicyRequest
  requests: PolicyRequest[]
}

export const NAMESPACE = 'policies'
const PREFIX = `namespaces/${NAMESPACE}`

const strings = { type: 'array', items: { type: 'string' } }
const WIDGET_SCHEMA = {
  type: 'object',
  properties: {
    spec: {
      type: 'object',
      properties: {
        replicas: { type: 'integer', default: 1, maximum: 50 },
        ratio: { type: 'number' },
        hostname: { type: 'string' },
        paused: { type: 'boolean' },
        args: strings,
        tags: { ...strings, 'x-kubernetes-list-type': 'set' },
        nodeSelector: { type: 'object', additionalProperties: { type: 'string' } },
        extra: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
        containers: {
          type: 'array',
          'x-kubernetes-list-type': 'map',
          'x-kubernetes-list-map-keys': ['name'],
          items: {
            type: 'object',
            required: ['name'],
            properties: { name: { type: 'string' }, image: { type: 'string' } },
          },
        },
      },
    },
    status: { type: 'object', properties: { replicas: { type: 'integer' } } },
  },
}

export const WIDGET_CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'widgets.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: ['v1', 'v2'].map((name) => ({
      name,
      served: true,
      storage: name === 'v1',
      schema: { openAPIV3Schema: WIDGET_SCHEMA },
      subresources: {
        status: {},
        scale: { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' },
      },
    })),
  },
}

/** The Namespace of the requests, and the params. */
export const FIXTURES: PolicyRequest[] = [
  { method: 'POST', path: '/api/v1/namespaces', body: { metadata: { name: NAMESPACE, labels: { tier: 'web' } } } },
  ...[1, 2].map(
    (index): PolicyRequest => ({
      method: 'POST',
      path: `/api/v1/${PREFIX}/configmaps`,
      body: {
        metadata: { name: `params-${index}`, labels: { index: `${index}` } },
        data: { limit: `${index * 2}`, registry: 'ghcr.io' },
      },
    }),
  ),
]

const ATOMS = {
  any: `object.spec.missing; object.spec.extra; object.spec.extra.a; object.spec.nodeSelector; object.metadata.labels.tier;
    oldObject.spec.hostname; object.spec.ratio; object.spec.containers[1].name; object.spec.containers[0].resources;
    object.spec.containers[0].ports[0].containerPort; params.data.limit; params.kind; params; object.kind; object.apiVersion;
    object.status; object.metadata.generation; object.spec.paused; object.spec.replicas; request.options.kind; variables.first;
    object.spec.securityContext; object.spec.containers[0].resources.limits.cpu; object.spec['hostname']; dyn(null); dyn(1.5)`,
  string: `'web'; ''; 'a/b~c'; object.metadata.name; object.spec.hostname; object.spec.containers[0].image; request.operation;
    request.namespace; request.name; request.kind.version; request.kind.kind; request.requestKind.version; request.resource.version;
    request.subResource; request.userInfo.username; namespaceObject.metadata.labels.tier; namespaceObject.status.phase;
    params.data.registry; object.metadata.?labels.?tier.orValue('none'); object.?spec.hostname.orValue('none')`,
  int: '0; 2; -1; object.spec.replicas; oldObject.spec.replicas; int(params.data.limit); object.spec.containers.size()',
  bool: `true; false; has(object.spec.hostname); has(object.metadata.labels.tier); has(object.spec.paused); oldObject == null;
    has(request.subResource); request.dryRun; has(object.status); has(object.metadata.uid); has(object.spec.args); params == null;
    object.spec == oldObject.spec; namespaceObject == null; authorizer.requestResource.check('update').allowed();
    authorizer.serviceAccount('default', 'robot').group('').resource('pods').check('get').allowed()`,
  list: `['a', 'web']; object.spec.args; object.spec.tags; request.userInfo.groups; object.spec.containers.map(c, c.name);
    object.spec.?args.orValue([]); object.metadata.finalizers`,
}
type TypeName = keyof typeof ATOMS

/** `<type>` stands for a subexpression. */
const FORMS: Record<TypeName, string> = {
  any: 'dyn(<string>); dyn(<int>); dyn(<list>); dyn(<bool>); (<bool> ? <any> : <any>); <any>[<any>]; (<any> + <any>); <any>.?a.orValue(<any>)',
  string: `(<string> + <string>); string(<int>); string(<any>); <string>.upperAscii(); <list>.join('-'); <list>[<int>];
    (<bool> ? <string> : <string>); '%s'.format([<any>]); <string>.replace('a', <string>); <string>.split(':')[0]; <string>.substring(<int>)`,
  int: 'size(<list>); size(<string>); size(<any>); (<int> + <int>); (<int> / <int>); int(<any>); <string>.indexOf(<string>); <list>.indexOf(<string>)',
  bool: `(<bool> && <bool>); (<bool> || <bool>); !(<bool>); (<int> < <int>); (<any> == <any>); (<any> != <string>); (<any> <= <int>);
    (<string> in <list>); (<string> in <any>); <string>.startsWith(<string>); <string>.matches('^[a-z]+$'); <string>.contains(<string>);
    <list>.all(x, x != <string>); <list>.exists(x, <bool>); <any>.exists_one(x, <bool>); sets.intersects(<list>, <list>);
    object.spec.containers.all(c, has(c.resources.limits) || <bool>); (type(<any>) == string); isQuantity(<string>);
    quantity(<any>).isLessThan(quantity('1')); <list>.isSorted(); (<list> == <list>); <any>.?a.hasValue()`,
  list: '(<list> + <list>); <list>.filter(x, <bool>); <list>.map(x, <string>); [<string>]; <string>.split(<string>)',
}

const splitOptions = (text: string): string[] => text.split(';').map((option) => option.trim())

/** Substitutes a random expression for each `<type>` in `template`. */
function expand(random: RandomSource, template: string, isDeclared: (atom: string) => boolean, depth = 2): string {
  return template.replace(/<(any|string|int|bool|list)>/g, (_, expected: TypeName) => {
    const type = random.pickBoolean(0.03) ? random.pick(Object.keys(ATOMS) as TypeName[]) : expected
    if (depth > 0 && random.pickBoolean(0.55))
      return expand(random, random.pick(splitOptions(FORMS[type])), isDeclared, depth - 1)
    return random.pick(splitOptions(ATOMS[type]).filter((atom) => isDeclared(atom) || random.pickBoolean(0.02)))
  })
}

const APPLY_FIELDS = `metadata: Object.metadata{labels: {'added': <string>}}; metadata: Object.metadata{annotations: {'a': string(<any>)}};
  metadata: Object.metadata{finalizers: ['example.com/a']}; metadata: {'labels': {'a': 'b'}}; metadata: Object.spec{};
  metadata: Object.metadata{?annotations: <bool> ? optional.of({'a': 'b'}) : optional.none()}; spec: Object.spec{replicas: <int> + 1};
  spec: Object.spec{hostname: <any>}; spec: Object.spec{hostname: 'host'}; spec: Object.spec{args: <list>}; spec: Object.spec{tags: ['z', 'a']};
  spec: Object.spec{tags: 'z,a'.split(',')}; metadata: Object.metadata{finalizers: 'a.test/b'.findAll('.+')};
  spec: Object.spec{nodeSelector: {'a': 'b'}}; spec: Object.spec{extra: Object.spec.extra{b: <any>}}; spec: Object.spec{paused: <bool>};
  spec: Object.spec{containers: [Object.spec.containers{name: 'sidecar', image: 'proxy'}]}; spec: Object.spec{containers: []};
  spec: Object.spec{containers: [Object.spec.containers{name: 'first', image: 'proxy'}, Object.spec.containers{name: 'app'}]};
  spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, image: 'mirror/' + c.image})};
  spec: Object.spec{containers: [{'name': 'app'}]}; spec: Object.spec{containers: object.spec.containers}; spec: object.spec;
  spec: Object.spec{containers: [Object.spec.containers{name: 'app', resources: Object.spec.containers.resources{limits: {'cpu': '0.5'}}}]};
  spec: Object.spec{securityContext: Object.spec.securityContext{runAsNonRoot: true, runAsUser: <int>}}`

const POINTERS = `/metadata/labels/added; /metadata/annotations; /metadata/annotations/a; /spec/hostname; /spec/replicas; /spec/args;
  /spec/args/-; /spec/args/0; /spec/args/-1; /spec/args/7; /spec/args/x; /spec/containers/-; /spec/containers/0/image; /spec/containers/1;
  /spec/unknown; /spec/nodeSelector; /spec/extra/b; /spec/hostname/a; hostname`

const PATCH_VALUES = `<string>; <string>; 'host'; <int>; <any>; <list>; {'a': 'b'}; null; Object.spec.containers{name: 'added', image: 'proxy'};
  {'name': 'added', 'image': 'proxy'}; Object.spec.containers{name: 'added', image: 'proxy', args: ['a']}`

function generateMutation(random: RandomSource): { patchType: string; field: string; template: string } {
  if (random.pickBoolean(0.5))
    return {
      patchType: 'ApplyConfiguration',
      field: 'applyConfiguration',
      template: `Object{${random.pick(splitOptions(APPLY_FIELDS))}}`,
    }
  const pickPointer = (): string =>
    random.pickBoolean(0.1)
      ? "'/metadata/labels/' + jsonpatch.escapeKey('example.com/a')"
      : `'${random.pick(splitOptions(POINTERS))}'`
  const operations = random.generateArray(1, 2, () => {
    const op = random.pick(['add', 'add', 'add', 'replace', 'remove', 'test', 'move', 'copy'])
    const argument =
      op === 'move' || op === 'copy' ? `from: ${pickPointer()}` : `value: ${random.pick(splitOptions(PATCH_VALUES))}`
    const path = pickPointer()
    // Malformed metadata in a custom resource is a documented difference: crdkit drops it earlier than the server does.
    if (path.includes('/metadata/') && op !== 'remove' && op !== 'test')
      return `JSONPatch{op: 'add', path: ${path}, value: ${path.endsWith("annotations'") ? "{'a': 'b'}" : "'text'"}}`
    return `JSONPatch{op: '${op}', path: ${path}, ${argument}}`
  })
  return { patchType: 'JSONPatch', field: 'jsonPatch', template: `[${operations.join(', ')}]` }
}

/** The label `case` limits each binding to the requests of its own case. */
function generateObject(random: RandomSource, isPod: boolean, version: string, name: string, caseName: string): any {
  const maybe = (fields: object): object | undefined => (random.pickBoolean(0.6) ? fields : undefined)
  const podFields = () =>
    isPod && { ...maybe({ resources: { limits: { cpu: 0.25 } } }), ...maybe({ ports: [{ containerPort: 80 }] }) }
  const containers = random
    .pick([['app'], ['app', 'log']])
    .map((container) => ({ name: container, image: 'nginx:1', ...podFields() }))
  const widgetFields = !isPod && {
    ...maybe({ replicas: random.pickInteger(0, 5), ratio: random.pick([0.5, 2]) }),
    ...maybe({ args: ['b', 'a'], tags: ['a'] }),
    ...maybe({ extra: { a: random.pick([1, 'web', null, ['a'], { a: true }]) }, paused: random.pickBoolean(0.5) }),
  }
  return {
    apiVersion: isPod ? 'v1' : `example.com/${version}`,
    kind: isPod ? 'Pod' : 'Widget',
    metadata: { name, labels: { case: caseName, ...maybe({ tier: random.pick(['web', 'db']) }) } },
    spec: { containers, ...maybe({ hostname: 'web' }), ...maybe({ nodeSelector: { disk: 'ssd' } }), ...widgetFields },
  }
}

function generateSelector(random: RandomSource): object | undefined {
  if (!random.pickBoolean(0.15)) return undefined
  const operator = random.pick(['In', 'NotIn', 'Exists', 'DoesNotExist'])
  return { matchExpressions: [{ key: 'tier', operator, values: operator.endsWith('In') ? ['web'] : undefined }] }
}

function generateRule(random: RandomSource, resource: string, operations: string[]): object {
  return {
    apiGroups: ['', 'example.com'],
    apiVersions: random.pick([['*'], ['v1'], ['v1'], ['v2', 'v1'], ['v2']]),
    operations: random.pickBoolean(0.8) ? ['*'] : random.pickSubset(operations, 1, 2),
    resources: [random.pick([resource, resource, `${resource}/*`, `${resource}/*`, '*', '*/*', `${resource}/status`])],
    scope: random.pickBoolean(0.1) ? random.pick(['Cluster', 'Namespaced']) : undefined,
  }
}

/** `mutatingVersion` is the API version of a mutating policy. Without it, the policy is a validating one. */
export function generatePolicyCase(random: RandomSource, name: string, mutatingVersion?: string): PolicyCase {
  const isPod = random.pickBoolean(0.4)
  const resource = isPod ? 'pods' : 'widgets'
  const hasParams = random.pickBoolean(0.3)
  const generate = (template: string, ...undeclared: string[]): string =>
    expand(
      random,
      template,
      (atom) => ![...undeclared, ...(hasParams ? [] : ['params'])].some((word) => atom.includes(word)),
    )
  const operations = ['CREATE', 'UPDATE', ...(mutatingVersion ? [] : ['DELETE'])]
  const commonSpec = {
    failurePolicy: random.pick(['Fail', 'Fail', 'Fail', 'Ignore']),
    paramKind: hasParams ? { apiVersion: 'v1', kind: 'ConfigMap' } : undefined,
    matchConstraints: {
      resourceRules: [generateRule(random, resource, operations)],
      excludeResourceRules: random.pickBoolean(0.1)
        ? [{ ...generateRule(random, resource, operations), resourceNames: ['new'] }]
        : undefined,
      matchPolicy: random.pick(['Equivalent', 'Equivalent', 'Exact']),
      namespaceSelector: generateSelector(random),
      objectSelector: generateSelector(random),
    },
    matchConditions: ['a', 'b']
      .filter(() => random.pickBoolean(0.12))
      .map((key) => ({ name: key, expression: generate('<bool> == true', 'variables') })),
    variables: [{ name: 'first', expression: generate(random.pick(['<any>', '<string>', '<list>']), 'variables') }],
  }
  const mutations = () =>
    random
      .generateArray(1, 2, () => generateMutation(random))
      .map(({ patchType, field, template }) => ({ patchType, [field]: { expression: generate(template) } }))
  const validations = () =>
    random.generateArray(1, 4, () => ({
      expression: generate(random.pick(['<bool>', '<bool>', 'false'])),
      messageExpression: random.pickBoolean(0.7) ? generate("'got ' + <string>", 'authorizer') : undefined,
      reason: random.pickBoolean(0.1) ? 'Forbidden' : undefined,
    }))
  const spec = mutatingVersion
    ? { ...commonSpec, mutations: mutations(), reinvocationPolicy: random.pick(['Never', 'IfNeeded']) }
    : {
        ...commonSpec,
        validations: validations(),
        auditAnnotations: random.pickBoolean(0.1)
          ? [{ key: 'a', valueExpression: generate('string(<any>)') }]
          : undefined,
      }
  const paramRef = {
    ...random.pick([
      { name: 'params-1' },
      { name: 'params-2', namespace: NAMESPACE },
      { name: 'absent' },
      { selector: { matchLabels: { index: '2' } } },
    ]),
    parameterNotFoundAction: random.pick(['Allow', 'Deny']),
  }
  const apiVersion = `admissionregistration.k8s.io/${mutatingVersion ?? 'v1'}`
  const kind = mutatingVersion ? 'MutatingAdmissionPolicy' : 'ValidatingAdmissionPolicy'
  const bindingSpec = {
    policyName: name,
    paramRef: hasParams && random.pickBoolean(0.9) ? paramRef : undefined,
    matchResources: { objectSelector: { matchLabels: { case: name } } },
    validationActions: mutatingVersion ? undefined : random.pick([['Warn'], ['Warn'], ['Deny'], ['Audit', 'Warn']]),
  }

  const version = random.pick(['v1', 'v2'])
  const path = `${isPod ? '/api/v1' : `/apis/example.com/${version}`}/${PREFIX}/${resource}`
  const stored = generateObject(random, isPod, version, name, name)
  // Nearly every field of a Pod's spec is immutable.
  const updated = { ...generateObject(random, isPod, version, name, name), ...(isPod && { spec: stored.spec }) }
  const requests: PolicyRequest[] = [
    { method: 'POST', path, body: generateObject(random, isPod, version, 'new', name) },
    { method: 'POST', path, body: generateObject(random, isPod, version, 'other', name) },
    ...(isPod && mutatingVersion ? [] : [{ method: 'PUT' as const, path: `${path}/${name}`, body: updated }]),
    ...(isPod
      ? []
      : [{ method: 'PUT' as const, path: `${path}/${name}/status`, body: { ...updated, status: { replicas: 1 } } }]),
    { method: 'DELETE', path: `${path}/${name}` },
  ]
  return {
    policy: { apiVersion, kind, metadata: { name }, spec },
    binding: { apiVersion, kind: `${kind}Binding`, metadata: { name }, spec: bindingSpec },
    stored: { method: 'POST', path, body: stored },
    requests,
  }
}
