import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { kindOf, parseCrd, readDocuments } from '@crdkit/schema'

export const CRDS = join(import.meta.dirname, 'crds.yaml')
export const CRD_DOCUMENTS = readDocuments(readFileSync(CRDS))

const [widgetCrd, gadgetCrd] = CRD_DOCUMENTS.map((document) => parseCrd(document))
export const WidgetKind = kindOf(widgetCrd!, 'v1')
export const GadgetKind = kindOf(gadgetCrd!, 'v1')
export const GadgetV2Kind = kindOf(gadgetCrd!, 'v2')

export { buildGadget, buildWidget } from '../../client/support/kinds.ts'

export function createConfigMap(name: string, data: Record<string, string> = {}, metadata: object = {}) {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, ...metadata }, data } as const
}
