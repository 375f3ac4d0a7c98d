// Parsers and validators for string formats, names and quantities.
export { normalizeFormatName } from '../formats/key.ts'
export {
  maskTrailingDash,
  NAME_FORMATS,
  validateDns1035Label,
  validateDns1123Label,
  validateDns1123Subdomain,
  validateLabelValue,
  validateQualifiedName,
} from '../formats/names.ts'
export { parseDurationFormat } from '../formats/time.ts'
export { parseQuantity } from '../quantity/parse.ts'
