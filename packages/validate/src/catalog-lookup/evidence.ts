// Matches references to projects. A reference supplies only a version: what is fetched always comes from the project.
import { posix } from 'node:path'
import type { Location } from '@crdkit/schema/internal/read'
import { findChart } from '../catalog/charts.ts'
import { formatTag } from '../catalog/versions.ts'
import type { Project } from '../input/catalog/projects.ts'
import { isVersionConstraint, type VersionRequest } from '../input/catalog/resolve-version.ts'
import type { Reference } from './references.ts'

/** A statement, in the repository that is validated, of which release of a project is installed. */
export interface Evidence {
  readonly project: Project
  readonly request: VersionRequest
  /** Such as `chart keda 2.17.0`. */
  readonly description: string
  readonly reference: Reference
  readonly file: string
}

export async function findEvidence(
  references: readonly Reference[],
  projects: readonly Project[],
): Promise<Evidence[]> {
  const evidence: Evidence[] = []
  for (const reference of references) {
    for (const project of projects) {
      const match = matchReference(reference, project, projects)
      if (!match) continue
      const { chart, constraint } = match
      const isUsable = constraint !== undefined && (await isVersionConstraint(constraint))
      const subject = chart ? `chart ${chart.name}` : reference.type === 'repository' ? 'git ref' : 'version'
      evidence.push({
        project,
        request: isUsable ? match : {},
        description: `${subject} ${reference.version ?? 'without a version'}`,
        reference,
        file: reference.document.file,
      })
    }
  }
  return evidence
}

export function locateEvidence({ reference }: Evidence): Location {
  return reference.document.locate(reference.path)
}

function matchReference(
  reference: Reference,
  project: Project,
  projects: readonly Project[],
): VersionRequest | undefined {
  const constraint = reference.version
  if (reference.type === 'project') return reference.name === project.name ? { constraint } : undefined
  if (reference.type === 'chart') {
    const chart = findChart(project, reference.name, reference.url)
    return chart && { chart, constraint }
  }
  if (normalizeRepositoryUrl(reference.url) !== normalizeRepositoryUrl(project.repository)) return undefined
  const variant = projects.find(
    (candidate) =>
      candidate.variantOf === (project.variantOf ?? project.name) && isVariantFile(candidate, reference.file),
  )
  if (project.variantOf ? variant !== project : variant) return undefined
  return parseRef(project, constraint)
}

/** Returns true if `file`, a release asset or a path in the repository, installs `variant`. */
function isVariantFile({ assets = [], crds }: Project, file: string): boolean {
  // An older range may have the paths of the base project.
  const prefixes = crds[0]?.paths.map((path) => path.replace(/\/[^/]*\*[^/]*$/, '')) ?? []
  return assets.includes(posix.basename(file)) || prefixes.some((prefix) => `${file}/`.startsWith(`${prefix}/`))
}

/** Returns the request of a tag of `project` or of one of its charts. Any other `ref` is a range or a branch. */
function parseRef(project: Project, ref = ''): VersionRequest {
  const charts = project.charts?.filter(({ appVersion }) => appVersion && !appVersion.repository) ?? []
  for (const chart of [undefined, ...charts]) {
    const pattern = formatTag(chart?.appVersion ?? project, '\0')
      .split('\0')
      .map(RegExp.escape)
      .join(String.raw`(\d.*)`)
    const constraint = new RegExp(`^${pattern}$`).exec(ref)?.[1]
    if (constraint) return { chart, constraint }
  }
  return { constraint: ref || undefined }
}

/** Returns `HOST/PATH`, which is the same for every protocol. */
export function normalizeRepositoryUrl(url: string): string {
  return url
    .toLowerCase()
    .replace(/^\w+:\/\//, '')
    .replace(/^[^/]*@/, '')
    .replace(/^([^/:]+):(\d+\/)?/, '$1/')
    .replace(/(\.git)?\/?$/, '')
}
