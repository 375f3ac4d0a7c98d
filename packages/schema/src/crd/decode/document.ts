import type { JsonObject } from '@crdkit/runtime'
import { createBadRequestIssue, isObject, readMetadata, toFieldPath } from '@crdkit/runtime/internal'
import { CrdError } from '../issues/crd-error.ts'
import type { DecodeContext } from './decode-context.ts'
import { decodeSpec, decodeStatus, type RawSpec } from './spec.ts'
import { decodeJson, reportUnknownKeys } from './values.ts'

const API_VERSION = 'apiextensions.k8s.io/v1'
const KIND = 'CustomResourceDefinition'

/** Returns true if the `kind` of `value` is that of a CRD. A wrong `apiVersion` is rejected later, not skipped. */
export function isCrdDocument(value: unknown): value is JsonObject {
  return isObject(value) && value.kind === KIND
}

/** Decodes the `spec` and `metadata` of a CRD. @throws CrdError if the server would respond with 400. */
export function decodeDocument(document: unknown, context: DecodeContext): { spec: RawSpec; metadata: JsonObject } {
  if (!isCrdDocument(document)) throw new CrdError([createBadRequestIssue(['kind'], `must be ${KIND}`)])
  if (document.apiVersion !== API_VERSION)
    throw new CrdError([createBadRequestIssue(['apiVersion'], formatApiVersionError(document))])
  const metadata = readMetadata(decodeJson(document.metadata, 'metadata', context) ?? null, {
    getFieldPath: () => toFieldPath(['metadata']),
    onMalformed: (at, message) => context.add(createBadRequestIssue(at, message)),
    onUnknown: ({ path }, { properties = {} }) => context.onUnknownField?.(path, Object.keys(properties)),
  })
  reportUnknownKeys(document, ['apiVersion', 'kind', 'metadata', 'spec', 'status'], context)
  const spec = decodeSpec(document.spec, 'spec', context) ?? {}
  decodeStatus(document.status, 'status', context)
  if (context.issues.some(({ reason }) => reason === 'BadRequest')) throw new CrdError(context.issues)
  return { spec, metadata }
}

function formatApiVersionError({ apiVersion }: JsonObject): string {
  if (apiVersion !== `${API_VERSION}beta1`) return `must be ${API_VERSION}`
  return (
    `no server has accepted ${apiVersion} since Kubernetes 1.22. Get a newer release of this CRD, or convert it to ` +
    `${API_VERSION}: list its versions under spec.versions, each with a structural schema.openAPIV3Schema`
  )
}
