// The fields and columns that Gatekeeper gives every kind that a ConstraintTemplate defines. The descriptions are ours.
import type { JsonObject } from '@crdkit/runtime'

const STRING = { type: 'string' }
const WILDCARD = { type: 'string', pattern: String.raw`^\*?[-:a-z0-9]*\*?$` }
const ATOMIC_LIST = { 'x-kubernetes-list-type': 'atomic' }

const createListSchema = (items: JsonObject): JsonObject => ({ type: 'array', items })
const createObjectSchema = (properties: JsonObject): JsonObject => ({ type: 'object', properties })

const LABEL_SELECTOR = {
  ...createObjectSchema({
    matchExpressions: {
      ...createListSchema({
        ...createObjectSchema({
          key: STRING,
          operator: STRING,
          values: { ...createListSchema(STRING), ...ATOMIC_LIST },
        }),
        required: ['key', 'operator'],
      }),
      ...ATOMIC_LIST,
    },
    matchLabels: { type: 'object', additionalProperties: STRING },
  }),
  'x-kubernetes-map-type': 'atomic',
}

export const CONSTRAINT_SPEC_FIELDS: JsonObject = {
  match: {
    description: 'Selects the objects that the constraint applies to.',
    ...createObjectSchema({
      kinds: createListSchema(
        createObjectSchema({ apiGroups: createListSchema(STRING), kinds: createListSchema(STRING) }),
      ),
      scope: STRING,
      source: { type: 'string', enum: ['All', 'Generated', 'Original'] },
      name: WILDCARD,
      namespaces: createListSchema(WILDCARD),
      excludedNamespaces: createListSchema(WILDCARD),
      labelSelector: LABEL_SELECTOR,
      namespaceSelector: LABEL_SELECTOR,
    }),
  },
  enforcementAction: { description: 'The response to a violation.', type: 'string', default: 'deny' },
  scopedEnforcementActions: {
    description: 'The response to a violation at each enforcement point.',
    ...createListSchema(
      createObjectSchema({ action: STRING, enforcementPoints: createListSchema(createObjectSchema({ name: STRING })) }),
    ),
  },
}

export const CONSTRAINT_PRINTER_COLUMNS: JsonObject[] = [
  { name: 'enforcement-action', type: 'string', jsonPath: '.spec.enforcementAction' },
  { name: 'total-violations', type: 'integer', jsonPath: '.status.totalViolations' },
]
