// Schema and CRD builders for the tests of the TypeScript generator.
import { parseCrdModel } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'

export type Json = Record<string, unknown>

export const string: Json = { type: 'string' }
export const integer: Json = { type: 'integer' }
export const boolean: Json = { type: 'boolean' }
export const PRESERVE = 'x-kubernetes-preserve-unknown-fields'

export function object(properties: Json, extraKeywords: Json = {}): Json {
  return { type: 'object', properties, ...extraKeywords }
}

export function list(items: Json, extraKeywords: Json = {}): Json {
  return { type: 'array', items, ...extraKeywords }
}

export function map(values: Json, extraKeywords: Json = {}): Json {
  return { type: 'object', additionalProperties: values, ...extraKeywords }
}

/** Returns an object schema with a string field for each of the space-separated `names`. */
export function strings(names: string, extraKeywords: Json = {}): Json {
  return object(Object.fromEntries(names.split(' ').map((name) => [name, string])), extraKeywords)
}

export interface CrdOptions {
  readonly group?: string
  readonly scope?: string
  readonly names?: Json
  /** More keys for the one version. */
  readonly version?: Json
}

export function createCrdDocument(kind: string, schema: Json, options: CrdOptions = {}): Json {
  const { group = 'example.com', scope = 'Namespaced', version } = options
  const names = { kind, plural: `${kind.toLowerCase()}s`, ...options.names }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${names.plural}.${group}` },
    spec: {
      group,
      scope,
      names,
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: schema }, ...version }],
    },
  }
}

export function createCrdModel(kind: string, schema: Json, options?: CrdOptions): CrdModel {
  return parseCrdModel(createCrdDocument(kind, schema, options))
}

/** Returns a CRD of `kind` whose `spec` has `fields`. */
export function createCrdWithSpec(fields: Json, kind = 'Widget', options?: CrdOptions): CrdModel {
  return createCrdModel(kind, object({ spec: object(fields) }), options)
}
