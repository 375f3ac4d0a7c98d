import type { SchemaNode } from '../model/descriptor.ts'

const string: SchemaNode = { type: 'string' }
const integer: SchemaNode = { type: 'integer' }
const boolean: SchemaNode = { type: 'boolean' }
const time: SchemaNode = { type: 'string', format: 'date-time' }
const strings: SchemaNode = { type: 'object', additionalProperties: string }

/** An owner reference. Fields are in the order in which the server prints them. */
const ownerReference: SchemaNode = {
  type: 'object',
  required: ['apiVersion', 'kind', 'name', 'uid'],
  properties: {
    apiVersion: string,
    kind: string,
    name: string,
    uid: string,
    controller: boolean,
    blockOwnerDeletion: boolean,
  },
}

const managedFieldsEntry: SchemaNode = {
  type: 'object',
  zeroOmitted: ['manager', 'operation', 'apiVersion', 'fieldsType', 'subresource'],
  properties: {
    manager: string,
    operation: string,
    apiVersion: string,
    time,
    fieldsType: string,
    fieldsV1: { type: 'object', preserveUnknownFields: true },
    subresource: string,
  },
}

/** The `ObjectMeta` type as a schema. */
export const OBJECT_META: SchemaNode = {
  type: 'object',
  zeroOmitted: ['name', 'generateName', 'namespace', 'selfLink', 'uid', 'resourceVersion', 'generation'],
  properties: {
    name: string,
    generateName: string,
    namespace: string,
    selfLink: string,
    uid: string,
    resourceVersion: string,
    generation: integer,
    creationTimestamp: time,
    deletionTimestamp: time,
    deletionGracePeriodSeconds: integer,
    labels: strings,
    annotations: strings,
    ownerReferences: { type: 'array', items: ownerReference },
    finalizers: { type: 'array', items: string },
    managedFields: { type: 'array', items: managedFieldsEntry },
  },
}
