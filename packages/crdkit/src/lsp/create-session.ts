import { EditorSession, type EditorSessionOptions } from '@crdkit/validate/internal/editor'
import { processWorkspaceOptions } from '../input/context.ts'
import type { ProjectDefinition, ProjectSettings } from './project-settings.ts'

/** Returns a session that uses the cache, clusters and modules as the command line does, but not its terminal. */
export function createSession(
  { rootDirectory, isTrusted, isRecursive }: ProjectDefinition,
  { options, catalog }: ProjectSettings,
  hooks: Pick<EditorSessionOptions, 'onLoaded' | 'onWarning' | 'fileSystem'>,
): EditorSession {
  const { cacheDirectory, schemes, runModules } = processWorkspaceOptions
  return new EditorSession({
    ...hooks,
    rootDirectory,
    isTrusted,
    isRecursive,
    options,
    cacheDirectory,
    schemes,
    runModules,
    getCatalogOptions: () => catalog,
  })
}
