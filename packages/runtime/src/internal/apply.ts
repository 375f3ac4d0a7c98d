// Request handling before and after mutating admission, for a server that calls webhooks; the scale subresource; and
// kubectl's server-side apply.
export { prepareAndValidateRequest, receiveRequest } from '../apply/admit-request.ts'
export { type DecodedRequest, validateFieldManagerOptions } from '../apply/decode-request.ts'
export * as fieldSets from '../apply/fields/field-set.ts'
export { addNullFields } from '../apply/fields/zero-values.ts'
export { DROPPED_IF_EMPTY, isEmptyField, restoreEmptyMetadataFields } from '../apply/hidden-metadata.ts'
export { admitKubectlServerSide } from '../apply/kubectl-server-side.ts'
export { getScale } from '../apply/scale.ts'
export { applyJsonPatch } from '../patch/json-patch.ts'
export { applyMergePatch } from '../patch/merge-patch.ts'
