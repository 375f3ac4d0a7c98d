// The imports of generated code. Users keep that code for years, so no export may change or be removed.
export { buildObject, type ObjectFields } from './kinds/build-object.ts'
export { defineKind } from './kinds/define-kind.ts'
export type { Pattern, SchemaNode } from './model/descriptor.ts'
