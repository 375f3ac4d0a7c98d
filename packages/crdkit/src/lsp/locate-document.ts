// Decides which project a document belongs to, and under which path it is validated.
import { randomUUID } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { InputError } from '@crdkit/schema/internal/read'
import { isWithin } from '@crdkit/validate/internal/input'
import { findConfig } from '../config/config.ts'
import type { ProjectDefinition } from './project-settings.ts'

export interface DocumentLocation {
  /** Absolute, and beneath the root directory of `project`. */
  readonly path: string
  readonly project: ProjectDefinition
}

/** The root of the documents that have no file when no workspace folder is open. It is never created. */
const VIRTUAL_DIRECTORY = join(tmpdir(), `crdkit-${randomUUID()}`)

/** Returns the absolute path of `uri`, or `undefined` if it does not name a local file. */
export function toFilePath(uri: string): string | undefined {
  try {
    return resolve(fileURLToPath(uri))
  } catch {
    return undefined
  }
}

/**
 * `workspaceDirectories` are the client's workspace folders, to which `isTrusted` applies. A file outside them belongs
 * to its git repository or else its directory, and a document without a file to the first of them.
 */
export function locateDocument(
  uri: string,
  workspaceDirectories: readonly string[],
  isTrusted: boolean,
  onWarning: (message: string) => void,
): DocumentLocation {
  const filePath = toFilePath(uri) ?? join(workspaceDirectories[0] ?? VIRTUAL_DIRECTORY, createFileName(uri))
  if (dirname(filePath) === VIRTUAL_DIRECTORY) {
    const project = { rootDirectory: VIRTUAL_DIRECTORY, configFile: undefined, isTrusted: false, isRecursive: false }
    return { path: filePath, project }
  }
  const [workspaceDirectory] = workspaceDirectories
    .filter((directory) => isWithin(filePath, directory))
    .sort((a, b) => b.length - a.length)
  const root = workspaceDirectory ?? findRepositoryRoot(dirname(filePath))
  // Rendering reads the files of a repository beneath its real path.
  const rootDirectory = getRealPath(root ?? dirname(filePath))
  const path = join(rootDirectory, relative(root ?? dirname(filePath), filePath))
  const project = {
    rootDirectory,
    configFile: tryFindConfig(dirname(path), onWarning),
    isTrusted: isTrusted && workspaceDirectory !== undefined,
    isRecursive: root !== undefined,
  }
  return { path, project }
}

/** Resolves the symbolic links in the part of `path` that exists. */
export function getRealPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  return dirname(path) === path ? path : join(getRealPath(dirname(path)), basename(path))
}

function createFileName(uri: string): string {
  return `${uri.replace(/[^\w.-]/g, (character) => `%${character.charCodeAt(0).toString(16)}`).slice(-200)}.yaml`
}

function findRepositoryRoot(directory: string): string | undefined {
  if (existsSync(join(directory, '.git'))) return directory
  return dirname(directory) === directory ? undefined : findRepositoryRoot(dirname(directory))
}

function tryFindConfig(directory: string, onWarning: (message: string) => void): string | undefined {
  try {
    return findConfig(directory)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    onWarning(error.message)
    return undefined
  }
}
