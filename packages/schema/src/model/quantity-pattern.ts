/** The pattern that controller-gen sets on every `resource.Quantity` field. */
export const QUANTITY_PATTERN =
  '^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$'

/** Returns true if the pattern `source` marks a field as a quantity. */
export function isQuantityPattern(source: string): boolean {
  return source === QUANTITY_PATTERN
}
