// Creating issues with the server's messages, and reading their explanations.

export {
  createBadRequestIssue,
  createDuplicateIssue,
  createForbiddenIssue,
  createInvalidIssue,
  createIssue,
  createNotSupportedIssue,
  createRequiredIssue,
  createTooManyIssue,
} from '../issues/builders.ts'
export { attachExplanation, type Explanation, getExplanation } from '../issues/explain.ts'
export { type FieldPath, formatPath, toFieldPath } from '../issues/field-path.ts'
export type { Path } from '../model/issue.ts'
