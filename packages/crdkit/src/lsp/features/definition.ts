import { pathToFileURL } from 'node:url'
import type { Position as SourcePosition } from '@crdkit/schema/internal/read'
import type { DefinitionParams, Location, Position } from 'vscode-languageserver'
import type { FeatureHost } from './host.ts'
import { findTarget, getTokenField } from './target.ts'

/** Returns the key that declares the field under the cursor in its CRD. A built-in kind has no such file. */
export async function findDefinition(host: FeatureHost, params: DefinitionParams): Promise<Location | undefined> {
  const target = await findTarget(host, params)
  const field = target && getTokenField(target)
  const location = field && target?.kind?.locate?.(field.schemaPath)
  if (!location) return undefined
  const range = { start: toPosition(location), end: toPosition(location.end ?? location) }
  return { uri: pathToFileURL(location.file).href, range }
}

function toPosition({ line, column }: SourcePosition): Position {
  return { line: line - 1, character: column - 1 }
}
