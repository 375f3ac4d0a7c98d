import type { PrinterColumn, ScalePaths } from './descriptor.ts'
import type { Resource } from './meta.ts'

/** What the types of a client need to know about a kind, beyond its objects. */
export interface KindTraits {
  scope: 'Namespaced' | 'Cluster'
  /** Whether it has the `status` subresource. */
  status: boolean
  /** Whether it has the `scale` subresource. */
  scale: boolean
  /**
   * The keys without a default of its map lists, which server-side apply needs in every item: a union of paths such
   * as `'spec.ports[].name'`, where `*` stands for any key of a map, or `never`.
   */
  listKeys: string
  /** The union of its verbs, such as `'get' | 'list'`. A kind without this trait has them all. */
  verbs?: string
  /** True for a kind from Kubernetes' OpenAPI, which also takes a strategic merge patch. */
  builtIn?: boolean
}

/** An object of a kind that is known only at run time. */
export interface UnknownResource extends Resource {
  [field: string]: unknown
}

/** The Standard Schema interface (standardschema.dev), version 1, as a kind implements it. */
export interface StandardProps<Input, Output> {
  readonly version: 1
  readonly vendor: string
  readonly validate: (
    value: unknown,
  ) =>
    | { readonly value: Output; readonly issues?: undefined }
    | { readonly issues: readonly { readonly message: string; readonly path: readonly (string | number)[] }[] }
  /** For the compiler only. */
  readonly types?: { readonly input: Input; readonly output: Output } | undefined
}

/** One served version of a CRD or of a built-in kind: the input of `admit` and of `createClient`. */
export interface Kind<
  Written extends Resource = Resource,
  Defaulted extends Resource = Written,
  Traits extends KindTraits = KindTraits,
> {
  /** Empty for the core group. */
  readonly group: string
  readonly version: string
  readonly apiVersion: Written['apiVersion']
  readonly kind: Written['kind']
  readonly listKind: string
  readonly plural: string
  readonly singular: string
  readonly shortNames: readonly string[]
  readonly categories: readonly string[]
  readonly scope: Traits['scope']
  readonly subresources: { readonly status: Traits['status']; readonly scale: ScalePaths | undefined }
  readonly printerColumns: readonly PrinterColumn[]
  readonly selectableFields: readonly string[]
  /** As discovery lists them. Absent for a custom resource, which has them all. */
  readonly verbs?: readonly string[]
  /** True for a kind from Kubernetes' OpenAPI, and absent for a custom resource. */
  readonly builtIn?: boolean
  /** Opaque: only the runtime reads it. */
  readonly schema: unknown
  /** Validates an object that was read from a server, keeping its status and metadata. */
  readonly '~standard': StandardProps<Written, Defaulted>
  /** For the compiler only. */
  readonly '~types'?: { readonly written: Written; readonly defaulted: Defaulted; readonly traits: Traits }
}

/** The input type of a kind's objects, before defaulting. */
export type WrittenOf<K extends Kind> = NonNullable<K['~types']>['written']

/** The type of a kind's objects after defaulting. */
export type DefaultedOf<K extends Kind> = NonNullable<K['~types']>['defaulted']

/** A kind's scope, subresources and list keys, as types. */
export type TraitsOf<K extends Kind> = NonNullable<K['~types']>['traits']
