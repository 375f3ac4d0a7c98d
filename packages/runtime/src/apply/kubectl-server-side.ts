// `kubectl apply --server-side`, which sends several requests if the object was applied client-side before.
import type { JsonObject } from '../model/json.ts'
import type { Kind } from '../model/kind.ts'
import type { ResourceJson } from '../write/request.ts'
import { admitRequest } from './admit-request.ts'
import { createFieldSetFromPaths, EMPTY, intersectSets, unionSets } from './fields/field-set.ts'
import {
  decodeManagedFields,
  encodeManagedFields,
  type ManagerEntry,
  type ManagerId,
  splitEntries,
} from './managers/entries.ts'
import { LAST_APPLIED } from './managers/last-applied.ts'
import type { RequestResult, WriteRequest } from './request.ts'

const ANNOTATION = createFieldSetFromPaths(['metadata', 'annotations', LAST_APPLIED])

/**
 * Applies `request.body` as kubectl does. It then migrates the fields of earlier client-side applies and applies again,
 * which removes the fields that the manifest lacks. A failure of these later requests is only a warning.
 */
export function admitKubectlServerSide(
  kind: Kind,
  request: Omit<WriteRequest, 'type' | 'subresource'>,
  sendRequest: (request: WriteRequest) => RequestResult<unknown> = (next) => admitRequest(kind, next),
): RequestResult<ResourceJson> {
  const apply: WriteRequest = { ...request, type: 'apply' }
  const first = sendRequest(apply) as RequestResult<ResourceJson>
  if (!first.ok) return first
  let object = first.value
  const warnings = [...first.warnings]
  const send = (next: WriteRequest): void => {
    const result = sendRequest({ ...next, old: object })
    if (result.ok) object = result.value as ResourceJson
    else warnings.push(`failed to take over the fields of client-side apply: ${result.status.message}`)
  }
  const getEntries = (): ManagerEntry[] => decodeManagedFields(object.metadata.managedFields)
  const getAnnotationManagers = (operation: ManagerId['operation']): string[] =>
    getEntries()
      .filter((entry) => entry.operation === operation && intersectSets(entry.fields, ANNOTATION) !== EMPTY)
      .map(({ manager }) => manager)

  // The annotation needs a manager of its own, or the second apply would remove it.
  const { name, annotations } = object.metadata
  const lastApplied = annotations?.[LAST_APPLIED]
  if (request.fieldManager === 'kubectl' && lastApplied !== undefined && getAnnotationManagers('Apply').length === 0) {
    const body = {
      apiVersion: kind.apiVersion,
      kind: kind.kind,
      metadata: { name, annotations: { [LAST_APPLIED]: lastApplied } },
    }
    send({ ...apply, body, fieldManager: 'kubectl-last-applied', force: false })
  }
  const clientSide = getAnnotationManagers('Update')
  const managerId: ManagerId = { manager: request.fieldManager, operation: 'Apply', apiVersion: kind.apiVersion }
  const isClientSide = ({ manager, operation, subresource }: ManagerEntry): boolean =>
    operation === 'Update' && !subresource && clientSide.includes(manager)
  if (getEntries().some(isClientSide)) {
    const managedFields = encodeManagedFields(transferEntries(getEntries(), managerId, isClientSide)) as JsonObject[]
    send({ ...apply, type: 'mergePatch', body: { metadata: { managedFields } }, force: false })
    send(apply)
  }
  return { ok: true, value: object, warnings }
}

/**
 * Merges the entries that match `shouldTransfer` into that of `managerId`. Fields of other API versions are dropped.
 */
function transferEntries(
  entries: readonly ManagerEntry[],
  managerId: ManagerId,
  shouldTransfer: (entry: ManagerEntry) => boolean,
): ManagerEntry[] {
  const { own, others } = splitEntries(entries, managerId)
  const transferred = others.filter(shouldTransfer)
  const target = own ?? {
    ...(transferred[0] as ManagerEntry),
    manager: managerId.manager,
    operation: managerId.operation,
  }
  const transferredSets = transferred
    .filter(({ apiVersion }) => apiVersion === target.apiVersion)
    .map(({ fields }) => fields)
  return [
    ...others.filter((entry) => !shouldTransfer(entry)),
    { ...target, fields: transferredSets.reduce(unionSets, target.fields) },
  ]
}
