// Type-checks the CEL of a policy or a webhook configuration that is being written, as Kubernetes'
// pkg/apis/admissionregistration/validation does.
import type { Issue, JsonValue } from '@crdkit/runtime'
import { createInvalidIssue, createIssue, isObject, type Path, type ResourceJson } from '@crdkit/runtime/internal'
import { ADMISSION_GROUP } from '../api-group.ts'
import type { AdmissionAttributes } from '../plugin.ts'
import type { PolicyKind, PolicySpec } from './api.ts'
import { compilePolicy } from './compile-policy.ts'

/** Returns an issue for each expression of the decoded `object` that the server cannot compile. */
export function validateExpressions(
  { served: { kind }, subresource, kubernetesVersion: version }: AdmissionAttributes,
  object: ResourceJson,
  old: ResourceJson | undefined,
): Issue[] {
  if (kind.group !== ADMISSION_GROUP || subresource) return []
  const isPolicy = kind.kind.endsWith('AdmissionPolicy')
  const specs: [Path, unknown][] = isPolicy
    ? [[['spec'], object.spec ?? {}]]
    : ((object.webhooks ?? []) as JsonValue[]).map((webhook, index) => [['webhooks', index], webhook])
  const storedSources = new Set(listExpressions(old))
  const options = {
    kind: isPolicy ? (kind.kind as PolicyKind) : undefined,
    version,
    isStored: (source: string) => storedSources.has(source),
  }
  return specs.flatMap(([prefix, spec]) =>
    compilePolicy(spec as PolicySpec, options)
      // The checks of the kind report a blank expression.
      .failures.filter(({ source }) => source.trim() !== '')
      .map(({ path, source, error: { message, isInternal } }) =>
        isInternal
          ? createIssue([...prefix, ...path], 'InternalError', 'Internal error', message)
          : createInvalidIssue([...prefix, ...path], source, message),
      ),
  )
}

function listExpressions(value: JsonValue | undefined): string[] {
  if (!isObject(value) && !Array.isArray(value)) return []
  return Object.entries(value).flatMap(([key, child]) =>
    typeof child === 'string' && /expression$/i.test(key) ? child : listExpressions(child),
  )
}
