// Resolves the input `catalog:NAME[@VERSION]`.
import { InputError } from '@crdkit/schema/internal/read'
import type { Input, InputContext } from '../context.ts'
import type { Source } from '../source.ts'
import { getProject } from './projects.ts'
import { getCatalogSession } from './session.ts'

const VERSION = /^v?(\d[\w.+-]*)$/

export async function findCatalogSources(context: InputContext, { text, location }: Input): Promise<Source[]> {
  const [, name = '', rawVersion] = /^catalog:([^@]*)(?:@(.*))?$/s.exec(text) ?? []
  const session = getCatalogSession(context)
  const project = getProject(session.projects, name)
  const requestedVersion = rawVersion ?? project.version
  const exactVersion = VERSION.exec(requestedVersion ?? '')?.[1]
  if (requestedVersion !== undefined && exactVersion === undefined) {
    throw new InputError({
      message: `${JSON.stringify(requestedVersion)} is not a version of ${name}`,
      hint: `The newest that the catalog knows is catalog:${name}@${project.latest}.`,
    })
  }
  const version = exactVersion ?? (await session.resolveVersion(project, {}))
  const sources = await session.loadRelease(project, version)
  if (exactVersion === undefined && session.mode === 'use' && session.findLockedVersion(project, {}) === undefined) {
    context.reportWarning({
      message: `${text} has no version, so it is the catalog's newest release, ${version}`,
      hint: `To keep that release when crdkit is upgraded, write ${text}@${version}`,
    })
  } else if (location) session.warnIfNotLocked(name, version)
  return sources
}
