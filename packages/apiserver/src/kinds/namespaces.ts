import { getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import { setValueAtPath } from '../json.ts'

export const NAMESPACE_KIND = { group: '', version: 'v1', plural: 'namespaces' }

/** The namespaces that a server starts with. */
export const SYSTEM_NAMESPACES = ['default', 'kube-node-lease', 'kube-public', 'kube-system']

export function isImmortalNamespace(name: string): boolean {
  return name !== 'kube-node-lease' && SYSTEM_NAMESPACES.includes(name)
}

/** Returns a namespace as the server creates it. It is a literal, so that a server starts without loading the core group. */
export function createSystemNamespace(name: string, uid: string, time: string): ResourceJson {
  const label = 'kubernetes.io/metadata.name'
  const fieldsV1 = { 'f:metadata': { 'f:labels': { '.': {}, [`f:${label}`]: {} } } }
  const entry = {
    manager: 'kube-apiserver',
    operation: 'Update',
    apiVersion: 'v1',
    time,
    fieldsType: 'FieldsV1',
    fieldsV1,
  }
  return {
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name, uid, creationTimestamp: time, labels: { [label]: name }, managedFields: [entry] },
    spec: { finalizers: ['kubernetes'] },
    status: { phase: 'Active' },
  }
}

/** A namespace has a second list of finalizers, in its spec, which only the subresource `finalize` can change. */
export function getNamespaceFinalizers(namespace: ResourceJson): string[] {
  return (getValueAtPath(namespace, 'spec.finalizers') ?? []) as string[]
}

export function setNamespaceFinalizers(namespace: ResourceJson, finalizers: string[]): ResourceJson {
  return setValueAtPath(namespace, 'spec', finalizers.length > 0 ? { finalizers } : {})
}
