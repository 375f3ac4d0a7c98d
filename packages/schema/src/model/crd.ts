import type { PrinterColumn, ScalePaths } from '@crdkit/runtime'
import type { BuiltIn, SchemaNode } from '@crdkit/runtime/internal'
import type { ApiPackage, Schema } from './schema.ts'

/** A CustomResourceDefinition that the server would accept, with the server's defaults filled in; or a built-in kind. */
export interface CrdModel {
  /** `<plural>.<group>` */
  readonly name: string
  readonly group: string
  readonly scope: 'Namespaced' | 'Cluster'
  readonly names: CrdNames
  readonly conversion: 'None' | 'Webhook'
  /** Served or not, in Kubernetes' order of priority: `v2`, `v1`, `v1beta1`, `v1alpha1`. */
  readonly versions: readonly CrdVersion[]
}

export interface CrdNames {
  readonly kind: string
  readonly listKind: string
  readonly plural: string
  readonly singular: string
  readonly shortNames: readonly string[]
  readonly categories: readonly string[]
}

export interface CrdVersion {
  readonly name: string
  readonly served: boolean
  readonly storage: boolean
  /** The server's warning, custom or standard, if the version is deprecated. */
  readonly deprecationWarning: string | undefined
  readonly schema: Schema
  readonly subresources: { readonly status: boolean; readonly scale: ScalePaths | undefined }
  readonly printerColumns: readonly PrinterColumn[]
  readonly selectableFields: readonly string[]
  readonly compiled: CompiledSchema
  /** Set under `spec.preserveUnknownFields`, where the server drops no null. */
  readonly keepsNulls?: true
  /** Present for a kind from Kubernetes' OpenAPI. */
  readonly builtIn?: BuiltInVersion
}

export interface BuiltInVersion {
  readonly apiPackage: ApiPackage
  readonly verbs: readonly string[]
  readonly behaviour: BuiltIn
}

/** A version's schema in the runtime's format, with its runtime dependencies. */
export interface CompiledSchema {
  readonly root: SchemaNode
  /** Sorted keys of `allFormats`. */
  readonly formats: string[]
  /** Sorted keys of `libraryImports`; `undefined` if there is no rule. */
  readonly celLibraries: string[] | undefined
  /** A warning for each rule that `schema` has and `root` lacks. */
  readonly skippedRules: string[]
}
