// The server reports several issues for one error: a quantity of 0.5 gets three, and a misspelt field is both unknown
// and missing. This file groups the issues by root cause.
import type { Issue } from '@crdkit/runtime'
import {
  type Explanation,
  getExplanation,
  getOwn,
  getValueAtPath,
  type Path,
  quoteGoString,
} from '@crdkit/runtime/internal'
import { findClosestMatch } from '../text/format.ts'
import { toRecord } from './manifest.ts'

/** The issues that have one root cause. */
export interface IssueGroup {
  /** The most informative issue. */
  readonly issue: Issue
  /** The other issues. For `anyOf` and `oneOf`, they are those of the closest branch. */
  readonly details: Issue[]
  /** For an unknown field: the path of the probably intended field, relative to its parent. */
  readonly suggestedPath: string[] | undefined
}

const RESOURCE_FIELDS = ['apiVersion', 'kind', 'metadata']

export function groupIssues(issues: readonly Issue[], object: unknown): IssueGroup[] {
  const issueGroups = issues
    .filter((issue) => getIssueCheck(issue) !== 'rulesNotRun' && getIssueCheck(issue) !== 'allOf')
    .map((issue): IssueGroup => ({ issue, details: [], suggestedPath: suggestFieldPath(issue, object) }))
  if (issueGroups.length < 2) return issueGroups
  return mergeByPath(omitMisspellingCascades(mergeBranchIssues(omitTypeErrorCascades(issueGroups)), object))
}

export function getIssueCheck(issue: Issue): Explanation['check'] | undefined {
  return getExplanation(issue)?.check
}

/** Returns true if `issue` concerns the last key of its path, and not that key's value. */
export function isKeyIssue(issue: Issue): boolean {
  const check = getIssueCheck(issue)
  if (check === 'unknownField' || check === 'additionalProperties') return true
  // For a label or annotation, only the text quoted in the message distinguishes the key from the value.
  const isEntry = ['labels', 'annotations'].includes(issue.path.at(-2) as string) && check === 'metadata'
  return isEntry && issue.message.startsWith(`Invalid value: ${quoteGoString(String(issue.path.at(-1)))}:`)
}

function suggestFieldPath(issue: Issue, object: unknown): string[] | undefined {
  const { check, node, knownFields = [] } = getExplanation(issue) ?? {}
  if (check !== 'unknownField') return undefined
  const key = String(issue.path.at(-1))
  const isResource = issue.path.length === 1 || node?.embeddedResource
  const similarField = findClosestMatch(key, isResource ? [...knownFields, ...RESOURCE_FIELDS] : knownFields)
  if (similarField !== undefined) return [similarField]
  // Detect a key that is under-indented, and belongs to one of its siblings.
  const siblings = toRecord(getValueAtPath(object, issue.path.slice(0, -1)))
  const hasKey = (name: string): boolean => getOwn(node?.properties?.[name]?.properties, key) !== undefined
  const parent = knownFields.find((name) => Object.hasOwn(siblings, name) && hasKey(name))
  return parent === undefined ? undefined : [parent, key]
}

/** Removes all other issues at or below a value of the wrong type. */
function omitTypeErrorCascades(issueGroups: IssueGroup[]): IssueGroup[] {
  const wrongTypes = indexByPath(
    issueGroups.filter(({ issue }) => getIssueCheck(issue) === 'type' && !getExplanation(issue)?.branchOf),
  )
  return issueGroups.filter(
    (issueGroup) => (findByShortestPrefix(wrongTypes, issueGroup.issue.path) ?? issueGroup) === issueGroup,
  )
}

/** Moves the issues of the branches of a failed `anyOf` or `oneOf` into its `details`. */
function mergeBranchIssues(issueGroups: IssueGroup[]): IssueGroup[] {
  const combinators = indexByPath(
    issueGroups.filter(({ issue }) => ['anyOf', 'oneOf'].includes(getIssueCheck(issue) as string)),
  )
  return issueGroups.filter((issueGroup) => {
    const combinator =
      getExplanation(issueGroup.issue)?.branchOf && findByShortestPrefix(combinators, issueGroup.issue.path)
    if (!combinator || combinator === issueGroup) return true
    combinator.details.push(issueGroup.issue)
    return false
  })
}

/** Removes the issues about a field that is missing only because it is misspelt. */
function omitMisspellingCascades(issueGroups: IssueGroup[], object: unknown): IssueGroup[] {
  const misspelt = new Map<string, IssueGroup>()
  for (const issueGroup of issueGroups) {
    const path = issueGroup.suggestedPath && [...issueGroup.issue.path.slice(0, -1), ...issueGroup.suggestedPath]
    if (path && getValueAtPath(object, path) === undefined) misspelt.set(getPathKey(path), issueGroup)
  }
  return issueGroups.filter(({ issue }) => !getMissingPaths(issue).some((path) => findByShortestPrefix(misspelt, path)))
}

/** Returns the paths of the fields whose absence may be the cause of `issue`. */
function getMissingPaths(issue: Issue): Path[] {
  if (issue.reason === 'FieldValueRequired') return [issue.path]
  const { check, node } = getExplanation(issue) ?? {}
  const branches = (check === 'anyOf' || check === 'oneOf' ? node?.[check] : undefined) ?? []
  return branches.flatMap(({ required = [] }) => required.map((name) => [...issue.path, name]))
}

/** Merges the issues of one value into one group. Each CEL rule or built-in check is a separate constraint. */
function mergeByPath(issueGroups: IssueGroup[]): IssueGroup[] {
  const merged = new Map<string, IssueGroup>()
  for (const issueGroup of issueGroups) {
    const { issue } = issueGroup
    const discriminator =
      getIssueCheck(issue) === 'rule' || getIssueCheck(issue) === 'builtIn' ? issue.message : isKeyIssue(issue)
    const key = `${getPathKey(issue.path)} ${discriminator}`
    const first = merged.get(key)
    if (first) first.details.push(issue)
    else merged.set(key, issueGroup)
  }
  return [...merged.values()]
}

/** Indexes `issueGroups` by path. Of several at one path, the first is kept. */
function indexByPath(issueGroups: readonly IssueGroup[]): Map<string, IssueGroup> {
  return new Map(issueGroups.toReversed().map((issueGroup) => [getPathKey(issueGroup.issue.path), issueGroup]))
}

/** Returns the entry of `compareByPath` at the shortest prefix of `path`. */
function findByShortestPrefix(byPath: ReadonlyMap<string, IssueGroup>, path: Readonly<Path>): IssueGroup | undefined {
  if (byPath.size === 0) return undefined
  let key = ''
  for (const segment of path) {
    if (byPath.has(key)) break
    key += getPathKey([segment])
  }
  return byPath.get(key)
}

function getPathKey(path: Readonly<Path>): string {
  return path.map((segment) => `${JSON.stringify(segment)},`).join('')
}
