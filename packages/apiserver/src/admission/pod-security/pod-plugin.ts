// Pod Security's checks of pods and pod templates. The server quirks here are those of
// k8s.io/pod-security-admission's admission/admission.go.
import type { JsonValue } from '@crdkit/runtime'
import { deepEqual, getValueAtPath, type Path, type ResourceJson } from '@crdkit/runtime/internal'
import { identifyObject } from '../../kinds/served-kind.ts'
import { createForbiddenError } from '../../status.ts'
import { type AdmissionSource, addAdmissionWarning, setErrorSource, UNKNOWN_NAMESPACE } from '../observer.ts'
import type { AdmissionPlugin, AdmissionRequest } from '../plugin.ts'
import { POD_TEMPLATE_PATHS } from '../pod-templates.ts'
import { evaluatePod, meetsEveryStandard } from './evaluate.ts'
import {
  formatStandard,
  hasPodSecurityLevel,
  POD_SECURITY_LABEL_PREFIX,
  parseNamespacePolicy,
  type Standard,
} from './labels.ts'
import { PodFields } from './pod-fields.ts'
import type { Violation } from './violation.ts'

const PLUGIN_NAME = 'PodSecurity'
/** The pod itself, and the subresources that write its spec. */
const POD_SPEC_SUBRESOURCES = new Set(['', 'ephemeralcontainers', 'resize'])
const MESSAGE_PREFIXES = { enforce: 'violates', warn: 'would violate' }

/** Rejects a pod that violates the `enforce` level of its Namespace. Warns about a pod or template that violates `warn`. */
export const POD_SECURITY_POD_PLUGIN: AdmissionPlugin = {
  phase: 'validating',
  handles: ({ served: { collection }, operation, subresource }) =>
    operation !== 'DELETE' &&
    (collection === 'pods'
      ? POD_SPEC_SUBRESOURCES.has(subresource)
      : POD_TEMPLATE_PATHS.has(collection) && !subresource),
  admit(request) {
    const { served, old, reader } = request
    const object = request.object as ResourceJson
    const isPod = served.collection === 'pods'
    if (isPod && old && deepEqual(listImages(object), listImages(old))) return undefined
    const namespace = reader.get('namespaces', '', object.metadata.namespace ?? '')
    if (!namespace) return reportUnknownNamespace(request)

    const denial = isPod ? checkMode('enforce', namespace, request) : undefined
    if (denial)
      throw setErrorSource(createForbiddenError(identifyObject(object, served), denial.message), denial.source)
    const warning = checkMode('warn', namespace, request)
    if (warning) addAdmissionWarning(request, warning.message, warning.source)
    return undefined
  },
}

/** An update of a pod is checked only if it changes this list. */
function listImages(pod: ResourceJson): JsonValue[] {
  return new PodFields(pod).containers.map(({ value }) => getValueAtPath(value, 'image') ?? '')
}

/** Returns the violations of `standard` in the object of `request`, with paths that start at that object. */
function evaluateRequest({ served, object, kubernetesVersion }: AdmissionRequest, standard: Standard): Violation[] {
  const templatePath: Path = POD_TEMPLATE_PATHS.get(served.collection) ?? []
  return evaluatePod(getValueAtPath(object, templatePath) ?? {}, standard, kubernetesVersion).map((violation) => ({
    ...violation,
    path: [...templatePath, ...violation.path],
  }))
}

/** Returns the server's message if the object of `request` violates the standard that `namespace` has for `mode`. */
function checkMode(
  mode: 'enforce' | 'warn',
  namespace: ResourceJson,
  request: AdmissionRequest,
): { message: string; source: AdmissionSource } | undefined {
  const standard = parseNamespacePolicy(namespace)[mode]
  const violations = evaluateRequest(request, standard)
  if (violations.length === 0) return undefined
  const formatMessage = (parts: readonly Violation[]): string =>
    `${MESSAGE_PREFIXES[mode]} PodSecurity ${formatStandard(standard)}: ${parts.map(({ reason, detail }) => `${reason} (${detail})`).join(', ')}`
  const label =
    POD_SECURITY_LABEL_PREFIX + (namespace.metadata.labels?.[POD_SECURITY_LABEL_PREFIX + mode] ? mode : 'enforce')
  return {
    message: formatMessage(violations),
    source: {
      plugin: PLUGIN_NAME,
      object: namespace,
      path: ['metadata', 'labels', label],
      violations: violations.map((violation) => ({ path: violation.path, message: formatMessage([violation]) })),
    },
  }
}

/** Reports an undecided outcome if the cluster is known to use Pod Security, and some level would reject the object. */
function reportUnknownNamespace(request: AdmissionRequest): undefined {
  const { reader, observer, served, object, kubernetesVersion } = request
  const labelledNamespace = reader.list('namespaces', '').find(hasPodSecurityLevel)
  const pod = getValueAtPath(object, POD_TEMPLATE_PATHS.get(served.collection) ?? []) ?? {}
  if (!labelledNamespace || meetsEveryStandard(pod, kubernetesVersion)) return
  const name = object?.metadata.namespace
  observer?.onUndecided?.({ plugin: PLUGIN_NAME, object: labelledNamespace }, [
    name ? { type: 'object', kind: 'Namespace', name } : UNKNOWN_NAMESPACE,
  ])
}
