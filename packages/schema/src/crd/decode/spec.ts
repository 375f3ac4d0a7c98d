import { parseRfc3339 } from '@crdkit/runtime/internal'
import { isBase64 } from '../../read/yaml-schema.ts'
import { decodeSchema } from './schema.ts'
import {
  createListDecoder,
  createStructDecoder,
  type Decoder,
  decodeBoolean,
  decodeInt32,
  decodeString,
  decodeStringList,
  reportWrongType,
} from './values.ts'

/** Decodes a Go `[]byte`: base64, or a list of numbers. */
const decodeBytes: Decoder<unknown> = (value, key, context) => {
  if (Array.isArray(value) && value.every((byte) => byte === null || byte === (byte & 0xff))) return value
  const encoded = decodeString(value, key, context)
  return encoded === undefined || isBase64(encoded) ? encoded : reportWrongType(value, key, context, 'base64')
}

const decodeTime: Decoder<string> = (value, key, context) => {
  const timestamp = decodeString(value, key, context)
  return timestamp === undefined || parseRfc3339(timestamp)
    ? timestamp
    : reportWrongType(value, key, context, 'an RFC 3339 time')
}

const decodeNames = createStructDecoder({
  kind: decodeString,
  listKind: decodeString,
  plural: decodeString,
  singular: decodeString,
  shortNames: decodeStringList,
  categories: decodeStringList,
})

const decodeColumn = createStructDecoder({
  name: decodeString,
  type: decodeString,
  jsonPath: decodeString,
  description: decodeString,
  format: decodeString,
  priority: decodeInt32,
})

const decodeScale = createStructDecoder({
  specReplicasPath: decodeString,
  statusReplicasPath: decodeString,
  labelSelectorPath: decodeString,
})

const decodeVersion = createStructDecoder({
  name: decodeString,
  served: decodeBoolean,
  storage: decodeBoolean,
  deprecated: decodeBoolean,
  deprecationWarning: decodeString,
  schema: createStructDecoder({ openAPIV3Schema: decodeSchema }),
  subresources: createStructDecoder({ status: createStructDecoder({}), scale: decodeScale }),
  additionalPrinterColumns: createListDecoder(decodeColumn, {}),
  selectableFields: createListDecoder(createStructDecoder({ jsonPath: decodeString }), {}),
})

const decodeService = createStructDecoder({
  namespace: decodeString,
  name: decodeString,
  path: decodeString,
  port: decodeInt32,
})

const decodeConversion = createStructDecoder({
  strategy: decodeString,
  webhook: createStructDecoder({
    clientConfig: createStructDecoder({ url: decodeString, service: decodeService, caBundle: decodeBytes }),
    conversionReviewVersions: decodeStringList,
  }),
})

/** Decodes a CRD's `spec`, without defaults. */
export const decodeSpec = createStructDecoder({
  group: decodeString,
  names: decodeNames,
  scope: decodeString,
  versions: createListDecoder(decodeVersion, {}),
  conversion: decodeConversion,
  preserveUnknownFields: decodeBoolean,
})

const decodeCondition = createStructDecoder({
  type: decodeString,
  status: decodeString,
  lastTransitionTime: decodeTime,
  reason: decodeString,
  message: decodeString,
})

/** The server discards a new CRD's `status`, but only after decoding it. */
export const decodeStatus = createStructDecoder({
  conditions: createListDecoder(decodeCondition, {}),
  acceptedNames: decodeNames,
  storedVersions: decodeStringList,
})

type DecoderOutput<D> = D extends Decoder<infer T> ? T : never

export type RawSpec = DecoderOutput<typeof decodeSpec>
export type RawVersion = DecoderOutput<typeof decodeVersion>
export type RawColumn = DecoderOutput<typeof decodeColumn>
export type RawScale = DecoderOutput<typeof decodeScale>
export type RawConversion = DecoderOutput<typeof decodeConversion>
export type RawService = DecoderOutput<typeof decodeService>
