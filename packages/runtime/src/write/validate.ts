// The last stage of a write: validation of the prepared object, in the server's order.
// The server quirks here are those of k8s.io/apiserver's pkg/registry/rest/create.go and update.go.

import { checkMetadata, checkMetadataUpdate, METADATA_PATH, pathSegmentName } from '../metadata/check.ts'
import { runWithVersion } from '../model/emulated-version.ts'
import type { InlineValidator } from '../schema/inline-validator.ts'
import type { IssueCollector, ResourceJson, Write } from './request.ts'
import type { Strategy } from './strategy.ts'

/** Adds the issues and warnings of the prepared `write.object` to `collector`. The object is not mutated. */
export function validateWrite(
  strategy: Strategy,
  write: Write,
  collector: IssueCollector,
  inlineValidator?: InlineValidator,
): void {
  const { operation, old } = write
  const object = old ? write.object : addGeneratedName(write.object)
  const { metadata } = object
  runWithVersion(strategy.kubernetesVersion, () => {
    if (old) {
      collector.reject('metadata', checkMetadata(metadata, METADATA_PATH, pathSegmentName))
      collector.reject('metadata', checkMetadataUpdate(metadata, old.metadata, METADATA_PATH))
    }
    // An object with the wrong `kind` was decoded without this schema, so inline validation does not apply.
    const isPrevalidated =
      inlineValidator !== undefined &&
      object.kind === strategy.kind &&
      inlineValidator.isValidObject(strategy.root, object)
    strategy.validate({ operation, object, old }, collector, isPrevalidated)
  })
}

/** Server quirk: validation sees a generated name: the prefix, truncated to 58 characters, and five random ones. */
function addGeneratedName(object: ResourceJson): ResourceJson {
  const { name, generateName } = object.metadata
  if (name || !generateName) return object
  return { ...object, metadata: { ...object.metadata, name: `${generateName.slice(0, 58)}xxxxx` } } as ResourceJson
}
