// Reads the keys that say which Kubernetes versions and feature gates something belongs to.
import type { JsonValue } from '@crdkit/runtime'
import {
  type EarlierFieldFacts,
  type FieldHistory,
  KUBERNETES_VERSIONS,
  type KubernetesVersion,
  type VersionRange,
} from '@crdkit/runtime/internal'
import { FEATURE_GATES } from '@crdkit/runtime/internal/checks'
import type { DocumentCursor } from './cursor.ts'

export function readVersion(cursor: DocumentCursor): KubernetesVersion {
  return cursor.readOneOf(KUBERNETES_VERSIONS)
}

export function readFeatureGate(cursor: DocumentCursor): string {
  const name = cursor.readString()
  if (Object.hasOwn(FEATURE_GATES, name)) return name
  throw cursor.createError(`there is no feature gate ${JSON.stringify(name)}`)
}

/** Reads the keys `since` and `until` of `cursor`. */
export function readVersionRange(cursor: DocumentCursor): VersionRange {
  const bounds = ['since', 'until'].filter((key) => cursor.getField(key).exists)
  return Object.fromEntries(bounds.map((key) => [key, readVersion(cursor.getField(key))]))
}

export function readFieldHistory(cursor: DocumentCursor): FieldHistory {
  cursor.assertKnownKeys(['since', 'until', 'earlier'])
  const earlier = cursor.getField('earlier').getItems().map(readEarlierFacts)
  return { ...readVersionRange(cursor), ...(earlier.length > 0 && { earlier }) }
}

const FLAGS = ['zeroOmitted', 'zeroFilled', 'nullFilled']

function readEarlierFacts(cursor: DocumentCursor): EarlierFieldFacts {
  cursor.assertKnownKeys(['until', 'default', ...FLAGS])
  const defaultValue = cursor.getField('default')
  return {
    until: readVersion(cursor.getField('until')),
    ...Object.fromEntries(FLAGS.filter((flag) => cursor.getField(flag).readBoolean()).map((flag) => [flag, true])),
    ...(defaultValue.exists && { default: defaultValue.value as JsonValue }),
  }
}
