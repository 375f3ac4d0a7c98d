import { compareCodePoints } from '../go/text.ts'
import { createBadRequestIssue } from '../issues/builders.ts'
import { attachExplanation } from '../issues/explain.ts'
import type { FieldPath } from '../issues/field-path.ts'
import type { SchemaNode } from '../model/descriptor.ts'
import type { Issue } from '../model/issue.ts'

/** A field that was pruned. */
export interface UnknownField {
  readonly fieldPath: FieldPath
  /** The schema of the parent object. */
  readonly parent: SchemaNode | undefined
  readonly section: 'metadata' | 'body' | 'embedded metadata'
}

const SECTION_ORDER = ['metadata', 'body', 'embedded metadata']

/** Returns one issue for each of `fields`, in the order of the server's warnings. */
export function createUnknownFieldIssues(fields: readonly UnknownField[]): Issue[] {
  const knownFieldsByParent = new Map<SchemaNode | undefined, string[]>()
  const getSectionRank = (field: UnknownField): number => SECTION_ORDER.indexOf(field.section)
  return fields
    .toSorted(
      (a, b) => getSectionRank(a) - getSectionRank(b) || compareCodePoints(a.fieldPath.field, b.fieldPath.field),
    )
    .map(({ fieldPath, parent }) => {
      const knownFields = knownFieldsByParent.getOrInsertComputed(parent, () => Object.keys(parent?.properties ?? {}))
      return attachExplanation(createBadRequestIssue(fieldPath, `unknown field "${fieldPath.field}"`), {
        check: 'unknownField',
        node: parent,
        knownFields,
      })
    })
}
