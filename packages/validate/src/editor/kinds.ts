// The kinds that `explain` knows: those of a run's inputs, and those whose CRDs an editor would find in the repository.

import { homedir } from 'node:os'
import { decodeText, ignoreInputError } from '@crdkit/schema/internal/read'
import { findRelativeRoot } from '../catalog-lookup/source-documents.ts'
import { ResultCache } from '../input/cache.ts'
import type { InputContext } from '../input/context.ts'
import { type IndexedCrd, indexCrds } from '../input/crd-index.ts'
import { isWithin } from '../input/file-cache.ts'
import { readInstalledCrds } from '../input/installed-crds.ts'
import { createKindIndex, type KindIndex } from '../kinds/kind-index.ts'
import type { ValidateOptions } from '../options.ts'
import { mayDefineCrds, selectByPrecedence } from './crd-set.ts'
import { FileIndex } from './file-index.ts'
import type { IndexedFile } from './scan-file.ts'

/** It need not exist. Of several releases of a CRD, the one nearest to it is selected. */
const OBJECT_FILE = 'object.yaml'
const API_GROUP = /apiVersion["']?: *["']?([a-z\d.-]+)\//g

export async function indexWorkspaceKinds(
  context: InputContext,
  settings: Omit<ValidateOptions, 'manifests'>,
  searchesRepository: boolean,
): Promise<KindIndex> {
  const directory = searchesRepository ? findSearchDirectory(context) : undefined
  const options = { ...settings, manifests: directory === undefined ? [] : [directory] }
  const diskCache = new ResultCache(options.cache === false ? undefined : context.cacheDirectory)
  const installed = await readInstalledCrds(context, options, diskCache)
  const fileIndex =
    directory && new FileIndex(context, { directory, exclude: options.exclude ?? [], isRecursive: true })
  const files = fileIndex ? (await fileIndex.list()).files : []
  const crds = selectByPrecedence([installed.crds, findCrds(context, files, diskCache)])
  diskCache.evictOldEntries()
  return createKindIndex(context, options, OBJECT_FILE, { ...installed, crds }, findUsedGroups(files))
}

/** Returns the root of the git repository, or else the root directory, unless that contains the home directory. */
function findSearchDirectory({ files }: InputContext): string | undefined {
  const directory = findRelativeRoot(files, '.') ?? '.'
  return directory === '.' && !files.exists('.git') && isWithin(homedir(), files.getAbsolutePath('.'))
    ? undefined
    : directory
}

function findCrds(context: InputContext, files: readonly IndexedFile[], diskCache: ResultCache): IndexedCrd[] {
  // A chart's templates and other unusable files may have nothing to do with the requested kind.
  const quietContext = { ...context, reportWarning(): void {} }
  return files
    .filter(mayDefineCrds)
    .flatMap(({ source }) => ignoreInputError(() => indexCrds(quietContext, [source], diskCache)) ?? [])
}

function findUsedGroups(files: readonly IndexedFile[]): Set<string> {
  const groups = files
    .values()
    .filter((file) => file.kinds.size > 0 && !mayDefineCrds(file))
    .flatMap(({ source }) => ignoreInputError(() => decodeText(source.bytes()).matchAll(API_GROUP)) ?? [])
    .map(([, group]) => group as string)
  return new Set(groups)
}
