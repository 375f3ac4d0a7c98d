// The admission plugins that kube-apiserver enables by default. The fields that they add have no field manager.
import type { JsonObject } from '@crdkit/runtime'
import { getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import { omitUndefined, setMetadata, setValueAtPath } from '../json.ts'
import { isImmortalNamespace } from '../kinds/namespaces.ts'
import { identifyObject } from '../kinds/served-kind.ts'
import { createForbiddenError, createNotFoundError } from '../status.ts'
import { LIMIT_RANGE_BOUNDS_PLUGIN, LIMIT_RANGE_DEFAULTS_PLUGIN } from './limit-range/plugins.ts'
import type { AdmissionPlugin, AdmissionRequest } from './plugin.ts'
import { POD_SECURITY_NAMESPACE_PLUGIN } from './pod-security/namespace-plugin.ts'
import { POD_SECURITY_POD_PLUGIN } from './pod-security/pod-plugin.ts'

/** By collection name, the finalizer that blocks the removal of a volume or a claim that is in use. */
export const PROTECTION_FINALIZERS: { readonly [collection: string]: string } = {
  persistentvolumeclaims: 'kubernetes.io/pvc-protection',
  persistentvolumes: 'kubernetes.io/pv-protection',
}

const NOT_READY_TAINT = 'node.kubernetes.io/not-ready'
const TOLERATED_TAINTS = [NOT_READY_TAINT, 'node.kubernetes.io/unreachable']
const SYSTEM_PRIORITIES = new Map([
  ['system-cluster-critical', 2_000_000_000],
  ['system-node-critical', 2_000_001_000],
])

/** On a delete, `object` is the stored object. */
type Mutation = (object: ResourceJson, request: AdmissionRequest) => ResourceJson | undefined

/**
 * In the server's order, which is NamespaceLifecycle, LimitRanger, TaintNodesByCondition, PodSecurity, Priority,
 * DefaultTolerationSeconds, DefaultStorageClass and StorageObjectInUseProtection. Policies follow them, and then webhooks.
 */
export const DEFAULT_PLUGINS: readonly AdmissionPlugin[] = [
  createPlugin(['CREATE'], ({ served }) => served.kindVersions.isTerminating === true, rejectTerminatingKind),
  createPlugin(['CREATE'], ({ reader }) => reader.isComplete, checkNamespaceLifecycle),
  createPlugin(['DELETE'], matchCollection('namespaces'), protectSystemNamespaces),
  LIMIT_RANGE_DEFAULTS_PLUGIN,
  LIMIT_RANGE_BOUNDS_PLUGIN,
  createPlugin(['CREATE'], matchCollection('nodes'), addNotReadyTaint),
  POD_SECURITY_NAMESPACE_PLUGIN,
  POD_SECURITY_POD_PLUGIN,
  createPlugin(['CREATE'], matchCollection('pods'), resolvePriority),
  createPlugin(['UPDATE'], matchCollection('pods'), copyOldPriority),
  createPlugin(['CREATE', 'UPDATE'], matchCollection('pods'), addDefaultTolerations),
  createPlugin(['CREATE'], matchCollection('persistentvolumeclaims'), setDefaultStorageClass),
  createPlugin(['CREATE'], matchCollection(...Object.keys(PROTECTION_FINALIZERS)), addProtectionFinalizer),
]

/** Returns a mutating plugin for writes to the object itself, not to a subresource. */
function createPlugin(operations: string[], matches: AdmissionPlugin['handles'], mutate: Mutation): AdmissionPlugin {
  return {
    phase: 'mutating',
    handles: (request) => operations.includes(request.operation) && !request.subresource && matches(request),
    admit: (request) => mutate((request.object ?? request.old) as ResourceJson, request),
  }
}

function matchCollection(...collections: string[]): AdmissionPlugin['handles'] {
  return ({ served }) => collections.includes(served.collection)
}

function rejectTerminatingKind(object: ResourceJson, request: AdmissionRequest): never {
  const detail = 'create not allowed while custom resource definition is terminating'
  throw createForbiddenError(identifyObject(object, request.served), detail)
}

/** Rejects a create in a namespace that is missing or terminating. */
function checkNamespaceLifecycle(object: ResourceJson, request: AdmissionRequest): undefined {
  const { namespace } = object.metadata
  if (!namespace) return
  const stored = request.reader.get('namespaces', '', namespace)
  if (!stored) throw createNotFoundError({ name: namespace, group: '', kind: 'namespaces' })
  if (!stored.metadata.deletionTimestamp) return
  const detail = `unable to create new content in namespace ${namespace} because it is being terminated`
  const message = `namespace ${namespace} is being terminated`
  const cause = { reason: 'NamespaceTerminating', message, field: 'metadata.namespace' }
  throw createForbiddenError(identifyObject(object, request.served), detail, [cause])
}

function protectSystemNamespaces(namespace: ResourceJson, { served }: AdmissionRequest): undefined {
  if (isImmortalNamespace(namespace.metadata.name as string))
    throw createForbiddenError(identifyObject(namespace, served), 'this namespace may not be deleted')
}

function addNotReadyTaint(node: ResourceJson): ResourceJson | undefined {
  const taints = (getValueAtPath(node, 'spec.taints') ?? []) as JsonObject[]
  if (taints.some(({ key, effect }) => key === NOT_READY_TAINT && effect === 'NoSchedule')) return undefined
  return setValueAtPath(node, 'spec.taints', [...taints, { key: NOT_READY_TAINT, effect: 'NoSchedule' }])
}

/** Sets the priority of `pod` from its PriorityClass, or from the global default. */
function resolvePriority(pod: ResourceJson, request: AdmissionRequest): ResourceJson | undefined {
  const name = getValueAtPath(pod, 'spec.priorityClassName') as string | undefined
  const priorityClass = request.reader
    .list('priorityclasses.scheduling.k8s.io', '')
    .find(({ metadata, globalDefault }) => (name ? metadata.name === name : globalDefault))
  if (!priorityClass && !request.reader.isComplete) return undefined
  const priority = priorityClass?.value ?? (name ? SYSTEM_PRIORITIES.get(name) : 0)
  if (priority === undefined)
    throw createForbiddenError(identifyObject(pod, request.served), `no PriorityClass with name ${name} was found`)
  const preemptionPolicy = priorityClass?.preemptionPolicy ?? 'PreemptLowerPriority'
  return setSpecDefaults(pod, { priority, preemptionPolicy, priorityClassName: priorityClass?.metadata.name })
}

function copyOldPriority(pod: ResourceJson, { old }: AdmissionRequest): ResourceJson {
  const { priority, preemptionPolicy } = (old?.spec ?? {}) as JsonObject
  return setSpecDefaults(pod, { priority, preemptionPolicy })
}

/** Makes `pod` tolerate each of `TOLERATED_TAINTS` for 300 seconds, unless it has its own toleration for it. */
function addDefaultTolerations(pod: ResourceJson): ResourceJson {
  const tolerations = (getValueAtPath(pod, 'spec.tolerations') ?? []) as JsonObject[]
  const isTolerated = (taint: string): boolean =>
    tolerations.some(({ key = taint, effect = 'NoExecute' }) => key === taint && effect === 'NoExecute')
  const missing = TOLERATED_TAINTS.filter((taint) => !isTolerated(taint))
  const added = missing.map((key) => ({ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 }))
  return setValueAtPath(pod, 'spec.tolerations', [...tolerations, ...added])
}

function setDefaultStorageClass(claim: ResourceJson, { reader }: AdmissionRequest): ResourceJson | undefined {
  const defaultClass = reader
    .list('storageclasses.storage.k8s.io', '')
    .find(({ metadata }) => metadata.annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true')
  return defaultClass && setSpecDefaults(claim, { storageClassName: defaultClass.metadata.name })
}

function addProtectionFinalizer(object: ResourceJson, { served }: AdmissionRequest): ResourceJson {
  const finalizers = new Set(object.metadata.finalizers).add(PROTECTION_FINALIZERS[served.collection] as string)
  return setMetadata(object, { finalizers: [...finalizers] })
}

/** Returns a copy of `object` whose `spec` has each field of `defaults` that it lacks. */
function setSpecDefaults(object: ResourceJson, defaults: object): ResourceJson {
  return setValueAtPath(object, 'spec', { ...omitUndefined(defaults), ...(object.spec as JsonObject) })
}
