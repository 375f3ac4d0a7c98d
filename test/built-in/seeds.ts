// The valid objects in seeds/. Between them they use every field that has a rule.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { admit, type JsonObject, type Kind } from '@crdkit/runtime'
import { getDescriptor, getValueAtPath, type SchemaNode } from '@crdkit/runtime/internal'
import { loadAll } from 'js-yaml'
import { findBuiltInKind, listAllBuiltInKinds } from './kinds.ts'

export interface Seed {
  /** The kind and the name, as in `Service/web`. */
  readonly title: string
  readonly kind: Kind
  readonly schema: SchemaNode
  /** `original`, without the values that the test server's version rejects. */
  readonly object: JsonObject
  readonly original: JsonObject
}

const SEED_DIRECTORY = join(import.meta.dirname, 'seeds')

/** Returns no seed if the test server does not serve the kind of `document`. */
function createSeed(document: unknown): Seed[] {
  // The copy expands YAML aliases, so that mutating one occurrence leaves the others unchanged.
  const original = JSON.parse(JSON.stringify(document))
  if (
    !listAllBuiltInKinds().some(({ apiVersion, kind }) => apiVersion === original.apiVersion && kind === original.kind)
  )
    throw new Error(`A seed has the unknown kind ${original.apiVersion} ${original.kind}`)
  const kind = findBuiltInKind(original.apiVersion, original.kind)
  if (!kind) return []
  const title = `${original.kind}/${original.metadata?.name ?? ''}`
  return [{ title, kind, schema: getDescriptor(kind).schema, object: omitRejectedValues(kind, original), original }]
}

/** Removes the value of each issue, or its nearest ancestor if it is absent, until `kind` accepts the object. */
function omitRejectedValues(kind: Kind, original: JsonObject): JsonObject {
  const object = structuredClone(original)
  for (let result = admit(kind, object); !result.ok; result = admit(kind, object)) {
    const path = [...result.issues[0]!.path]
    while (getValueAtPath(object, path) === undefined) path.pop()
    const key = path.pop()
    if (key === undefined) throw new Error(`A seed of ${kind.kind} is invalid: ${JSON.stringify(result.issues)}`)
    const parent: any = getValueAtPath(object, path)
    if (Array.isArray(parent)) parent.splice(key as number, 1)
    else delete parent[key]
  }
  return object
}

export const seeds: Seed[] = readdirSync(SEED_DIRECTORY)
  .sort()
  .flatMap((file) => loadAll(readFileSync(join(SEED_DIRECTORY, file), 'utf8')))
  .flatMap(createSeed)
