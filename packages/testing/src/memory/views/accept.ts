// Reads an `Accept` header, as k8s.io/apiserver's pkg/endpoints/handlers/negotiation/negotiate.go does.

import { createNotImplementedError, StatusError } from '@crdkit/apiserver/internal'
import type { Kind } from '@crdkit/runtime'
import type { Verb } from '../protocol/route.ts'

/** The meta.k8s.io kind to which the objects of a response are converted. */
export interface ResponseKind {
  readonly kind: string
  readonly apiVersion: string
}

const RESPONSE_KINDS = ['Table', 'PartialObjectMetadata', 'PartialObjectMetadataList']
const MEDIA_TYPES = ['application/json', 'application/yaml', 'application/vnd.kubernetes.protobuf']
const STREAM_MEDIA_TYPES = ['application/json;stream=watch', 'application/vnd.kubernetes.protobuf;stream=watch']

/** Returns the preferred kind that `accept` allows as JSON, or `undefined` for unconverted objects. */
export function negotiateResponseKind(
  accept: string | undefined,
  { builtIn }: Kind,
  verb: Verb,
): ResponseKind | undefined {
  if (!accept || accept === 'application/json') return undefined
  const ranges = accept.split(',').map(parseMediaRange)
  // Server quirk: the router of built-in kinds checks the header first, with a different message.
  if (builtIn && !ranges.some(({ type }) => type === '*/*' || MEDIA_TYPES.includes(type))) {
    const offered = verb === 'list' || verb === 'watch' ? [...MEDIA_TYPES, ...STREAM_MEDIA_TYPES] : MEDIA_TYPES
    throw new StatusError(
      406,
      'NotAcceptable',
      `406: Not Acceptable\n\nAvailable representations: ${offered.join(', ')}`,
      {},
    )
  }
  for (const { type, as, g, v } of ranges.sort((a, b) => Number(b.q ?? 1) - Number(a.q ?? 1))) {
    if (type !== 'application/json' && type !== 'application/*' && type !== '*/*') continue
    if (!as && !g && !v) return undefined
    const isKnown = g === 'meta.k8s.io' && (v === 'v1' || v === 'v1beta1')
    if (as && isKnown && RESPONSE_KINDS.includes(as)) return { kind: as, apiVersion: `${g}/${v}` }
  }
  if (/yaml|protobuf/.test(accept)) throw createNotImplementedError('responses in YAML or protobuf')
  throw new StatusError(406, 'NotAcceptable', `only the following media types are accepted: ${MEDIA_TYPES.join(', ')}`)
}

function parseMediaRange(range: string): { type: string; q?: string; as?: string; g?: string; v?: string } {
  const [type = '', ...parameters] = range.split(';').map((part) => part.trim())
  return { ...Object.fromEntries(parameters.map((parameter) => parameter.split('='))), type }
}
