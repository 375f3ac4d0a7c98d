import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Client, type ClientOptions, type Connection, createClient } from '@crdkit/client'
import type { ObjectMeta } from '@crdkit/runtime'
import { kindOf, parseCrd, readDocuments } from '@crdkit/schema'

export const CRDS = join(import.meta.dirname, 'crds.yaml')

const [widgetCrd, gadgetCrd] = readDocuments(readFileSync(CRDS)).map((document) => parseCrd(document))
export const WidgetKind = kindOf(widgetCrd!, 'v1')
export const GadgetKind = kindOf(gadgetCrd!, 'v1')
export const DeprecatedGadgetKind = kindOf(gadgetCrd!, 'v1beta1')

export function buildWidget(name: string, spec: object = {}, metadata: ObjectMeta = {}) {
  return { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name, ...metadata }, spec }
}

export function buildGadget(name: string, spec: object = {}) {
  return { apiVersion: 'example.com/v1', kind: 'Gadget', metadata: { name }, spec }
}

export function getNames(objects: { metadata: { name: string } }[]): string[] {
  return objects.map(({ metadata }) => metadata.name)
}

/** Creates a namespace for one test and returns its name, so that tests share a server but no objects. */
export async function createTestNamespace(connection: Connection): Promise<string> {
  const body = { metadata: { generateName: 'test-' } }
  const { metadata } = await connection.request<any>({ method: 'POST', path: '/api/v1/namespaces', body })
  return metadata.name
}

export function createWidgetClient(connection: Connection, options?: ClientOptions): Client {
  return createClient(WidgetKind, connection, options)
}
