// `serviceaccounts/token`. The server quirks here are those of Kubernetes' pkg/registry/core/serviceaccount/storage.
import { randomBytes, randomUUID } from 'node:crypto'
import {
  createBadRequestError,
  createConflictError,
  createInvalidError,
  createNotFoundError,
  formatTimestamp,
  type StatusError,
} from '@crdkit/apiserver/internal'
import type { JsonValue } from '@crdkit/runtime'
import {
  createInvalidIssue,
  getValueAtPath,
  isObject,
  type Path,
  quoteGoString,
  type ResourceJson,
} from '@crdkit/runtime/internal'
import { createJsonResponse, type HttpResponse } from '../protocol/http.ts'
import { parseWriteOptions } from '../protocol/options.ts'
import { requireStored, type VerbCall } from '../verbs/call.ts'
import { admitRequestObject, parseRequestObject } from './request-object.ts'

const GROUP = 'authentication.k8s.io'
const ISSUER = 'https://kubernetes.default.svc'
const BINDABLE_KINDS = ['Pod', 'Secret', 'Node']

interface BoundObjectReference {
  readonly apiVersion?: string
  readonly kind?: string
  readonly name?: string
  readonly uid?: string
}

interface TokenSpec {
  readonly audiences: string[]
  readonly expirationSeconds: number
  readonly boundObjectRef: BoundObjectReference | null
}

export async function handleTokenRequest(call: VerbCall): Promise<HttpResponse> {
  const { state, route, request } = call
  const { name, namespace } = route
  const { dryRun } = parseWriteOptions('create', route.query, request)
  const body = await parseRequestObject(call, `${GROUP}/v1`, 'TokenRequest')
  const spec = decodeSpec(body.spec)
  const { name: bodyName = name } = body.metadata
  if (bodyName && bodyName !== name)
    throw createFieldError(name, ['metadata', 'name'], bodyName, 'must match the service account name if specified')
  const { uid } = requireStored(call).metadata
  assertValidLifetime(spec.expirationSeconds)

  const issuedAt = Math.floor(state.now() / 1000)
  const expiresAt = issuedAt + spec.expirationSeconds
  const metadata = { ...body.metadata, name, uid, creationTimestamp: formatTimestamp(issuedAt * 1000) }
  const tokenRequest = { ...body, metadata, spec } as unknown as ResourceJson
  await admitRequestObject(call, tokenRequest, dryRun)
  const token = encodeToken({
    iss: ISSUER,
    sub: `system:serviceaccount:${namespace}:${name}`,
    aud: spec.audiences,
    iat: issuedAt,
    nbf: issuedAt,
    exp: expiresAt,
    jti: randomUUID(),
    'kubernetes.io': { namespace, serviceaccount: { name, uid }, ...getBindingClaim(call, spec.boundObjectRef) },
  })
  const status = { token, expirationTimestamp: formatTimestamp(expiresAt * 1000) }
  return createJsonResponse(201, { ...tokenRequest, status })
}

/** Returns `spec` with its defaults. */
function decodeSpec(spec: JsonValue | undefined): TokenSpec {
  const fields = isObject(spec) ? spec : {}
  const audiences = fields.audiences ?? []
  const expirationSeconds = fields.expirationSeconds ?? 3600
  const boundObjectRef = fields.boundObjectRef ?? null
  const isStringList = Array.isArray(audiences) && audiences.every((audience) => typeof audience === 'string')
  if (!isStringList || !Number.isInteger(expirationSeconds) || !isObject(boundObjectRef ?? {}))
    throw createBadRequestError('the body cannot be handled as a TokenRequest: a field of spec has the wrong type')
  return { audiences: audiences.length > 0 ? audiences : [ISSUER], expirationSeconds, boundObjectRef } as TokenSpec
}

function assertValidLifetime(seconds: number): void {
  const violation = seconds < 600 ? 'less than 10 minutes' : seconds > 2 ** 32 && 'larger than 2^32 seconds'
  if (violation)
    throw createFieldError('', ['spec', 'expirationSeconds'], seconds, `may not specify a duration ${violation}`)
}

function createFieldError(name: string, path: Path, value: JsonValue, detail: string): StatusError {
  return createInvalidError({ name, group: GROUP, kind: 'TokenRequest' }, [createInvalidIssue(path, value, detail)])
}

/** Returns the claim that names the object of `reference`. @throws {StatusError} if a token cannot be bound to it. */
function getBindingClaim({ state, route }: VerbCall, reference: BoundObjectReference | null): object {
  if (!reference) return {}
  const { apiVersion = '', kind = '', name = '' } = reference
  if (apiVersion.includes('/') || !BINDABLE_KINDS.includes(kind)) {
    const groupVersion = apiVersion.includes('/') ? apiVersion : `/${apiVersion}`
    throw createBadRequestError(`cannot bind token to object of type ${groupVersion}, Kind=${kind}`)
  }
  const collection = `${kind.toLowerCase()}s`
  const object = state.reader.get(collection, kind === 'Node' ? '' : route.namespace, name)
  if (!object) throw createNotFoundError({ name, group: '', kind: collection })
  if (kind === 'Pod' && getValueAtPath(object, 'spec.serviceAccountName') !== route.name) {
    throw createBadRequestError(
      `cannot bind token for serviceaccount ${quoteGoString(route.name)} to pod running with different serviceaccount name.`,
    )
  }
  const { uid } = object.metadata
  if (reference.uid && reference.uid !== uid) {
    throw createConflictError(
      { name, group: '', kind },
      `the UID in the bound object reference (${reference.uid}) does not match the UID in record. The object might have been deleted and then recreated`,
    )
  }
  return { [kind.toLowerCase()]: { name, uid } }
}

/** Returns a JWT whose claims a client can read. Its signature is random, since nothing verifies it. */
function encodeToken(claims: object): string {
  const parts = [{ alg: 'RS256' }, claims].map((part) => Buffer.from(JSON.stringify(part)))
  return [...parts, randomBytes(256)].map((part) => part.toString('base64url')).join('.')
}
