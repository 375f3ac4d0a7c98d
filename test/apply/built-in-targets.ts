// Built-in kinds as targets of random requests. Together they have every list type and patch strategy.
import { DeploymentKind } from '@crdkit/kubernetes/apps/v1'
import { ConfigMapKind, ServiceAccountKind } from '@crdkit/kubernetes/core/v1'
import { NetworkPolicyKind } from '@crdkit/kubernetes/networking/v1'
import { PodDisruptionBudgetKind } from '@crdkit/kubernetes/policy/v1'
import { RoleKind } from '@crdkit/kubernetes/rbac/v1'
import type { Kind } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import type { RandomSource } from '../support/arbitraries/random.ts'
import type { TestTarget } from './random-requests.ts'

const NAMES = ['a', 'b', 'c', 'd']

const includeRandomly = <T>(random: RandomSource, value: T) => (random.pickBoolean(0.6) ? value : undefined)
const generateStringMap = (random: RandomSource) =>
  Object.fromEntries(random.pickSubset(NAMES, 0, 3).map((key) => [key, random.pick(['x', 'y', ''])]))
const generateNamedItems = (random: RandomSource, minCount: number, generateFields: () => object) =>
  random.pickSubset(NAMES, minCount, 3).map((name) => ({ name, ...generateFields() }))

function generateContainer(random: RandomSource) {
  const createPort = (containerPort: number) => ({ containerPort, protocol: random.pick([undefined, 'TCP', 'UDP']) })
  return {
    image: random.pick(['web:1', 'web:2']),
    args: includeRandomly(random, random.pickSubset(NAMES, 0, 2)),
    env: includeRandomly(
      random,
      generateNamedItems(random, 0, () => ({ value: random.pick(['x', 'y', '']) })),
    ),
    ports: includeRandomly(random, random.pickSubset([80, 443, 8080], 0, 2).map(createPort)),
    resources: includeRandomly(random, { limits: includeRandomly(random, { cpu: random.pick(['1', 0.5, '500m']) }) }),
    stdin: includeRandomly(random, random.pickBoolean(0.5)),
  }
}

function generateDeployment(random: RandomSource) {
  const generateVolumeSource = () =>
    random.pick([{ emptyDir: {} }, { configMap: { name: 'a' } }, { secret: { secretName: 'a' } }])
  const pod = {
    containers: generateNamedItems(random, 1, () => generateContainer(random)),
    volumes: includeRandomly(random, generateNamedItems(random, 0, generateVolumeSource)),
    nodeSelector: includeRandomly(random, generateStringMap(random)),
  }
  return {
    spec: {
      replicas: includeRandomly(random, random.pickInteger(0, 3)),
      selector: { matchLabels: { name: 'web' } },
      strategy: includeRandomly(
        random,
        random.pick([{ type: 'RollingUpdate' }, { rollingUpdate: { maxSurge: 2 } }, { type: 'Recreate' }]),
      ),
      template: { metadata: { labels: { ...generateStringMap(random), name: 'web' } }, spec: pod },
    },
    status: includeRandomly(random, {
      replicas: random.pickInteger(0, 2),
      conditions: random.pickSubset(NAMES, 0, 2).map((type) => ({ type, status: random.pick(['True', 'False']) })),
    }),
  }
}

const GENERATORS: [Kind, (random: RandomSource) => object][] = [
  [DeploymentKind, generateDeployment],
  [
    ConfigMapKind,
    (random) => ({
      data: includeRandomly(random, generateStringMap(random)),
      binaryData: includeRandomly(random, { bytes: 'YQ==' }),
    }),
  ],
  [DeploymentKind, generateDeployment],
  [
    ServiceAccountKind,
    (random) => ({
      secrets: generateNamedItems(random, 0, () => ({})),
      imagePullSecrets: generateNamedItems(random, 0, () => ({})),
    }),
  ],
  [
    PodDisruptionBudgetKind,
    (random) => ({
      spec: { minAvailable: random.pick([1, '50%']), selector: { matchLabels: generateStringMap(random) } },
    }),
  ],
  [
    NetworkPolicyKind,
    (random) => ({
      spec: {
        podSelector: { matchLabels: generateStringMap(random) },
        ingress: random.generateArray(0, 2, () => ({ ports: [{ port: random.pickInteger(1, 3) }] })),
      },
    }),
  ],
  [
    RoleKind,
    (random) => ({
      rules: random.pickSubset(NAMES, 0, 2).map((name) => ({ apiGroups: [''], resources: [name], verbs: ['get'] })),
    }),
  ],
]

export function createBuiltInTarget(index: number, name: string): TestTarget {
  const [kind, generateContent] = GENERATORS[index % GENERATORS.length]!
  const generateObject = (random: RandomSource) => {
    const createOwner = (uid: string) => ({ apiVersion: 'v1', kind: 'Pod', name: random.pick(['p', 'q']), uid })
    const metadata = {
      name,
      labels: includeRandomly(random, generateStringMap(random)),
      finalizers: includeRandomly(
        random,
        random.pickSubset(NAMES, 0, 3).map((key) => `example.com/${key}`),
      ),
      ownerReferences: includeRandomly(random, random.pickSubset(NAMES, 0, 2).map(createOwner)),
    }
    return JSON.parse(
      JSON.stringify({ apiVersion: kind.apiVersion, kind: kind.kind, metadata, ...generateContent(random) }),
    )
  }
  return {
    name,
    versions: [kind],
    generateObject,
    generateUpdate: (random, _, object) => ({ ...object, metadata: generateObject(random).metadata }),
    addDirectives,
    applied: new Map(),
  }
}

const MERGE_KEYS: Record<string, string> = {
  containers: 'name',
  env: 'name',
  volumes: 'name',
  secrets: 'name',
  ports: 'containerPort',
  ownerReferences: 'uid',
}

function addDirectives(random: RandomSource, patch: any): any {
  if (!isObject(patch)) return patch
  const result: any = {}
  for (const [key, value] of Object.entries<any>(patch)) {
    const mergeKey = MERGE_KEYS[key]
    result[key] = addDirectives(random, value)
    if (key === 'finalizers' && value && random.pickBoolean(0.5)) {
      if (random.pickBoolean(0.5)) result['$setElementOrder/finalizers'] = ['example.com/e', ...value]
      result['$deleteFromPrimitiveList/finalizers'] = [
        'example.com/e',
        ...random
          .pickSubset(NAMES, 0, 2)
          .map((name) => `example.com/${name}`)
          .filter((name) => !value.includes(name)),
      ]
    }
    if (!mergeKey || !value) continue
    const references = value.map((item: any) => ({ [mergeKey]: item[mergeKey] }))
    result[key] = value.map((item: any) =>
      random.pickBoolean(0.2) ? { [mergeKey]: item[mergeKey], $patch: 'delete' } : addDirectives(random, item),
    )
    if (random.pickBoolean(0.4))
      result[`$setElementOrder/${key}`] = random.pickBoolean(0.9) ? references : references.reverse()
    else if (random.pickBoolean(0.1)) result[key].push({ $patch: 'replace' })
  }
  if (patch.metadata || patch.name) return result
  if (random.pickBoolean(0.05)) result.$patch = random.pick(['replace', 'replace', 'delete', 'other'])
  else if (random.pickBoolean(0.06)) result.$retainKeys = Object.keys(patch).slice(random.pickBoolean(0.1) ? 1 : 0)
  return result
}
