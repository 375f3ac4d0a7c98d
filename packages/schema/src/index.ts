import type { Kind, UnknownResource } from '@crdkit/runtime'
import { type ParseCrdOptions, parseCrdModel } from './crd/index.ts'
import { type CrdModel, createKindFromModel } from './model/index.ts'

export { CrdError, type ParseCrdOptions } from './crd/index.ts'
// Not through `read/index.ts`, whose types need those of js-yaml, which a user does not have.
export { InputError, type Problem } from './read/input-error.ts'
export { readDocuments } from './read/read-source.ts'
export type { Location } from './read/source.ts'

declare const opaque: unique symbol

/** A CRD that has passed the server's checks. Opaque: give it to {@link kindOf}. */
export interface Crd {
  readonly [opaque]: true
}

/**
 * Checks a CustomResourceDefinition as kube-apiserver checks a new one, the estimated cost of its rules included.
 *
 * @throws CrdError whose `issues` are the errors that the server would report.
 * @throws TypeError if `kubernetesVersion` is not one that crdkit knows.
 */
export function parseCrd(document: unknown, options?: ParseCrdOptions): Crd {
  const { skipUnsupportedRules, kubernetesVersion } = options ?? {}
  return {
    ...parseCrdModel(document, { skipUnsupportedRules, kubernetesVersion }),
    kubernetesVersion,
  } as unknown as Crd
}

/**
 * One version of a CRD, such as `v1`, as generated code would export it: ready for `admit` or a client.
 * It validates as the `kubernetesVersion` that the CRD was parsed for.
 *
 * @throws RangeError if the CRD has no such version.
 */
export function kindOf(crd: Crd, version: string): Kind<UnknownResource> {
  const model = crd as unknown as CrdModel & ParseCrdOptions
  return createKindFromModel(model, version, model.kubernetesVersion)
}
