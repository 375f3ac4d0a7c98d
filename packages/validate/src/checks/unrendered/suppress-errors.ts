// Finds the issues that placeholder substitution may resolve. Such an issue is suppressed even if that is uncertain.
import type { Issue } from '@crdkit/runtime'
import type { Rule, SchemaNode } from '@crdkit/runtime/internal'
import { getExplanation, type Path } from '@crdkit/runtime/internal'
import { getIssueCheck, isKeyIssue } from '../../manifests/issue-groups.ts'
import { getChildSchema, isPlaceholder } from './placeholders.ts'

/** The checks of a map or a list that read its nested values. */
const DEEP_CHECKS = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'enum', 'listType', 'builtIn'])

/** Each group has fields that the checks of built-in kinds compare with each other. */
const RELATED_FIELDS = `limits requests, selector labels, minReplicas maxReplicas, maxSurge maxUnavailable minAvailable,
  completionMode completions parallelism, hostNetwork hostPort containerPort, minReadySeconds progressDeadlineSeconds,
  privileged allowPrivilegeEscalation mountPropagation, clusterIP nodePort externalTrafficPolicy, pathType path,
  operator values value effect tolerationSeconds, dnsPolicy dnsConfig, restartPolicy podFailurePolicy,
  sessionAffinity sessionAffinityConfig, min max default defaultRequest, policyTypes ingress egress, cidr except`
  .split(',')
  .map((group) => new Set<string | number>(group.trim().split(' ')))

/** Returns true if a placeholder at one of `placeholderPaths` may be the cause of `issue`. */
export function mayBeCausedByPlaceholder(placeholderPaths: readonly Path[], issue: Issue, schema: SchemaNode): boolean {
  if (placeholderPaths.length === 0) return false
  if (isKeyIssue(issue) && !getExplanation(issue)?.branchOf) return issue.path.some(isPlaceholder)
  // The server copies some values before it validates them, such as a Namespace's name into a label.
  const showsPlaceholder = getIssueCheck(issue) !== 'rule' && isPlaceholder(issue.message)
  return showsPlaceholder || placeholderPaths.some((unknownPath) => mayDependOn(unknownPath, issue, schema))
}

/** Returns true if the check that raised `issue` may read the value at `unknownPath`. */
function mayDependOn(unknownPath: Path, issue: Issue, schema: SchemaNode): boolean {
  const { check = 'builtIn', branchOf } = getExplanation(issue) ?? {}
  if (startsWith(issue.path, unknownPath)) return true
  // CEL rules can read only the name in `metadata`.
  if (unknownPath[0] === 'metadata')
    return check === 'rule' && unknownPath[1] === 'name' && mayRuleRead(unknownPath, issue, schema)
  if (check === 'rule') return mayRuleRead(unknownPath, issue, schema)
  // Another branch of the combinator may match the actual value.
  if (branchOf) return hasCombinatorAncestor(unknownPath, issue.path, schema)
  if (DEEP_CHECKS.has(check) && startsWith(unknownPath, issue.path)) return true
  return check === 'builtIn' && mayBuiltInCheckRead(unknownPath, issue)
}

function startsWith(path: Readonly<Path>, prefix: Readonly<Path>): boolean {
  return prefix.length <= path.length && prefix.every((segment, index) => segment === path[index])
}

/** Returns the schema nodes along the common prefix of the paths `a` and `b`, starting with `root`. */
function getCommonSchemaNodes(a: Readonly<Path>, b: Readonly<Path>, root: SchemaNode): SchemaNode[] {
  const nodes: SchemaNode[] = []
  for (let node: SchemaNode | undefined = root, depth = 0; node; depth++) {
    nodes.push(node)
    const segment = a[depth]
    node = segment !== undefined && segment === b[depth] ? getChildSchema(node, segment) : undefined
  }
  return nodes
}

function hasCombinatorAncestor(unknownPath: Path, path: Readonly<Path>, root: SchemaNode): boolean {
  return getCommonSchemaNodes(unknownPath, path, root).some((node) => node.anyOf ?? node.oneOf ?? node.allOf)
}

/** Returns true if a CEL rule that may have raised `issue` references the field that contains `unknownPath`. */
function mayRuleRead(unknownPath: Path, issue: Issue, root: SchemaNode): boolean {
  return getCommonSchemaNodes(unknownPath, issue.path, root).some((node, depth) => {
    const isIssueNode = depth === issue.path.length
    const segment = String(unknownPath[depth])
    // A rule references any other key in escaped form, or through a macro.
    const isPlainIdentifier = node.properties !== undefined && /^[A-Za-z]\w*$/.test(segment)
    return node.rules?.some(
      (rule) =>
        (isIssueNode || rule.fieldPath) &&
        mayHaveRaised(rule, issue) &&
        (!isPlainIdentifier || rule.rule.includes(segment) || /\bself\b(?!\.)/.test(rule.rule)),
    )
  })
}

export function mayHaveRaised({ rule, message, messageExpression }: Rule, issue: Issue): boolean {
  return messageExpression !== undefined || issue.message.includes((message ?? rule).trim())
}

/** Built-in checks do not record the fields that they read. */
function mayBuiltInCheckRead(unknownPath: Path, { reason, path }: Issue): boolean {
  // The server moves a Secret's `stringData` to `data` before it checks it.
  if (unknownPath[0] === 'stringData') return path[0] === 'data' && path[1] === unknownPath[1]
  if (reason === 'FieldValueNotFound' && unknownPath.at(-1) === 'name') return true
  // A `type` field determines which of its siblings are required, and their defaults.
  if (unknownPath.at(-1) === 'type' && startsWith(path, unknownPath.slice(0, -1))) return true
  const branchDepth = unknownPath.findIndex((segment, index) => segment !== path[index])
  // Two items of a list, such as two containers, are not compared.
  if (typeof unknownPath[branchDepth] !== 'string') return false
  const hasField = (group: ReadonlySet<string | number>, fullPath: Readonly<Path>): boolean =>
    fullPath.slice(branchDepth).some((segment) => group.has(segment))
  return RELATED_FIELDS.some((group) => hasField(group, unknownPath) && hasField(group, path))
}
