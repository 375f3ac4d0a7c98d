// The minimum OpenAPI for `kubectl apply`: it declares `fieldValidation`, so kubectl requests no schemas.

import { createNotImplementedError, type KindRegistry } from '@crdkit/apiserver/internal'
import type { Kind } from '@crdkit/runtime'
import { createJsonResponse, type HttpRequest, type HttpResponse } from '../protocol/http.ts'
import { formatResourcePath } from '../protocol/route.ts'

export function handleOpenApiRequest(
  registry: KindRegistry,
  [version, ...segments]: string[],
  { headers }: HttpRequest,
): HttpResponse | undefined {
  if (version === 'v2') {
    if (!headers.accept?.includes('protobuf')) throw createNotImplementedError('OpenAPI schemas')
    // In protobuf, an empty body is a document without definitions.
    return { code: 200, headers: { 'content-type': 'application/octet-stream' }, body: '' }
  }
  if (version !== 'v3') return undefined
  if (segments.length === 0) {
    const roots = registry.listAll().map(({ kind }) => `${kind.group ? 'apis' : 'api'}/${kind.apiVersion}`)
    return createJsonResponse(200, {
      paths: Object.fromEntries(roots.map((root) => [root, { serverRelativeURL: `/openapi/v3/${root}` }])),
    })
  }
  const kinds = registry.listGroupVersion(segments.slice(1).join('/')).map(({ kind }) => kind)
  if (kinds.length === 0) return undefined
  const info = { title: "crdkit's in-memory API server, which publishes no schemas", version: 'unversioned' }
  return createJsonResponse(200, { openapi: '3.0.0', info, paths: Object.fromEntries(kinds.map(createPatchPathEntry)) })
}

function createPatchPathEntry({ group, version, kind, plural, scope }: Kind): [string, object] {
  const path = formatResourcePath(
    { group, version, plural },
    { namespace: scope === 'Namespaced' ? '{namespace}' : '', name: '{name}' },
  )
  const patch = {
    'x-kubernetes-group-version-kind': { group, version, kind },
    parameters: [{ name: 'fieldValidation', in: 'query', schema: { type: 'string' } }],
    requestBody: { content: {} },
  }
  return [decodeURI(path), { patch }]
}
