// Pod Security's checks of a Namespace. The server quirks here are those of k8s.io/pod-security-admission's
// admission/admission.go.
import { compareCodePoints, type ResourceJson } from '@crdkit/runtime/internal'
import { createInvalidError } from '../../status.ts'
import type { AdmissionPlugin, AdmissionRequest } from '../plugin.ts'
import { evaluatePod } from './evaluate.ts'
import { formatStandard, LEVELS, parseNamespacePolicy, type Standard } from './labels.ts'

const MAX_CHECKED_PODS = 3000

/** Rejects malformed labels, and warns about the existing pods that violate a new `enforce` level. */
export const POD_SECURITY_NAMESPACE_PLUGIN: AdmissionPlugin = {
  phase: 'validating',
  handles: ({ served, operation, subresource }) =>
    served.collection === 'namespaces' && operation !== 'DELETE' && !subresource,
  admit(request) {
    const namespace = request.object as ResourceJson
    const { name = '' } = namespace.metadata
    const { enforce, issues } = parseNamespacePolicy(namespace)
    const oldPolicy = request.old && parseNamespacePolicy(request.old)
    if (issues.length > 0 && JSON.stringify(issues) !== JSON.stringify(oldPolicy?.issues))
      throw Object.assign(createInvalidError({ name, group: '', kind: 'Namespace' }, issues), { issues })
    if (oldPolicy && mayBeStricter(enforce, oldPolicy.enforce))
      request.warnings.push(...checkExistingPods(name, enforce, request))
    return undefined
  },
}

function mayBeStricter(standard: Standard, oldStandard: Standard): boolean {
  return standard.version === oldStandard.version
    ? LEVELS.indexOf(standard.level) > LEVELS.indexOf(oldStandard.level)
    : standard.level !== 'privileged'
}

/** Returns one warning for each distinct list of failed checks among the pods of `namespace`. */
function checkExistingPods(
  namespace: string,
  standard: Standard,
  { reader, kubernetesVersion }: AdmissionRequest,
): string[] {
  const pods = reader.list('pods', namespace)
  const podsByReasons = Map.groupBy(prioritizePods(pods).slice(0, MAX_CHECKED_PODS), (pod) =>
    evaluatePod(pod, standard, kubernetesVersion)
      .map(({ reason }) => reason)
      .join(', '),
  )
  podsByReasons.delete('')
  const podWarnings = [...podsByReasons].map(([reasons, group]) => `${formatPodNames(group)}: ${reasons}`)
  const truncation = `new PodSecurity enforce level only checked against the first ${MAX_CHECKED_PODS} of ${pods.length} existing pods`
  const heading = `existing pods in namespace "${namespace}" violate the new PodSecurity enforce level ${formatStandard(standard)}`
  return [
    ...(pods.length > MAX_CHECKED_PODS ? [truncation] : []),
    ...(podWarnings.length > 0 ? [heading] : []),
    ...podWarnings.sort(compareCodePoints),
  ]
}

/** Moves all but the first pod of each controller to the end. */
function prioritizePods(pods: readonly ResourceJson[]): ResourceJson[] {
  const byController = Map.groupBy(
    pods,
    (pod) => pod.metadata.ownerReferences?.find(({ controller }) => controller)?.uid ?? pod,
  )
  const firstPods = [...byController.values()].map(([first]) => first as ResourceJson)
  return [...new Set([...firstPods, ...pods])]
}

/** Such as `web-0 (and 2 other pods)`. */
function formatPodNames(pods: readonly ResourceJson[]): string {
  const [firstName = '', ...otherNames] = pods.map(({ metadata }) => metadata.name ?? '').sort(compareCodePoints)
  if (otherNames.length === 0) return firstName
  return `${firstName} (and ${otherNames.length} other ${otherNames.length === 1 ? 'pod' : 'pods'})`
}
