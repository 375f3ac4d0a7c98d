// Decides which crdkit runs. Nothing from an untrusted workspace may, so its directories are also removed from PATH.
import { delimiter, isAbsolute, join, relative, sep } from 'node:path'

export interface ServerEnvironment {
  /** The setting `crdkit.path`. While the workspace is untrusted, VS Code returns only the user's own value. */
  readonly configuredPath: string
  readonly isTrusted: boolean
  readonly workspaceDirectories: readonly string[]
  /** A directory that no workspace controls. */
  readonly extensionDirectory: string
  /** The value of PATH. */
  readonly searchPath: string
}

export interface ServerCommand {
  readonly executable: string
  readonly workingDirectory: string
  readonly searchPath: string
}

export function selectServerCommand(environment: ServerEnvironment): ServerCommand {
  const { configuredPath, isTrusted, workspaceDirectories, extensionDirectory } = environment
  const directories = environment.searchPath.split(delimiter)
  if (isTrusted) {
    const localDirectories = workspaceDirectories.map((directory) => join(directory, 'node_modules', '.bin'))
    return {
      executable: configuredPath || 'crdkit',
      workingDirectory: workspaceDirectories[0] ?? extensionDirectory,
      searchPath: [...localDirectories, ...directories].join(delimiter),
    }
  }
  const isOutsideWorkspace = (path: string): boolean =>
    isAbsolute(path) && !workspaceDirectories.some((directory) => isWithin(path, directory))
  return {
    executable: isOutsideWorkspace(configuredPath) ? configuredPath : 'crdkit',
    // Windows searches the working directory for a command, and a version manager reads its configuration there.
    workingDirectory: extensionDirectory,
    searchPath: directories.filter(isOutsideWorkspace).join(delimiter),
  }
}

function isWithin(path: string, directory: string): boolean {
  const relativePath = relative(directory, path)
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath)
}
