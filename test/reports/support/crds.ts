import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { admit, type JsonObject, type JsonValue } from '@crdkit/runtime'
import { collectCrds, parseCrdModel } from '@crdkit/schema/internal/crd'
import { type CrdModel, createKindFromModel } from '@crdkit/schema/internal/model'
import { readSource } from '@crdkit/schema/internal/read'
import { createWidgetCrd } from '../../support/arbitraries.ts'
import { listFilesRecursively } from '../../support/files.ts'

export const SCHEMAS_DIRECTORY: string = join(import.meta.dirname, '../../../schemas')

/** Returns the CRDs in `files`. */
export function readCrds(files: readonly string[]): CrdModel[] {
  return collectCrds(files.flatMap((file) => readSource(file, readFileSync(file))))
}

export function listYamlFiles(directory: string): string[] {
  return listFilesRecursively(directory).filter((file) => /\.ya?ml$/.test(file))
}

/** Returns a CRD document of the kind `Widget` whose `spec` has the schema `spec`. */
export function createWidgetDocument(spec: object): any {
  return createWidgetCrd({ type: 'object', properties: { spec } })
}

export function widgetCrd(spec: object): CrdModel {
  return parseCrdModel(createWidgetDocument(spec))
}

export function createWidget(spec: JsonValue): JsonObject {
  return { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'sample' }, spec }
}

/** Returns true if the first version of `crd` accepts a create of `object`. */
export function acceptsCreate(crd: CrdModel, object: unknown): boolean {
  return admit(createKindFromModel(crd, crd.versions[0]!), object).ok
}

// Schema builders, named after what they build.
export const string = (keywords: object = {}): object => ({ type: 'string', ...keywords })
export const integer = (keywords: object = {}): object => ({ type: 'integer', ...keywords })
export const number = (keywords: object = {}): object => ({ type: 'number', ...keywords })
export const list = (items: object, keywords: object = {}): object => ({ type: 'array', items, ...keywords })
export const map = (values: object, keywords: object = {}): object => ({
  type: 'object',
  additionalProperties: values,
  ...keywords,
})
export const object = (properties: object, keywords: object = {}): object => ({
  type: 'object',
  properties,
  ...keywords,
})
export const rules = (...texts: string[]): object => ({ 'x-kubernetes-validations': texts.map((rule) => ({ rule })) })
export const keyedBy = (...keys: string[]): object => ({
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': keys,
})
export const SET = { 'x-kubernetes-list-type': 'set' }
export const ATOMIC = { 'x-kubernetes-map-type': 'atomic' }
export const PRESERVE = { 'x-kubernetes-preserve-unknown-fields': true }
export const EMBEDDED = { 'x-kubernetes-embedded-resource': true }
export const INT_OR_STRING = { 'x-kubernetes-int-or-string': true }
