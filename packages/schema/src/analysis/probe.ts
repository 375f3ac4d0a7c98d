// Runs `admit` on a single value, so that the analysis does not reimplement validation.

import { fullRuleEngine } from '@crdkit/cel/internal'
import { admit, type Issue, type JsonValue, type Kind, type UnknownResource } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import { getEmulatedVersion } from '@crdkit/runtime/internal'
import { allFormats } from '../model/formats.ts'
import { compileSchemaNode, EMPTY_SCHEMA, type Schema } from '../model/index.ts'
import { memoize } from '../model/memoize.ts'

export type ProbeResult =
  /** `value` has its defaults applied. `isPruned` is true if unknown fields were removed. */
  | { readonly ok: true; readonly value: JsonValue; readonly isPruned: boolean }
  | { readonly ok: false; readonly issues: readonly Issue[] }

const IDENTITY = { group: 'crdkit.invalid', version: 'v1', kind: 'Probe', scope: 'Cluster' } as const
const NAMES = { listKind: 'ProbeList', plural: 'probes', singular: 'probe' }

const getProbeKind = memoize(createProbeKind)

/**
 * Admits a create that has the non-null `value` in a field of `schema`. If `value` is undefined, the schema's default
 * is applied as on the server. If `stored` is provided, the request is an update of it.
 */
export function probeValue(schema: Schema, value?: JsonValue, stored?: JsonValue): ProbeResult {
  const kind = getProbeKind(schema)
  const object = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name: 'probe' }, value }
  const result = admit(kind, object, {
    kubernetesVersion: getEmulatedVersion(),
    unknownFields: 'warn',
    old: stored === undefined ? undefined : { ...object, value: stored },
  })
  if (!result.ok) return result
  const isPruned = result.warnings.some((warning) => warning.startsWith('unknown field'))
  return { ok: true, value: result.value.value as JsonValue, isPruned }
}

function createProbeKind(schema: Schema): Kind<UnknownResource> {
  const wrapper: Schema = { ...EMPTY_SCHEMA, type: 'object', properties: new Map([['value', schema]]) }
  const behaviour = { schema: compileSchemaNode(wrapper), formats: allFormats, rules: fullRuleEngine }
  return defineKind({ format: 1, since: '0.1.0', ...IDENTITY, ...NAMES, ...behaviour })
}
