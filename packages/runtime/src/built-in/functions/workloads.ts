// Defaulting and preparation of workload controllers.
import { deepEqual, isObject } from '../../json/values.ts'
import type { JsonObject } from '../../model/json.ts'
import type { ResourceJson, Write } from '../../write/request.ts'
import type { Pod } from '../pod-json.ts'
import type { ServerConfig } from '../server-config.ts'

const TEMPLATE_GENERATION = 'deprecated.daemonset.template.generation'

/** Increments the template generation annotation if the pod template has changed. */
export function prepareDaemonSet({ operation, object, old }: Write): void {
  if (operation === 'updateStatus') return
  const getTemplate = ({ spec }: ResourceJson) => (spec as JsonObject).template
  const before = Number((old ?? object).metadata.annotations?.[TEMPLATE_GENERATION]) || 1
  const generation = old && !deepEqual(getTemplate(object), getTemplate(old)) ? before + 1 : Math.max(before, 1)
  object.metadata.annotations = { ...object.metadata.annotations, [TEMPLATE_GENERATION]: String(generation) }
}

export function completeDeploymentStrategy(strategy: JsonObject): void {
  if (strategy.type === 'RollingUpdate') setRollingUpdateDefaults(strategy, { maxSurge: '25%', maxUnavailable: '25%' })
}

export function completeDaemonSetStrategy(strategy: JsonObject): void {
  if (strategy.type === 'RollingUpdate') setRollingUpdateDefaults(strategy, { maxSurge: 0, maxUnavailable: 1 })
  else if (strategy.rollingUpdate) setRollingUpdateDefaults(strategy, { maxSurge: 0, maxUnavailable: 0 })
}

/** Server quirk: only a strategy that does not name its type gets a `rollingUpdate`. */
export function completeStatefulSetStrategy(strategy: JsonObject, server: ServerConfig): void {
  if (strategy.type === undefined) strategy.rollingUpdate ??= {}
  strategy.type ??= 'RollingUpdate'
  if (strategy.type !== 'RollingUpdate' || !strategy.rollingUpdate) return
  const hasMaxUnavailable = server.isEnabled('MaxUnavailableStatefulSet')
  setRollingUpdateDefaults(strategy, { partition: 0, ...(hasMaxUnavailable && { maxUnavailable: 1 }) })
}

function setRollingUpdateDefaults(strategy: JsonObject, defaults: JsonObject): void {
  const provided = strategy.rollingUpdate ?? {}
  if (isObject(provided)) strategy.rollingUpdate = { ...defaults, ...provided }
}

/** Overwrites `apiVersion` and `kind` of each volume claim template, as the server does. */
export function completeStatefulSetSpec({ volumeClaimTemplates = [] }: JsonObject): void {
  for (const claim of volumeClaimTemplates as JsonObject[]) {
    Object.assign(claim, { apiVersion: 'v1', kind: 'PersistentVolumeClaim' })
  }
}

/** Defaults the selector and the controller's labels to the labels of the pod template. */
export function completeReplicationController(controller: JsonObject): void {
  const { metadata, spec } = controller as Pick<Pod, 'metadata'> & { spec: { selector?: JsonObject; template?: Pod } }
  const labels = spec.template?.metadata.labels
  if (!labels) return
  spec.selector ??= { ...labels }
  metadata.labels ??= { ...labels }
}
