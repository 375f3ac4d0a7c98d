// Explains a failed build. kustomize's messages name staged files and no lines.
import { formatPath, isObject } from '@crdkit/runtime/internal'
import { containsSecret, type Location, type SourceDocument } from '@crdkit/schema/internal/read'
import { createNotAnObjectError } from '../../checks/header.ts'
import { createManifest, toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { formatSuggestion } from '../../text/format.ts'
import { getItems, getReadErrors, getString, getSubdocument, omitExcerpt } from '../documents.ts'
import { createRenderError } from '../plan.ts'
import { collectScalars, redactMessage } from '../redact.ts'
import type { SourceFile } from '../source-file.ts'
import type { KustomizationNode } from './load.ts'
import { listPatches } from './patches.ts'
import { listDirectories, type StagedDirectory } from './stage.ts'

const STAGED_NAME = /(?:\.\.|\/)?\/?(?:dir-[\da-f]{32}\/(?=file-))?((?:dir-[\da-f]{32}|file-[\da-f]{16}))/g
/** Each level of kustomizations adds one of these before the cause. */
const NESTING_PREFIX =
  /^.*((recursed accumulation of (path|component)|couldn't make target for path) '[^']*': |^Error: )/ims
/** kustomize tries each resource as a file and as a directory, and reports both failures. */
const FILE_FAILURE = /^accumulating resources: accumulation err='(.*)': must build at directory.*/s
/** The messages for an object that is absent, possibly because it is in a part that is not rendered. */
export const ABSENT_OBJECT: RegExp =
  /nothing selected by|no matches for|failed to find unique target|cannot be mapped|cannot merge or replace|does not match a resource/

const COMMON_FIELDS = `apiVersion kind resources components namespace namePrefix nameSuffix labels commonLabels
  commonAnnotations patches images replicas replacements configMapGenerator secretGenerator generatorOptions helmCharts
  target path patch literals files envs newName newTag`.split(/\s+/)

/** Returns the errors for which kustomize rejects the resource `file`. */
export function findResourceErrors(file: SourceFile): ValidationFinding[] {
  return [...getReadErrors(file), ...file.documents.flatMap(findDocumentErrors)]
}

function findDocumentErrors(document: SourceDocument): ValidationFinding[] {
  const manifest = createManifest(document)
  if (manifest.kind === undefined) return [createNotAnObjectError(manifest)]
  if (!toRecord(toRecord(document.value).metadata).name) {
    const location = document.locate(['metadata'], 'key')
    return [createRenderError({ message: `${manifest.kind}: kustomize requires metadata.name`, location })]
  }
  return (document.repeatedKeys ?? []).slice(0, 10).map(({ path, location, first }) => ({
    severity: 'error',
    reason: 'RepeatedKey',
    message: `the key ${JSON.stringify(formatPath(path))} is repeated`,
    location,
    hint: `It is on line ${first.line} too, and kustomize rejects the file.`,
  }))
}

/** Returns the finding for the `stderr` of the failed build of `root`, and the kustomization that has failed. */
export function explainFailure(
  root: StagedDirectory,
  stderr: string,
): { finding: ValidationFinding; node: KustomizationNode } {
  const directories = listDirectories(root)
  const names = new Map(
    directories.flatMap(({ id, node, files }) => [
      [id, node.document.file],
      ...[...files].map((file): [string, string] => [file.id, file.name]),
    ]),
  )
  const output = stderr.replace(/^(# Warning|\d{4}\/\d\d\/\d\d ).*\n/gm, '').trim()
  const cause = output.replace(NESTING_PREFIX, '')
  const context = output.slice(0, output.length - cause.length)
  const failedId = context.match(/dir-[\da-f]{32}/g)?.at(-1)
  const failed = directories.find(({ id }) => id === failedId) ?? root
  const message = redactMessage(
    cause.replace(FILE_FAILURE, '$1').replace(STAGED_NAME, (text, id) => names.get(id) ?? text),
    directories.flatMap(listSecretValues),
  )
  const unknownField = /unknown field "([^"]*)"/.exec(cause)?.[1]
  const finding = createRenderError({
    message: `kustomize cannot build this: ${message}`,
    location: locateCause(failed, cause, unknownField),
    hint: unknownField && formatSuggestion(unknownField, COMMON_FIELDS),
  })
  return { finding, node: failed.node }
}

function locateCause({ node }: StagedDirectory, cause: string, unknownField: string | undefined): Location {
  const { document, entries } = node
  const fieldName = unknownField ?? /Go struct field \S*?(\w+) of type/.exec(cause)?.[1]
  const field = fieldName === undefined ? undefined : findField(document, fieldName)
  if (field) return field.locate([], 'key')
  const patchLocation = locatePatch(node, cause)
  if (patchLocation) return patchLocation
  const entry = entries.findLast(({ file }) => file && cause.includes(file.id))
  return omitExcerpt(document.locate(entry?.fieldPath ?? (/\bpatch/i.test(cause) ? ['patches'] : []), 'key'))
}

/** Returns the first field called `name` at any depth of `document`. */
function findField(document: SourceDocument, name: string): SourceDocument | undefined {
  if (isObject(document.value) && name in document.value) return getSubdocument(document, name)
  const children = [
    ...getItems(document),
    ...Object.keys(toRecord(document.value)).map((key) => getSubdocument(document, key)),
  ]
  return children
    .values()
    .map((child) => findField(child, name))
    .find(Boolean)
}

/** Returns the location of the patch without a target, or of the JSON patch operation, that `cause` is about. */
function locatePatch(node: KustomizationNode, cause: string): Location | undefined {
  for (const { document, target } of listPatches(node)) {
    const name = getString(document, 'metadata', 'name')
    const isUnmatched =
      !target && cause.includes(`patch ${getString(document, 'kind')}.`) && cause.includes(`/${name}.`)
    if (isUnmatched) return document.locate(['metadata', 'name'])
    const operation = getItems(document).find((item) => {
      const pointer = getString(item, 'path')
      return pointer && (cause.includes(`${pointer}:`) || cause.includes(`"${pointer}"`))
    })
    if (operation) {
      const location = operation.locate(['path'])
      return toRecord(target).kind === 'Secret' ? omitExcerpt(location) : location
    }
  }
  return undefined
}

function listSecretValues({ node, resources }: StagedDirectory): string[] {
  const patches = listPatches(node)
  const secrets = [...resources.flatMap(({ documents }) => documents), ...patches.map(({ document }) => document)]
  const assignments = [
    ...getItems(node.document, 'secretGenerator').flatMap(({ value }) => collectScalars(toRecord(value).literals)),
    ...node.entries
      .filter(({ fieldPath }) => fieldPath[0] === 'secretGenerator')
      .flatMap(({ file }) => file?.text.split('\n') ?? []),
  ]
  return [
    ...secrets.flatMap(({ value }) => (containsSecret(value) ? collectScalars(value, /^(string_?)?data$/i) : [])),
    ...patches.flatMap(({ document, target }) =>
      toRecord(target).kind === 'Secret' ? collectScalars(document.value, /^value$/) : [],
    ),
    ...assignments.map((assignment) => assignment.slice(assignment.indexOf('=') + 1)),
    // A patch that cannot be parsed is quoted whole.
    ...collectScalars(node.document.value, /^patch(esStrategicMerge)?$/).filter((text) => /secret/i.test(text)),
  ]
}
