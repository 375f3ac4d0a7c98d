// The result of `nameTypes`: the declarations of each API version. The TypeScript printer and the API reference read
// it.
import type { ApiPackage, CrdModel, CrdVersion, Schema } from '@crdkit/schema/internal/model'

export type LiteralValue = string | number | boolean

/** The type of one value. `Ref` is the type of a reference to a declaration. */
export type TypeExpression<Ref = NamedType> =
  | { readonly form: 'keyword'; readonly name: 'string' | 'number' | 'boolean' | 'unknown' | 'never' }
  | { readonly form: 'runtime'; readonly name: 'IntOrString' | 'ListMeta' | 'ObjectMeta' | 'Quantity' }
  | { readonly form: 'enum'; readonly values: readonly LiteralValue[] }
  /** A map of `never` is an object that has no fields. */
  | { readonly form: 'array' | 'map' | 'nullable'; readonly of: TypeExpression<Ref> }
  | { readonly form: 'named'; readonly type: Ref }

/** One of the descriptions of a field. */
export interface Description {
  readonly text: string
  /** The field names, kinds or paths that `text` applies to. Empty if it applies to every use of the type. */
  readonly appliesTo: readonly string[]
}

export interface Field {
  readonly name: string
  readonly type: TypeExpression
  /** False for a field with a default, even if the schema lists it in `required`. */
  readonly required: boolean
  /**
   * Its default, bounds and rules apply to every use of the type. Its description may not: use `descriptions`.
   * Undefined for an `apiVersion`, `kind` or `metadata` that the schema does not declare.
   */
  readonly schema: Schema | undefined
  /** More than one when the uses of a repeated shape describe the field differently. */
  readonly descriptions: readonly Description[]
}

export type TypeBody =
  /**
   * An `open` object preserves unknown fields. An interface is not assignable to such a type, so a built-in type that
   * CRDs may copy is declared `asAlias`.
   */
  | { readonly form: 'object'; readonly fields: readonly Field[]; readonly open: boolean; readonly asAlias?: true }
  /** A titled enum, list or map, or a second name for a shape that is declared elsewhere. */
  | { readonly form: 'alias'; readonly type: TypeExpression }

/** One exported type. */
export interface NamedType {
  readonly name: string
  /** The name of its variant after defaulting, if something beneath it has a default. */
  readonly defaultedName: string | undefined
  readonly body: TypeBody
  /** Set only if every use has the same description. */
  readonly description: string | undefined
  /** Its shortest schema path, such as `Widget.spec.ports`. */
  readonly path: string
  /** The schema at `path`. Its own default, bounds and rules may differ at other uses. */
  readonly schema: Schema
  /** The kinds that contain it, at any depth. */
  readonly kinds: readonly string[]
  /** For a built-in type, which other modules may import: the directory of its module, such as `core/v1`. */
  readonly directory?: string
  /** The export of `@crdkit/kubernetes` that this type of a CRD is, such as `Container` of `core/v1`. */
  readonly embeddedType?: { readonly module: string; readonly name: string } | undefined
  /** Its section in Kubernetes' reference. */
  readonly link?: string | undefined
}

/** What is exported for each kind besides its nested types. */
export interface KindNames {
  readonly type: string
  readonly defaulted: string
  readonly spec: string
  readonly status: string
  readonly defaultedSpec: string
  readonly defaultedStatus: string
  readonly list: string
  readonly defaultedList: string
  readonly descriptor: string
}

/** One served version of one CRD. */
export interface KindTypes {
  readonly crd: CrdModel
  readonly version: CrdVersion
  readonly names: KindNames
  /** The type of the whole object. */
  readonly type: NamedType
  /** Absent when the schema declares no such field. */
  readonly spec: NamedType | undefined
  readonly status: NamedType | undefined
}

/** The declarations of one group and version. */
export interface ApiTypes extends ApiPackage {
  /** Sorted by kind. Empty for a module that only declares types for other modules. */
  readonly kinds: readonly KindTypes[]
  /** Each type once, the kinds' own included, in the order of their paths. */
  readonly types: readonly NamedType[]
}
