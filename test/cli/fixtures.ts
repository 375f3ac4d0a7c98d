import { QUANTITY_PATTERN } from '@crdkit/schema/internal/model'
import { dump } from 'js-yaml'

interface CrdOptions {
  readonly group?: string
  readonly scope?: 'Namespaced' | 'Cluster'
  /** The first is the storage version. */
  readonly versions?: readonly string[]
  readonly spec?: object
}

/** Returns the CRD of `kind` as YAML, with one schema for all of its versions. */
export function createCrdYaml(kind: string, options: CrdOptions = {}): string {
  const { group = 'example.com', scope = 'Namespaced', versions = ['v1'], spec = { type: 'object' } } = options
  const plural = `${kind.toLowerCase()}s`
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } }
  const document = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: versions.map((name, index) => ({ name, served: true, storage: index === 0, schema })),
    },
  }
  return dump(document, { noRefs: true })
}

/** Has one field for each type of validation error. */
export const WIDGET_SPEC = {
  type: 'object',
  required: ['size'],
  'x-kubernetes-validations': [{ rule: 'self.size <= self.limit', message: 'size must not exceed limit' }],
  properties: {
    size: { type: 'integer', minimum: 1 },
    limit: { type: 'integer', default: 10 },
    mode: { type: 'string', enum: ['Fast', 'Careful'] },
    note: { type: 'string' },
    code: { type: 'string', pattern: '^[A-Z]+$' },
    since: { type: 'string', format: 'date' },
    memory: {
      'x-kubernetes-int-or-string': true,
      anyOf: [{ type: 'integer' }, { type: 'string' }],
      pattern: QUANTITY_PATTERN,
    },
    zone: { type: 'string', 'x-kubernetes-validations': [{ rule: 'self == oldSelf', message: 'is immutable' }] },
    source: {
      type: 'object',
      properties: { url: { type: 'string' }, path: { type: 'string' } },
      oneOf: [{ required: ['url'] }, { required: ['path'] }],
    },
    port: { type: 'integer', anyOf: [{ maximum: 0 }, { minimum: 1024 }], allOf: [{ maximum: 65535 }] },
    tags: { type: 'array', items: { type: 'string' }, 'x-kubernetes-list-type': 'set' },
  },
}

export const WIDGET_CRD: string = createCrdYaml('Widget', { spec: WIDGET_SPEC })

/** Returns a Widget manifest with `spec` on line 4, and `specLines` from line 5. */
export function createWidgetYaml(name: string, ...specLines: string[]): string {
  const spec = specLines.map((line) => `  ${line}\n`).join('')
  return `apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: ${name}}\nspec:\n${spec}`
}

export function joinDocuments(...documents: string[]): string {
  return documents.join('---\n')
}

export const CONFIG_MAP = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n'
