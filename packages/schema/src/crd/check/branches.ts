// The branches of `allOf`, `anyOf`, `oneOf` and `not` may constrain values, but not declare their structure. The checks
// and their quirks are those of validation.go and complete.go in apiextensions-apiserver's pkg/apiserver/schema.
import { createRequiredIssue, formatPath, type Path } from '@crdkit/runtime/internal'
import type { Schema } from '../../model/schema.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'
import { checkCollectionTypes } from './collections.ts'
import { listStructuralKeywords } from './keywords.ts'

/** The keywords that are forbidden in a branch, each with a function that tells whether a schema uses it. */
const STRUCTURAL_KEYWORDS: readonly (readonly [string, (schema: Schema) => unknown])[] = [
  ['type', (schema) => schema.type],
  ['title', (schema) => schema.title],
  ['description', (schema) => schema.description],
  ['nullable', (schema) => schema.nullable],
  ['default', (schema) => schema.default !== undefined],
  // Server quirk: `additionalProperties: false` is allowed in a branch that has no `properties`.
  [
    'additionalProperties',
    (schema) => schema.additionalProperties || (schema.additionalProperties === false && schema.properties.size > 0),
  ],
  ['x-kubernetes-preserve-unknown-fields', ({ extensions }) => extensions.preserveUnknownFields],
  ['x-kubernetes-embedded-resource', ({ extensions }) => extensions.embeddedResource],
  ['x-kubernetes-int-or-string', ({ extensions }) => extensions.intOrString],
  ['x-kubernetes-list-type', ({ extensions }) => extensions.listType],
  ['x-kubernetes-list-map-keys', ({ extensions }) => extensions.listMapKeys],
  ['x-kubernetes-map-type', ({ extensions }) => extensions.mapType],
  ['x-kubernetes-validations', ({ extensions }) => extensions.rules],
]

type ChildSchema = readonly [segments: Path, schema: Schema]

function listBranches({ checks }: Schema): ChildSchema[] {
  const branches: ChildSchema[] = checks.not ? [[['not'], checks.not]] : []
  for (const key of ['allOf', 'anyOf', 'oneOf'] as const) {
    for (const [index, branch] of checks[key]?.entries() ?? []) branches.push([[key, index], branch])
  }
  return branches
}

/** Checks the combinator branches of `schema`, which is at `collector.path`. */
export function checkBranches(schema: Schema, collector: CrdIssueCollector): void {
  const { allOf, anyOf, oneOf, not } = schema.checks
  if (!allOf && !anyOf && !oneOf && !not) return
  // A branch may have a type only to express int-or-string, here or in the first branch of `allOf`.
  const exempt = new Set([
    ...findIntOrStringBranches(schema, [], collector),
    ...findIntOrStringBranches(allOf?.[0], ['allOf', 0], collector),
  ])
  checkChildren(listBranches(schema), exempt, collector)
}

function findIntOrStringBranches(
  schema: Schema | undefined,
  segments: Path,
  collector: CrdIssueCollector,
): readonly Schema[] {
  const anyOf = schema?.checks.anyOf
  if (anyOf?.length !== 2 || anyOf[0]?.type !== 'integer' || anyOf[1]?.type !== 'string') return []
  const hasOnlyType = (branch: Schema, index: number): boolean =>
    listStructuralKeywords(branch, collector.getRawValue(...segments, 'anyOf', index)).length === 1
  return anyOf.every(hasOnlyType) ? anyOf : []
}

function checkChildren(
  children: readonly ChildSchema[],
  exempt: ReadonlySet<Schema>,
  collector: CrdIssueCollector,
): void {
  for (const [segments, schema] of children) {
    if (!exempt.has(schema)) collector.runAtPath(segments, () => checkBranch(schema, exempt, collector))
  }
}

function checkBranch(branch: Schema, exempt: ReadonlySet<Schema>, collector: CrdIssueCollector): void {
  for (const [keyword, isUsed] of STRUCTURAL_KEYWORDS) {
    if (isUsed(branch))
      collector.addForbidden([keyword], 'must not be used inside allOf, anyOf, oneOf or not, to be structural')
  }
  if (branch.properties.has('metadata')) {
    collector.addForbidden(['properties', 'metadata'], 'must not be specified in a nested context')
  }
  checkCollectionTypes(branch, collector)
  const children = [...listBranches(branch), ...listPropertiesAndItems(branch)]
  checkChildren(children, exempt, collector)
}

function listPropertiesAndItems({ properties, items }: Schema): ChildSchema[] {
  const parts = [...properties].map(([name, schema]): ChildSchema => [['properties', name], schema])
  return items ? [...parts, [['items'], items]] : parts
}

/** Checks that each field in a branch is also declared outside it. Server quirk: only root branches are checked. */
export function checkBranchesAreDeclared(root: Schema, collector: CrdIssueCollector): void {
  const compareBranch = (branch: Schema, declared: Schema, declarationPath: Path): void => {
    for (const [segments, inner] of listBranches(branch))
      collector.runAtPath(segments, () => compareBranch(inner, declared, declarationPath))
    for (const [segments, part] of branch === root ? [] : listPropertiesAndItems(branch)) {
      const counterpart = segments[0] === 'items' ? declared.items : declared.properties.get(segments[1] as string)
      const expectedPath = [...declarationPath, ...segments]
      if (counterpart) collector.runAtPath(segments, () => compareBranch(part, counterpart, expectedPath))
      else {
        const referencePath = collector.resolvePath(...segments)
        collector.addWithSourcePath(
          referencePath,
          createRequiredIssue(expectedPath, `because it is defined in ${formatPath(referencePath)}`),
        )
      }
    }
  }
  compareBranch(root, root, collector.resolvePath())
}
