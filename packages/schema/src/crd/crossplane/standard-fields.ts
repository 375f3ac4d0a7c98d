// The fields and columns that Crossplane 2.5 adds to every kind that an XRD defines. The descriptions are ours.
import type { JsonObject, JsonValue } from '@crdkit/runtime'

/** A claim is the namespaced proxy for a `LegacyCluster` resource. The other three are the scopes of an XRD. */
export type CompositeVariant = 'Namespaced' | 'Cluster' | 'LegacyCluster' | 'Claim'

const STRING = { type: 'string' }
const TIME = { type: 'string', format: 'date-time' }

/** Returns the schema of an object with the string fields `required` and `optional`. */
function createStringObjectSchema(required: string[], optional: string[] = []): JsonObject {
  const properties = Object.fromEntries([...required, ...optional].map((name) => [name, STRING]))
  return { type: 'object', required, properties }
}

function addDescription(description: string, schema: JsonObject): JsonObject {
  return { ...schema, description }
}

function createEnumSchema(values: string[], defaultValue: JsonValue | undefined): JsonObject {
  return { type: 'string', enum: values, ...(defaultValue !== undefined && { default: defaultValue }) }
}

const SELECTOR = {
  type: 'object',
  required: ['matchLabels'],
  properties: { matchLabels: { type: 'object', additionalProperties: STRING } },
}

/** Returns the standard fields of `spec`. `xrd` is the XRD's own `spec`, which has the defaults of the policies. */
export function getStandardSpecFields(variant: CompositeVariant, xrd: JsonObject): JsonObject {
  const updatePolicy = variant === 'Claim' ? undefined : (xrd.defaultCompositionUpdatePolicy ?? 'Automatic')
  const composition = {
    compositionRef: addDescription('The Composition to use.', createStringObjectSchema(['name'])),
    compositionSelector: addDescription('Chooses the Composition by its labels.', SELECTOR),
    compositionRevisionRef: addDescription(
      'The revision of the Composition to use.',
      createStringObjectSchema(['name']),
    ),
    compositionRevisionSelector: addDescription('Chooses the revision by its labels.', SELECTOR),
    compositionUpdatePolicy: addDescription(
      'Whether a new revision of the Composition is taken up on its own.',
      createEnumSchema(['Automatic', 'Manual'], updatePolicy),
    ),
  }
  const secret = 'The Secret that gets the connection details.'
  if (variant === 'Claim') {
    return {
      ...composition,
      compositeDeletePolicy: addDescription(
        'How the composite resource is deleted with its claim.',
        createEnumSchema(['Background', 'Foreground'], xrd.defaultCompositeDeletePolicy ?? 'Background'),
      ),
      resourceRef: addDescription(
        'The composite resource of this claim.',
        createStringObjectSchema(['apiVersion', 'kind', 'name']),
      ),
      writeConnectionSecretToRef: addDescription(secret, createStringObjectSchema(['name'])),
    }
  }
  const resourceRefs = addDescription('The resources that were composed.', {
    type: 'array',
    items: createStringObjectSchema(
      ['apiVersion', 'kind'],
      variant === 'Namespaced' ? ['name'] : ['name', 'namespace'],
    ),
    'x-kubernetes-list-type': 'atomic',
  })
  if (variant === 'LegacyCluster') {
    return {
      ...composition,
      resourceRefs,
      claimRef: addDescription(
        'The claim of this resource.',
        createStringObjectSchema(['apiVersion', 'kind', 'namespace', 'name']),
      ),
      writeConnectionSecretToRef: addDescription(secret, createStringObjectSchema(['name', 'namespace'])),
    }
  }
  const properties = { ...composition, resourceRefs }
  return { crossplane: addDescription('How Crossplane composes this resource.', { type: 'object', properties }) }
}

const CONDITIONS = {
  type: 'array',
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': ['type'],
  items: {
    type: 'object',
    required: ['lastTransitionTime', 'reason', 'status', 'type'],
    properties: {
      type: STRING,
      status: STRING,
      reason: STRING,
      message: STRING,
      lastTransitionTime: TIME,
      observedGeneration: { type: 'integer', format: 'int64' },
    },
  },
}

export function getStandardStatusFields(variant: CompositeVariant): JsonObject {
  if (variant === 'Namespaced' || variant === 'Cluster') {
    const deletionPolicy = addDescription(
      'How the composed resources are deleted, as the Composition sets it.',
      createEnumSchema(['Background', 'Foreground', 'Pipeline'], undefined),
    )
    return { conditions: CONDITIONS, crossplane: { type: 'object', properties: { deletionPolicy } } }
  }
  return {
    conditions: CONDITIONS,
    connectionDetails: { type: 'object', properties: { lastPublishedTime: TIME } },
    claimConditionTypes: { type: 'array', items: STRING, 'x-kubernetes-list-type': 'set' },
  }
}

export function getStandardPrinterColumns(variant: CompositeVariant): JsonObject[] {
  const createColumn = (name: string, jsonPath: string): JsonObject => ({ name, type: 'string', jsonPath })
  const parentPath = variant === 'LegacyCluster' ? '.spec' : '.spec.crossplane'
  const variantColumns =
    variant === 'Claim'
      ? [createColumn('CONNECTION-SECRET', '.spec.writeConnectionSecretToRef.name')]
      : [
          createColumn('RESPONSIVE', ".status.conditions[?(@.type=='Responsive')].status"),
          createColumn('COMPOSITION', `${parentPath}.compositionRef.name`),
          { ...createColumn('COMPOSITIONREVISION', `${parentPath}.compositionRevisionRef.name`), priority: 1 },
        ]
  return [
    createColumn('SYNCED', ".status.conditions[?(@.type=='Synced')].status"),
    createColumn('READY', ".status.conditions[?(@.type=='Ready')].status"),
    ...variantColumns,
    { name: 'AGE', type: 'date', jsonPath: '.metadata.creationTimestamp' },
  ]
}
