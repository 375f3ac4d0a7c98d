// The static cost estimate that the server computes before it accepts a CRD. Generated code does not need it, so only
// `@crdkit/cel/internal` exports it.
export { type CostDrivers, estimateCost, type TypedExpression } from './estimate.ts'
export { type BoundLocation, getMaxCardinality, getResourceFieldSchema } from './schema-sizes.ts'
