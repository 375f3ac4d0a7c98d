// `crdkit/define`: CRDs in TypeScript.
import type { ObjectMeta, Quantity } from '@crdkit/runtime'
import { createBuiltInFactories, type SchemaFactory } from '@crdkit/schema/internal/define'
import type { BuiltInTypes } from './built-in-types.generated.ts'

export type {
  AnySchema,
  ColumnOptions,
  ConversionOptions,
  CrdDocument,
  CrdOptions,
  Infer,
  Options,
  Schema,
  ValidationRule,
  VersionOptions,
} from '@crdkit/schema/internal/define'
export { defineCrd, s } from '@crdkit/schema/internal/define'

/** The functions of `k8s`. */
export type BuiltInSchemas = { readonly [Name in keyof BuiltInTypes]: SchemaFactory<BuiltInTypes[Name]> } & {
  /** The optional list `status.conditions`, keyed by `type`. */
  readonly conditions: SchemaFactory<readonly BuiltInTypes['condition'][], true>
  /** The metadata of a template. */
  readonly objectMeta: SchemaFactory<Pick<ObjectMeta, 'annotations' | 'finalizers' | 'labels' | 'name' | 'namespace'>>
  /** An amount such as `500m` or `1Gi`. */
  readonly quantity: SchemaFactory<Quantity>
  /** An RFC 3339 timestamp. */
  readonly time: SchemaFactory<string>
}

/** The schemas of Kubernetes' built-in types, by name: `k8s.podTemplateSpec()` is a `PodTemplateSpec`. */
export const k8s: BuiltInSchemas = createBuiltInFactories() as BuiltInSchemas
