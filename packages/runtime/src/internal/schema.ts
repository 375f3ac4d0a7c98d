// Decoding and validating a value against its schema.

export { decodeValue } from '../decode/index.ts'
export { checkEmbeddedResources } from '../metadata/embedded.ts'
export { Correlation } from '../schema/correlation.ts'
export { listCrdWarnings } from '../schema/crd-warnings.ts'
export { checkValue } from '../schema/index.ts'
export { getNumberFormat, isInFormatRange } from '../schema/number-ranges.ts'
export { getSchemaPlan } from '../schema/plan.ts'
export { isSet } from '../schema/read-as-go.ts'
