// What admission plugins tell their caller besides the server's response: which stored object caused an outcome, and
// which outcomes the caller cannot know.
import type { Path, ResourceJson } from '@crdkit/runtime/internal'
import type { StatusError } from '../status.ts'

/** The configuration that caused an outcome. */
export interface AdmissionSource {
  /** The server's name for the plugin, such as `PodSecurity` or `ValidatingAdmissionPolicy`. */
  readonly plugin: string
  /** A policy, LimitRange or labelled Namespace, identical to the one that the `ObjectReader` returned. */
  readonly object: ResourceJson
  /** The path in `object` of the responsible field, such as `['spec', 'validations', 2]`. */
  readonly path?: readonly (string | number)[] | undefined
  /** The parts of a rejection or a warning, if the plugin knows the offending fields. */
  readonly violations?: readonly FieldViolation[] | undefined
}

export interface FieldViolation {
  /** A path in the object of the request. The field may be absent. */
  readonly path: Path
  readonly message: string
}

/** An input of a plugin that the caller cannot know. */
export type UnknownInput =
  /** An object that an incomplete reader lacks. There is no `name` for objects that a selector may match. */
  | { readonly type: 'object'; readonly kind: string; readonly namespace?: string; readonly name?: string }
  /** A CEL variable or one of its fields, such as `authorizer`, `request.userInfo` or `object.metadata.uid`. */
  | { readonly type: 'variable'; readonly path: string }

/** The input that is unknown if a manifest has no `metadata.namespace`. */
export const UNKNOWN_NAMESPACE = { type: 'variable', path: 'request.namespace' } as const

export interface AdmissionObserver {
  /** Called for each warning that `source` adds to the response. */
  onWarning?(warning: string, source: AdmissionSource): void
  /** Called for each annotation of the request's audit event. The first value of a `key` counts. */
  onAuditAnnotation?(key: string, value: string): void
  /** Called if `source` changed the object. */
  onMutation?(source: AdmissionSource): void
  /**
   * Called if the outcome of `source` depends on `inputs`. The plugin then does not reject, warn or mutate for it. It may
   * be called more than once with equal arguments.
   */
  onUndecided?(source: AdmissionSource, inputs: readonly UnknownInput[]): void
}

/** Adds `warning`, which `source` caused, to the response. */
export function addAdmissionWarning(
  { warnings, observer }: { readonly warnings: string[]; readonly observer?: AdmissionObserver | undefined },
  warning: string,
  source: AdmissionSource,
): void {
  warnings.push(warning)
  observer?.onWarning?.(warning, source)
}

/** The rejection of a request by a plugin that a stored object configures. */
export type AdmissionError = StatusError & { readonly source: AdmissionSource }

/** Records that `source` caused `error`, and returns `error`. */
export function setErrorSource(error: StatusError, source: AdmissionSource): AdmissionError {
  return Object.assign(error, { source })
}

export function isAdmissionError(error: StatusError): error is AdmissionError {
  return 'source' in error
}
