// The built-in kinds straight from schemas/kubernetes, so that a change to a rule or a function needs no build.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Kind, UnknownResource } from '@crdkit/runtime'
import { defineKind } from '@crdkit/runtime/codegen'
import { getDescriptor, isInVersionRange } from '@crdkit/runtime/internal'
import { type CrdModel, createKindFromModel } from '@crdkit/schema/internal/model'
import { readOpenApi } from '@crdkit/schema/internal/openapi'
import { readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import { SERVER_FEATURE_GATES, SERVER_VERSION } from './test-server.ts'

export const SCHEMAS = join(import.meta.dirname, '../../schemas/kubernetes')

/** Returns the documents in `directory` under schemas/kubernetes, recursively. */
export function readSchemas(directory = '.'): SourceDocument[] {
  return readdirSync(join(SCHEMAS, directory), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.yaml'))
    .sort()
    .map((path) => join(SCHEMAS, directory, path))
    .flatMap((path) => readSource(path, readFileSync(path)))
}

export function loadBuiltInModels(documents: readonly SourceDocument[] = readSchemas()): CrdModel[] {
  const { resources, getKindModel } = readOpenApi(documents)
  return resources.map(getKindModel)
}

let allKinds: Kind<UnknownResource>[] | undefined
let servedKinds: Kind<UnknownResource>[] | undefined

/** Returns the kinds of all versions. An error in a rules file is thrown with its file and line. */
export function listAllBuiltInKinds(): Kind<UnknownResource>[] {
  allKinds ??= loadBuiltInModels().map((model) => createKindFromModel(model, model.versions[0]!))
  return allKinds
}

/** Returns the kinds that the test server serves by default, as it validates them. */
export function listBuiltInKinds(): Kind<UnknownResource>[] {
  servedKinds ??= listAllBuiltInKinds()
    .map(getDescriptor)
    .filter(({ builtIn }) => isInVersionRange(SERVER_VERSION, builtIn!.served) && !builtIn!.served?.gate)
    .map((descriptor) =>
      defineKind({ ...descriptor, kubernetesVersion: SERVER_VERSION, featureGates: SERVER_FEATURE_GATES }),
    )
  return servedKinds
}

/** The equivalent of `builtInKind` in `crdkit`, for the test server. */
export function findBuiltInKind(apiVersion: string, kind: string): Kind<UnknownResource> | undefined {
  return listBuiltInKinds().find((each) => each.apiVersion === apiVersion && each.kind === kind)
}
