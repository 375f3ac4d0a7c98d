// The server quirks here are those of apiextensions-apiserver's pkg/apiserver/customresource_handler.go, and for
// warnings those of k8s.io/apiserver's pkg/endpoints/filters/warning.go.

import { createIssue } from '../issues/builders.ts'
import { runWithVersion } from '../model/emulated-version.ts'
import type { Issue } from '../model/issue.ts'
import type { Kind } from '../model/kind.ts'
import type { Resource } from '../model/meta.ts'
import type { KubernetesVersion } from '../model/versions.ts'
import { InlineValidator } from '../schema/inline-validator.ts'
import { decodeBody, decodeStored } from './decode.ts'
import { prepareWrite } from './prepare.ts'
import { IssueCollector, type Operation, type ResourceJson } from './request.ts'
import type { Strategy } from './strategy.ts'
import { getStrategy, getVersionedStrategy } from './strategy-cache.ts'
import { validateWrite } from './validate.ts'

/** Selects the request that `admit` emulates. The default is a create. */
export interface AdmitOptions<T = unknown> {
  /** The stored object, which makes the request an update: rules see `oldSelf`, and unchanged values are ratcheted. */
  old?: T | undefined
  /** Makes an update a write to the status subresource, which takes only `status` from the object. Needs `old`. */
  subresource?: 'status' | undefined
  /**
   * The object was read from a server: its metadata and `status` are kept, all of it is checked, and rules on
   * `oldSelf` are skipped. Cannot be combined with `old`.
   */
  stored?: boolean | undefined
  /** Whether a field that the schema lacks is an issue (the default, as in kubectl) or is pruned with a warning. */
  unknownFields?: 'error' | 'warn' | undefined
  /**
   * The server version to emulate for a custom resource, from `'1.30'` to `'1.38'`. Default: the version that was
   * passed to `parseCrd` for this kind, or else `'1.36'`.
   */
  kubernetesVersion?: KubernetesVersion | undefined
}

/** The object as the server would store it, or the issues for which the server would reject it. */
export type AdmitResult<T> =
  { ok: true; value: T; warnings: string[] } | { ok: false; issues: Issue[]; warnings: string[] }

/**
 * Returns kube-apiserver's result for a write: prunes, defaults and validates a copy of `object`.
 * It validates what `JSON.stringify` would send, and never mutates its arguments.
 *
 * @throws {TypeError} if `options` conflict or name an unknown version. Invalid data in `object` is an issue, never an
 * exception, but an error from one of its getters or methods propagates.
 */
export function admit<Defaulted extends Resource>(
  kind: Kind<Resource, Defaulted>,
  object: unknown,
  options: AdmitOptions = {},
): AdmitResult<Defaulted> {
  const { kubernetesVersion } = options
  const strategy = kubernetesVersion === undefined ? getStrategy(kind) : getVersionedStrategy(kind, kubernetesVersion)
  return collectResult(strategy, (collector) => runWriteStages(strategy, object, options, collector))
}

/**
 * Like `admit`, for a decoded `object` that admission has mutated, and a decoded `old`. It may mutate `object`.
 * Server quirk: it is not decoded again, so a null that a mutation wrote is validated instead of dropped.
 */
export function admitDecoded(kind: Kind, object: ResourceJson, old: ResourceJson | undefined): AdmitResult<Resource> {
  const strategy = getStrategy(kind)
  return collectResult(strategy, (collector) => {
    const write = prepareWrite(strategy, { operation: old ? 'update' : 'create', object, old }, collector)
    if (write) validateWrite(strategy, write, collector)
    return write && collector.issues.length === 0 ? decodeStored(strategy, write.object, collector) : undefined
  })
}

/** Returns the result of `runStages`, which returns the response's object or adds issues to `collector`. */
function collectResult<T>(
  strategy: Strategy,
  runStages: (collector: IssueCollector) => ResourceJson | undefined,
): AdmitResult<T> {
  const collector = new IssueCollector()
  const value = runWithVersion(strategy.kubernetesVersion, () => runStages(collector))
  const warnings = normalizeWarnings(strategy.staticWarnings, collector.warnings)
  if (value) return { ok: true, value: value as T, warnings }
  return { ok: false, issues: collector.issues, warnings }
}

/**
 * Decodes, prepares and validates `input`. Returns the object in the server's response, or undefined if it is rejected.
 */
function runWriteStages(
  strategy: Strategy,
  input: unknown,
  options: AdmitOptions,
  collector: IssueCollector,
): ResourceJson | undefined {
  const operation = getOperation(options)
  if (operation === 'updateStatus' && !strategy.hasStatus) {
    return collector.reject('request', [
      createIssue(['status'], 'NotFound', `${strategy.kind} has no status subresource`),
    ])
  }
  const inlineValidator = new InlineValidator(strategy.formats)
  const body = decodeBody(
    strategy,
    input,
    { unknownFields: options.unknownFields ?? 'error', inlineValidator },
    collector,
  )
  if (!body) return undefined
  const old = options.old ? decodeStored(strategy, options.old, collector, inlineValidator) : undefined
  if (options.old && !old) return undefined

  const write = prepareWrite(strategy, { operation, object: body.value, old }, collector)
  if (!write) return undefined
  validateWrite(strategy, write, collector, inlineValidator)
  if (collector.issues.length > 0) return undefined

  // Server quirk: the response is read back from storage, which defaults a removed status and drops nulls.
  if (body.hasDefaultedNull) return decodeStored(strategy, write.object, collector)
  if (write.object.status !== undefined || strategy.root.getProperty('status')?.default === undefined)
    return write.object
  // Decoding the other fields again would not change them.
  return Object.assign(write.object, { status: decodeStored(strategy, {}, collector)?.status })
}

function getOperation({ old, subresource, stored, unknownFields = 'error' }: AdmitOptions): Operation {
  if (unknownFields !== 'error' && unknownFields !== 'warn')
    throw new TypeError(`options.unknownFields must be 'error' or 'warn'; got ${unknownFields}`)
  if (subresource !== undefined && subresource !== 'status')
    throw new TypeError(`options.subresource must be 'status'; got ${subresource}`)
  if (subresource && !old) throw new TypeError("options.old is required for subresource 'status'")
  if (stored && old) throw new TypeError('options.stored and options.old are mutually exclusive')
  if (old) return subresource ? 'updateStatus' : 'update'
  return stored ? 'read' : 'create'
}

/**
 * Returns the warnings that a client receives. Server quirk: they are HTTP headers, so duplicates are merged and one
 * with a control character is dropped.
 */
export function normalizeWarnings(notices: readonly string[], warnings: string[]): string[] {
  if (notices.length + warnings.length === 0) return warnings
  return notices.concat([...new Set(warnings)].filter((warning) => !/\p{Cc}/u.test(warning)))
}
