// Reads a project's licence and notices.
import { decodeText } from '@crdkit/schema/internal/read'
import type { CatalogProject, RepositoryReader } from '../../packages/validate/src/catalog/entry.ts'
import { formatTag } from '../../packages/validate/src/catalog/versions.ts'

const LICENSE_PATHS = ['LICENSE', 'LICENSE.md', 'LICENSE.txt', 'licenses/LICENSE']
const NOTICE_PATHS = ['NOTICE', 'NOTICE.md', 'NOTICE.txt', 'LICENSING.md']

/**
 * Where to get the licence's text, for a project whose repository lacks it. KubeBlocks names the licence of its CRDs only
 * in LICENSING.md.
 */
const LICENSE_SOURCES: Readonly<Record<string, { repository: string; tag: string }>> = {
  kubeblocks: { repository: 'https://github.com/kubernetes/api', tag: 'v0.34.0' },
}

interface License {
  /** Matches the start of the licence's text. */
  readonly pattern: RegExp
  /** True if generated code can be published under it, with no condition on the programs that import that code. */
  readonly isRedistributable: boolean
}

/** By SPDX identifier. */
export const LICENSES: Readonly<Record<string, License>> = {
  'AGPL-3.0-only': { pattern: /GNU AFFERO GENERAL PUBLIC LICENSE/, isRedistributable: false },
  'Apache-2.0': { pattern: /Apache License\s+Version 2\.0/, isRedistributable: true },
  'BSD-3-Clause': { pattern: /BSD 3-Clause/, isRedistributable: true },
  'BUSL-1.1': { pattern: /Business Source License/, isRedistributable: false },
  'Elastic-2.0': { pattern: /Elastic License 2\.0/, isRedistributable: false },
  MIT: { pattern: /MIT License/, isRedistributable: true },
  'MPL-2.0': { pattern: /Mozilla Public License,? [Vv]ersion 2\.0/, isRedistributable: true },
}

const LICENSE_HEADER_LENGTH = 300

/**
 * Returns the licence of `project` at `version` as `LICENSE`, and its notices under their own names.
 * @throws if the licence file is missing or is not `project.license`, as after a change of licence.
 */
export async function readLicenseFiles(
  project: CatalogProject,
  version: string,
  readRepository: RepositoryReader,
): Promise<{ path: string; bytes: Uint8Array }[]> {
  const tag = formatTag(project, version)
  const source = LICENSE_SOURCES[project.name] ?? { repository: project.repository, tag }
  const licenses = await readRepository(source.repository, source.tag, LICENSE_PATHS)
  const pattern = LICENSES[project.license]?.pattern
  const license = licenses.find(({ bytes }) => pattern?.test(decodeText(bytes).slice(0, LICENSE_HEADER_LENGTH)))
  if (!license) throw new Error(`${tag} has no licence file that is known as ${project.license}`)
  return [{ path: 'LICENSE', bytes: license.bytes }, ...(await readRepository(project.repository, tag, NOTICE_PATHS))]
}
