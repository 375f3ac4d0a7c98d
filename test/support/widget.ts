// A kind created directly from a schema node, for tests of the runtime that need no CRD.
import { type AdmitOptions, type AdmitResult, admit, type Issue, type Kind } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import type { KindDescriptor, SchemaNode } from '@crdkit/runtime/internal'

export const string: SchemaNode = { type: 'string' }
export const integer: SchemaNode = { type: 'integer' }
export const anything: SchemaNode = { preserveUnknownFields: true }

/** An object node. */
export function structSchema(properties: Record<string, SchemaNode>, rest?: SchemaNode): SchemaNode {
  return { type: 'object', properties, ...rest }
}

/** A namespaced `Widget` with the given `spec`, and a status subresource that has a `phase`. */
export function createWidgetKind(spec: SchemaNode, rest?: Partial<KindDescriptor>): Kind<any> {
  return defineKind({
    format: 1,
    since: '0.1.0',
    group: 'example.com',
    version: 'v1',
    kind: 'Widget',
    listKind: 'WidgetList',
    plural: 'widgets',
    singular: 'widget',
    scope: 'Namespaced',
    subresources: { status: true },
    schema: structSchema({ spec, status: structSchema({ phase: { type: 'string', enum: ['Ready', 'Failed'] } }) }),
    ...rest,
  })
}

/** A `Widget` with the given `spec`. */
export function createWidget(spec: unknown, rest?: object): any {
  return { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' }, spec, ...rest }
}

/** `admit` for a `spec` and its schema. */
export function admitSpec(schema: SchemaNode, spec: unknown, options?: AdmitOptions): AdmitResult<any> {
  return admit(createWidgetKind(schema), createWidget(spec), options)
}

/** Returns the admitted object of `result`. Throws if it was rejected. */
export function expectAccepted<T>(result: AdmitResult<T>): T {
  if (!result.ok)
    throw new Error(`Expected an acceptance, but got the issues ${JSON.stringify(result.issues.slice(0, 3))}`)
  return result.value
}

/** Returns the issues of `result`. Throws if it was accepted. */
export function expectRejected(result: AdmitResult<unknown>): Issue[] {
  if (result.ok) throw new Error('Expected a rejection, but the object was accepted')
  return result.issues
}
