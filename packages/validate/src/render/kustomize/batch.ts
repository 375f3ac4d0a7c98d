// Builds many roots in one kustomize process. A process takes about as long to start as to build a typical root, and
// several times as long if it loads its schema.
//
// Each root gets a marker as a name suffix, so that equal names do not collide, and the marker is removed from the
// output. Only the last step of a build, which updates the references to renamed objects, sees several roots. The
// result equals that of a single build, because:
// - among candidates of one name, kustomize prefers the one with the referrer's suffixes, and a root that has its own
//   prefix, suffix or reference configuration is not batched;
// - a root that has a kind which gets no suffix, or whose references include a namespace, is not batched;
// - a reference that was resolved in another root has that root's marker, and both are then built again alone.
import { resolvePlainScalar } from '@crdkit/schema/internal/read'
import { toRecord } from '../../manifests/manifest.ts'
import { isComponent, type KustomizationNode } from './load.ts'
import { listDirectories, type StagedDirectory } from './stage.ts'

/** The cost of a build grows with the square of its object count. */
export const MAX_BATCH_SIZE = 16

const MARKER_PREFIX = '-zcrdkitroot'
const MARKER = /-zcrdkitroot(\d+)z/g
/** A plain scalar that ends with a marker. */
const MARKED_SCALAR = /(?<=[:-] )([^\s'"]+)-zcrdkitroot\d+z$/gm

/** The fields of a kustomization that neither add affixes to names, nor configure or add a transformer. */
const BASIC_FIELDS = new Set(
  `apiVersion kind metadata resources bases components namespace patches patchesStrategicMerge patchesJson6902 images
  replicas labels commonLabels commonAnnotations configMapGenerator secretGenerator generatorOptions
  buildMetadata`.split(/\s+/),
)
const UNBATCHABLE_TEXT =
  /\bkind["']?: *["']?(Namespace|CustomResourceDefinition|APIService|\w*RoleBinding|\w+WebhookConfiguration)\b|zcrdkitroot/

export function isBatchable(root: StagedDirectory): boolean {
  return (
    !isComponent(root.node.document) &&
    listDirectories(root).every(
      ({ node, files, kustomization }) =>
        hasOnlyBasicFields(node) &&
        !/allow(Name|Kind)Change|zcrdkitroot/i.test(kustomization) &&
        !files.values().some((file) => file.matches(UNBATCHABLE_TEXT)),
    )
  )
}

export function hasOnlyBasicFields({ document }: KustomizationNode): boolean {
  return Object.keys(toRecord(document.value)).every((field) => BASIC_FIELDS.has(field))
}

export function formatMarker(rootIndex: number): string {
  return `${MARKER_PREFIX}${rootIndex}z`
}

/**
 * Distributes the `objectTexts` of a batch among its `rootCount` roots. A root whose result may differ from that of a
 * single build gets `undefined`.
 */
export function splitBatchOutput(objectTexts: readonly string[], rootCount: number): (string[] | undefined)[] {
  const outputs = Array.from({ length: rootCount }, (): string[] | undefined => [])
  for (const text of objectTexts) {
    const rootIndexes = [...new Set(text.matchAll(MARKER).map(([, index]) => Number(index)))]
    if (rootIndexes.length === 0) return outputs.fill(undefined)
    // The marker makes a string of a name such as 123, 2024-01-01 or true.
    const changesType = text
      .matchAll(MARKED_SCALAR)
      .some(([, name = '']) => /^\d/.test(name) || resolvePlainScalar(name))
    for (const index of rootIndexes) {
      if (rootIndexes.length > 1 || changesType) outputs[index] = undefined
      outputs[index]?.push(text.replace(MARKER, ''))
    }
  }
  return outputs
}
