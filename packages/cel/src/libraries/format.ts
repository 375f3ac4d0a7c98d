// Upstream: apiserver's pkg/cel/library/format.go.
import { byte, date, datetime, uuid } from '@crdkit/runtime/formats'
import {
  maskTrailingDash,
  parseRequestUri,
  validateDns1035Label,
  validateDns1123Label,
  validateDns1123Subdomain,
  validateLabelValue,
  validateQualifiedName,
} from '@crdkit/runtime/internal'
import { type Cost, getRegexMatchCost, getScanCost } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declaration, Implementation } from '../declarations/overload.ts'
import { StringList } from '../values/collections.ts'
import { Opaque, type OpaqueType } from '../values/opaque.ts'
import { NONE, Optional } from '../values/optional.ts'

/** `format.dns1123Label()` and the other named formats, `format.named`, and `validate`. */
export const formatLibrary: Library = { name: 'format', define }

type Validator = (text: string) => string[]

/** The server charges for validation as for a regular expression of `patternSize` characters. */
type NamedFormat = readonly [name: string, patternSize: number, errors: Validator]

const FORMAT_TYPE: OpaqueType<NamedFormat> = {
  name: 'kubernetes.NamedFormat',
  format: ([name]) => name,
  innerSize: ([, patternSize]) => patternSize,
}

const VALIDATE_COST: Cost = (sizes, format, text) => getRegexMatchCost(sizes.size(text), sizes.innerSize(format))

/** The format is unknown during estimation, so the estimate assumes a pattern of 128 characters. */
const VALIDATE_ESTIMATE: Cost = (sizes, _format, text) => getScanCost(sizes.size(text)) * (128 / 4)

function listNamedFormats(): NamedFormat[] {
  const createPrefixValidator =
    (errors: Validator): Validator =>
    (text) =>
      errors(maskTrailingDash(text))
  const createValidator =
    (isValid: (text: string) => boolean, error: string): Validator =>
    (text) =>
      isValid(text) ? [] : [error]
  return [
    ['dns1123Label', 30, validateDns1123Label],
    ['dns1123Subdomain', 60, validateDns1123Subdomain],
    ['dns1035Label', 30, validateDns1035Label],
    ['dns1123LabelPrefix', 30, createPrefixValidator(validateDns1123Label)],
    ['dns1123SubdomainPrefix', 60, createPrefixValidator(validateDns1123Subdomain)],
    ['dns1035LabelPrefix', 30, createPrefixValidator(validateDns1035Label)],
    ['qualifiedName', 60, validateQualifiedName],
    ['labelValue', 40, validateLabelValue],
    ['uri', 1103, (text) => [parseRequestUri(text)].filter((result) => typeof result === 'string')],
    ['uuid', 70, createValidator(uuid, 'does not match the UUID format')],
    ['byte', 84, createValidator(byte, 'invalid base64')],
    ['date', 71, createValidator(date, 'invalid date')],
    ['datetime', 71, createValidator(datetime, 'invalid datetime')],
  ]
}

function define(): LibraryDefinition {
  const formats = new Map(listNamedFormats().map((format) => [format[0], new Opaque(FORMAT_TYPE, format)]))
  const functions: Record<string, Declaration | Implementation> = {
    'format.named(string): optional(kubernetes.NamedFormat)': (name: string) => new Optional(formats.get(name)),
    '(kubernetes.NamedFormat).validate(string): optional(list(string))': {
      run: validate,
      cost: VALIDATE_COST,
      estimate: VALIDATE_ESTIMATE,
    },
  }
  for (const [name, format] of formats) functions[`format.${name}(): kubernetes.NamedFormat`] = () => format
  return { since: '1.32', functions }
}

function validate({ data: [, , getErrors] }: Opaque<NamedFormat>, text: string): Optional {
  const errors = getErrors(text)
  return errors.length === 0 ? NONE : new Optional(new StringList(errors))
}
