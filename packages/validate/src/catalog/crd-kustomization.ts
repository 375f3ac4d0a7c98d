// Builds the kind of kustomization that Kubebuilder projects have for their CRDs, without running kustomize.
import { posix } from 'node:path'
import { type JsonObject, type JsonValue, stringifyJson } from '@crdkit/runtime'
import { isObject } from '@crdkit/runtime/internal'
import { applyJsonPatch, applyMergePatch } from '@crdkit/runtime/internal/apply'
import { InputError, readSource } from '@crdkit/schema/internal/read'
import type { RepositoryFile } from './entry.ts'

interface Patch {
  readonly path?: string
  readonly patch?: string
  readonly target?: { readonly kind?: string; readonly name?: string }
}

interface Kustomization {
  readonly resources?: readonly string[]
  readonly patches?: readonly (Patch | string)[]
  readonly patchesJson6902?: readonly Patch[]
  readonly patchesStrategicMerge?: readonly string[]
}

/**
 * Returns the `resources` of the kustomization in `directory` with its patches applied, or nothing if `files` has no such
 * kustomization. A file that no patch changes is returned unchanged. A CRD has no list with a merge key, so a strategic
 * merge patch is a JSON merge patch.
 */
export function buildCrdKustomization(files: readonly RepositoryFile[], directory: string): RepositoryFile[] {
  const findFile = (path: string): RepositoryFile | undefined =>
    files.find((file) => file.path === posix.join(directory, path))
  const getFile = (path: string): RepositoryFile => {
    const file = findFile(path)
    if (file) return file
    throw new InputError({ message: `the kustomization in ${directory} names ${path}, which is not a file below it` })
  }
  const kustomizationFile = findFile('kustomization.yaml')
  if (!kustomizationFile) return []
  const kustomization = parseValues(kustomizationFile)[0] as Kustomization
  const patches = [kustomization.patchesStrategicMerge, kustomization.patches, kustomization.patchesJson6902]
    .flatMap((list): readonly (Patch | string)[] => list ?? [])
    .map((patch): Patch => (typeof patch === 'string' ? { path: patch } : patch))
    .flatMap(({ path, patch = '', target }) =>
      parseValues(path ? getFile(path) : { ...kustomizationFile, bytes: Buffer.from(patch) }).map((body) => ({
        body,
        target: target ?? { name: RegExp.escape(getObjectName(body)) },
      })),
    )
  return (kustomization.resources ?? []).map(getFile).map((file) => {
    const objects = parseValues(file).filter(isObject)
    const patchedObjects = objects.map((object) =>
      patches.filter(({ target }) => isPatchTarget(object, target)).reduce(applyPatch, object),
    )
    if (patchedObjects.every((object, index) => object === objects[index])) return file
    return { ...file, bytes: Buffer.from(patchedObjects.map((object) => stringifyJson(object)).join('\n---\n')) }
  })
}

function parseValues({ path, bytes }: RepositoryFile): JsonValue[] {
  return readSource(path, bytes).map(({ value }) => value as JsonValue)
}

function getObjectName(object: JsonValue): string {
  return isObject(object) && isObject(object.metadata) ? String(object.metadata.name) : ''
}

function isPatchTarget(object: JsonObject, { kind, name = '.*' }: NonNullable<Patch['target']>): boolean {
  return (kind === undefined || kind === object.kind) && new RegExp(`^(?:${name})$`).test(getObjectName(object))
}

function applyPatch(object: JsonObject, { body }: { body: JsonValue }): JsonObject {
  if (Array.isArray(body)) return applyJsonPatch(object, body as JsonObject[]) as JsonObject
  // A patch's metadata selects its target, and adds only labels and annotations.
  const { spec = {} } = body as JsonObject
  return applyMergePatch(object, { spec }) as JsonObject
}
