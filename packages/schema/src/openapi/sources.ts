// Classifies the documents that describe built-in kinds.
import { isObject } from '@crdkit/runtime/internal'
import type { SourceDocument } from '../read/source.ts'
import { DocumentCursor } from './cursor.ts'

export interface OpenApiSources {
  /** Kubernetes' OpenAPI v3 documents. A reference in one may resolve in any other. */
  readonly openApis: readonly DocumentCursor[]
  /** Of kind APIResourceList. */
  readonly discovery: readonly DocumentCursor[]
  /** Of kind BuiltInFacts. */
  readonly facts: readonly DocumentCursor[]
  /** Of kind BuiltInRules. */
  readonly rules: readonly DocumentCursor[]
}

/** A type of the OpenAPI, not yet read. */
export interface OpenApiComponent {
  readonly schema: DocumentCursor
  /** The `info.version` of its document. */
  readonly release: string | undefined
}

export const KIND_MARKER = 'x-kubernetes-group-version-kind'

/** The title of the documents that a server derives from CRDs. They omit too much to replace the CRDs. */
const CRD_TITLE = 'Kubernetes CRD Swagger'

export function classifySources(documents: readonly SourceDocument[]): OpenApiSources {
  const cursors = documents.filter(({ value }) => isObject(value)).map((document) => new DocumentCursor(document))
  const filterByKind = (apiVersion: string | undefined, kind: string): DocumentCursor[] =>
    cursors.filter(
      (candidate) =>
        candidate.getField('kind').value === kind &&
        (!apiVersion || candidate.getField('apiVersion').value === apiVersion),
    )
  return {
    openApis: cursors.filter(isKubernetesOpenApi),
    // The core group's list has no `apiVersion`.
    discovery: filterByKind(undefined, 'APIResourceList'),
    facts: filterByKind('crdkit.dev/v1', 'BuiltInFacts'),
    rules: filterByKind('crdkit.dev/v1', 'BuiltInRules'),
  }
}

/** Returns true for an OpenAPI v3 document with Kubernetes types, unless it was derived from CRDs. */
function isKubernetesOpenApi({ value }: DocumentCursor): boolean {
  const { openapi, info, components } = value as { openapi?: unknown; info?: { title?: unknown }; components?: object }
  const { schemas } = (components ?? {}) as { schemas?: unknown }
  if (!String(openapi).startsWith('3.') || info?.title === CRD_TITLE || !isObject(schemas)) return false
  return Object.entries(schemas).some(
    ([id, schema]) => id.startsWith('io.k8s.') || (isObject(schema) && KIND_MARKER in schema),
  )
}

/**
 * Returns every type by id. Documents repeat shared types, and an aggregated API may have older copies, so the copy
 * with the most fields is used.
 */
export function collectComponents(openApis: readonly DocumentCursor[]): Map<string, OpenApiComponent> {
  const components = new Map<string, OpenApiComponent>()
  const countProperties = (schema: DocumentCursor): number => schema.getField('properties').getEntries().length
  for (const document of openApis) {
    const release = document.getField('info').getField('version').value?.toString()
    for (const [id, schema] of document.getField('components').getField('schemas').getEntries()) {
      const existing = components.get(id)
      if (!existing || countProperties(schema) > countProperties(existing.schema))
        components.set(id, { schema, release })
    }
  }
  return components
}
