// `--apply`: builds the requests that `kubectl apply` would send for a manifest, and returns the server's response.
import type { AdmitResult, Issue, Kind } from '@crdkit/runtime'
import type { WriteRequest } from '@crdkit/runtime/apply'
import { createBadRequestIssue, decodeValue, getStrategy, getValueAtPath, isObject } from '@crdkit/runtime/internal'
import { admitKubectlServerSide, receiveRequest } from '@crdkit/runtime/internal/apply'
import { type ApplySettings, getHookAnnotation, type Manifest, toRecord } from '../../manifests/manifest.ts'
import type { ValidateOptions } from '../../options.ts'
import type { Kubectl } from '../context.ts'
import { LAST_APPLIED } from './hints.ts'

type Fields = Readonly<Record<string, unknown>>

/** The metadata fields that the server sets, and that an old manifest therefore has not applied. */
const SERVER_METADATA_FIELDS = [
  'uid',
  'resourceVersion',
  'generation',
  'creationTimestamp',
  'deletionTimestamp',
  'selfLink',
]

/** Returns a function that gives the apply of a manifest: that of `--apply`, or else that of its deployer. */
export function createKubectlSelector(
  { apply: mode, fieldManager, forceConflicts }: ValidateOptions,
  namespace: string,
): (manifest: Manifest) => Kubectl | undefined {
  return ({ root }) => {
    const settings = mode ? { mode, fieldManager, forceConflicts } : root?.apply
    return settings && createKubectl(settings, root?.namespace ?? namespace)
  }
}

/** `namespace` is the default for objects without `metadata.namespace`. */
function createKubectl({ mode, fieldManager, forceConflicts }: ApplySettings, namespace: string): Kubectl {
  const isServerSide = mode === 'server'
  const base: Omit<WriteRequest, 'body'> = isServerSide
    ? { type: 'apply', fieldManager: fieldManager ?? 'kubectl', force: forceConflicts }
    : { type: 'clientSideApply', fieldManager: fieldManager ?? 'kubectl-client-side-apply' }

  function setDefaultNamespace(kind: Kind, object: Fields): Fields {
    const metadata = toRecord(object.metadata)
    return kind.scope === 'Cluster' || metadata.namespace ? object : { ...object, metadata: { ...metadata, namespace } }
  }

  /**
   * Returns `old` as the server stores it. If it has no managedFields or last-applied annotation, it is assumed to have
   * been applied in the same mode as the manifest.
   */
  function toLiveObject(kind: Kind, old: Fields): unknown {
    const hasManagedFields = getValueAtPath(old, ['metadata', 'managedFields', 0]) !== undefined
    if (hasManagedFields || (!isServerSide && getValueAtPath(old, ['metadata', 'annotations', LAST_APPLIED])))
      return old
    const metadata = Object.entries(toRecord(old.metadata)).filter(([key]) => key !== 'managedFields')
    const appliedMetadata = Object.fromEntries(metadata.filter(([key]) => !SERVER_METADATA_FIELDS.includes(key)))
    const serverMetadata = Object.fromEntries(metadata.filter(([key]) => SERVER_METADATA_FIELDS.includes(key)))
    const body = setDefaultNamespace(kind, { ...old, apiVersion: kind.apiVersion, metadata: appliedMetadata })
    // Decoded but not validated: it may have been written under an older CRD, with fields that the current one lacks.
    let decoded = receiveRequest(kind, { ...base, body })
    if (!decoded.ok) decoded = receiveRequest(kind, { ...base, body: pruneUnknownFields(kind, body) })
    if (!decoded.ok) return old
    const status = old.status === undefined ? {} : { status: old.status }
    return { ...decoded.object, ...status, metadata: { ...decoded.object.metadata, ...serverMetadata } }
  }

  return {
    apply(kind, manifest, oldObject, writer): AdmitResult<unknown> {
      const nameError = checkObjectName(manifest)
      // A hook may have a generated name, and is then created.
      if (nameError && getHookAnnotation(manifest))
        return writer.send({ type: 'untracked', body: manifest, old: undefined })
      if (nameError) return { ok: false, issues: [nameError], warnings: [] }
      const body = setDefaultNamespace(kind, toRecord(manifest))
      const old = isObject(oldObject) ? toLiveObject(kind, oldObject) : undefined
      const request = { ...base, body, old }
      return isServerSide ? admitKubectlServerSide(kind, request, (next) => writer.send(next)) : writer.send(request)
    },
  }
}

function pruneUnknownFields(kind: Kind, object: unknown): unknown {
  return decodeValue(getStrategy(kind).root, object, { prune: true, defaults: false, isResource: true }).value
}

/** Returns an error if `manifest` has no `metadata.name`, which kubectl needs to get the live object. */
function checkObjectName(manifest: unknown): Issue | undefined {
  const { name, generateName } = toRecord(toRecord(manifest).metadata)
  if (name) return undefined
  if (generateName) return createBadRequestIssue(['metadata', 'generateName'], 'cannot use generate name with apply')
  return createBadRequestIssue(['metadata', 'name'], 'resource name may not be empty')
}
