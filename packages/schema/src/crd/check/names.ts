import type { JsonObject, ObjectMeta } from '@crdkit/runtime'
import {
  checkMetadata,
  parseRequestUri,
  subdomainName,
  toFieldPath,
  toGoLowerCase,
  validateDns1035Label,
  validateDns1123Subdomain,
} from '@crdkit/runtime/internal'
import type { CrdNames } from '../../model/crd.ts'
import type { CrdIssueCollector } from '../issues/issue-collector.ts'

const APPROVAL_ANNOTATION = 'api-approved.kubernetes.io'
const PROTECTED_GROUP = /(^|\.)(k8s|kubernetes)\.io$/

/** Checks the CRD's own decoded `metadata`. */
export function checkCrdMetadata(
  decoded: JsonObject,
  group: string,
  plural: string,
  collector: CrdIssueCollector,
): void {
  // The server clears these on a create, and a CRD has no namespace.
  const metadata: ObjectMeta = { ...decoded, namespace: undefined, generation: undefined }
  const name = `${plural}.${group}`
  const validateName = (actualName: string, isPrefix: boolean): string[] => [
    ...subdomainName(actualName, isPrefix),
    ...(actualName === name ? [] : [`must be spec.names.plural+"."+spec.group, which is "${name}"`]),
  ]
  for (const issue of checkMetadata(metadata, toFieldPath(['metadata']), validateName)) collector.add(issue)

  const approval = metadata.annotations?.[APPROVAL_ANNOTATION]
  if (PROTECTED_GROUP.test(group) && !isValidApproval(approval ?? '')) {
    const detail = `protected groups must have the annotation "${APPROVAL_ANNOTATION}", with a URL or a reason starting with "unapproved"`
    collector.checkUnlessExempt('approval', () =>
      collector.addRequiredOrInvalid(['metadata', 'annotations', APPROVAL_ANNOTATION], approval, detail),
    )
  }
}

function isValidApproval(annotation: string): boolean {
  const url = parseRequestUri(annotation)
  return annotation.startsWith('unapproved') || (typeof url !== 'string' && url.scheme !== '' && url.host !== '')
}

/** Checks `spec.group`. `collector.path` must be that of `spec`. */
export function checkGroup(group: string, collector: CrdIssueCollector): void {
  const errors = validateDns1123Subdomain(group)
  if (!group) collector.addRequired(['group'])
  else if (errors.length > 0) collector.addSyntaxErrors(['group'], group, errors)
  else if (!group.includes('.')) collector.addInvalid(['group'], group, 'should be a domain with at least one dot')
}

/** Checks `spec.names` after defaulting. `collector.path` must be that of `spec`. */
export function checkNames(names: CrdNames, collector: CrdIssueCollector): void {
  for (const key of ['plural', 'singular', 'kind', 'listKind'] as const)
    if (!names[key]) collector.addRequired(['names', key])
  for (const key of ['plural', 'singular'] as const) {
    if (names[key]) collector.addSyntaxErrors(['names', key], names[key], validateDns1035Label(names[key]))
  }
  for (const key of ['kind', 'listKind'] as const) {
    const errors = names[key] ? validateDns1035Label(toGoLowerCase(names[key])) : []
    if (errors.length === 0) continue
    collector.addInvalid(
      ['names', key],
      names[key],
      `may have mixed case, but should otherwise match: ${errors.join()}`,
    )
  }
  if (names.kind && names.kind === names.listKind) {
    collector.addInvalid(['names', 'listKind'], names.listKind, 'kind and listKind may not be the same')
  }
  for (const key of ['shortNames', 'categories'] as const) {
    for (const [index, name] of names[key].entries())
      collector.addSyntaxErrors(['names', key, index], name, validateDns1035Label(name))
  }
}
