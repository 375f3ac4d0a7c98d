// kustomize takes 0.2 s to load the OpenAPI schema of the built-in kinds, which is most of a typical build. It uses that
// schema only for a strategic merge patch, and only at a map with the `apiVersion` and `kind` of a built-in kind: the
// patched object, or one that it embeds outside a list. Without such a map, an empty schema gives the same output.
import { isObject, stringifyJson } from '@crdkit/runtime/internal'
import { toRecord } from '../../manifests/manifest.ts'
import { getString } from '../documents.ts'
import type { SourceFile } from '../source-file.ts'
import { hasOnlyBasicFields } from './batch.ts'
import { hasUnreadablePatch, listPatches, type Patch } from './patches.ts'
import { listDirectories, type StagedDirectory } from './stage.ts'

/** An `apiVersion` whose group has a dot and does not end with `k8s.io`. */
const CUSTOM_API_VERSION = /^[a-z\d-]+\.[a-z\d.-]+(?<!k8s\.io)\//
/** Matches a file in which some `apiVersion` may not be custom. */
const BUILT_IN_TEXT = new RegExp(`apiVersion(?!["']?: *["']?${CUSTOM_API_VERSION.source.slice(1)})`)
/** A comment can assign a definition of the schema to any field. */
const SCHEMA_COMMENT = /#.*"\$ref"/

/** Returns false only if the output of `root` does not depend on the schema of the built-in kinds. */
export function needsBuiltInSchema(root: StagedDirectory): boolean {
  const directories = listDirectories(root)
  const resources = directories.flatMap((directory) => directory.resources)
  return directories.some(
    ({ node, kustomization, files }) =>
      !hasOnlyBasicFields(node) ||
      // kustomize reads a key in any case, and `listPatches` does not.
      kustomization.matchAll(/"target":/gi).some(([key]) => key !== '"target":') ||
      /allowKindChange|\$ref/i.test(kustomization) ||
      files.values().some((file) => file.matches(SCHEMA_COMMENT)) ||
      hasUnreadablePatch(node) ||
      listPatches(node).some((patch) => mayInvolveBuiltInKind(patch, resources)),
  )
}

function mayInvolveBuiltInKind({ document, target }: Patch, resources: readonly SourceFile[]): boolean {
  // A JSON patch can change the kind of an object, or embed one, before another patch is merged into it.
  if (Array.isArray(document.value)) return /apiVersion|\/kind"|"(copy|move)"/.test(stringifyJson(document.value))
  const kind = getString(target ? { value: target } : document, 'kind') ?? ''
  // The `kind` of a target is a regular expression, and generators create the other two.
  if (!/^\w+$/.test(kind) || kind === 'ConfigMap' || kind === 'Secret' || hasBuiltInHeader(document.value)) return true
  return resources.some(
    (file) =>
      file.matches(BUILT_IN_TEXT) &&
      file.text.includes(kind) &&
      (file.problems.length > 0 ||
        file.documents.some(({ value }) => toRecord(value).kind === kind && hasBuiltInHeader(value))),
  )
}

/** Returns true if `value`, or a map in it outside any list, has an `apiVersion` that may be built in. */
function hasBuiltInHeader(value: unknown): boolean {
  if (!isObject(value)) return false
  const { apiVersion } = value
  const isBuiltIn = apiVersion !== undefined && !CUSTOM_API_VERSION.test(String(apiVersion))
  return isBuiltIn || Object.values(value).some(hasBuiltInHeader)
}
