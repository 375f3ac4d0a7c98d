import { connect } from '@crdkit/client/node'
import { stringifyJson } from '@crdkit/runtime/internal'
import { InputError, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import { type Filter, getResourceIdentity, type InputContext, matchesFilter } from '@crdkit/validate/internal/input'
import { formatTruncatedList } from '@crdkit/validate/internal/text'
import type { ClusterConnectOptions } from './cluster.ts'

/** Matches the keys of the OpenAPI index that name a group version. Keys become URL paths, so others are ignored. */
const GROUP_VERSION_PATH = /^(?:api|apis\/([a-z\d][a-z\d.-]*))\/([a-z][a-z\d-]*)$/

/**
 * Reads the OpenAPI and discovery documents of a live cluster, as JSON files named after their URLs. Requests only the
 * group versions that match `filter`, so that an unavailable aggregated API can be excluded.
 */
export async function readClusterOpenApi(
  context: InputContext,
  input: string,
  connectOptions: ClusterConnectOptions,
  filter: Filter = {},
): Promise<SourceDocument[]> {
  const throwReadError = (error: Error, documentName: string, hint?: string): never => {
    throw new InputError({ message: `cannot read ${documentName} of "${input}": ${error.message}`, hint })
  }
  const cluster = await connect(connectOptions).catch((error) => throwReadError(error, 'the OpenAPI'))
  const index = await cluster
    .request<{ paths?: object }>({ path: '/openapi/v3' })
    .catch((error) => throwReadError(error, 'the OpenAPI'))
  const servedGroupVersions = Object.keys(index.paths ?? {}).flatMap((path) => {
    const [, group = '', version] = GROUP_VERSION_PATH.exec(path) ?? []
    return version ? [{ path, identity: { ...getResourceIdentity({ group, version, kind: '' }), kinds: [] } }] : []
  })
  const selectedPaths = servedGroupVersions
    .filter(({ identity }) => matchesFilter(filter, identity))
    .map(({ path }) => path)
  if (selectedPaths.length === 0) {
    const groups = new Set(servedGroupVersions.flatMap(({ identity }) => identity.groups))
    const message = `the filters match no group version of "${input}"`
    throw new InputError({ message, hint: `Its groups are ${formatTruncatedList([...groups].sort(), 40)}.` })
  }

  const documents: SourceDocument[] = []
  for (const path of selectedPaths
    .sort()
    .flatMap((groupVersionPath) => [`/openapi/v3/${groupVersionPath}`, `/${groupVersionPath}`])) {
    context.reportProgress(`Reading ${path} of ${input}`)
    const response = await cluster
      .request({ path })
      .catch((error) => throwReadError(error, path, 'To exclude this group, list the other groups in --group.'))
    documents.push(...readSource(input + path, stringifyJson(response, 2)))
  }
  return documents
}
