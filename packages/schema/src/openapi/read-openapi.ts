import { findCheckPathErrors } from '@crdkit/runtime/internal/checks'
import type { CrdModel } from '../model/crd.ts'
import { InputError } from '../read/input-error.ts'
import type { SourceDocument } from '../read/source.ts'
import { ApiPackageIndex, getKindPackage } from './api-packages.ts'
import { collectBuiltInBehaviour } from './behaviour.ts'
import { createEmptyOverlay, type Overlay, readOverlays } from './overlays.ts'
import { type ApiResource, findApiResources } from './resources.ts'
import { classifySources, collectComponents, type OpenApiComponent } from './sources.ts'
import { type ResolvedType, TypeReader } from './type-reader.ts'

/** The kinds that some documents describe. */
export interface OpenApi {
  /** Sorted by group, version and kind. */
  readonly resources: readonly ApiResource[]
  /**
   * Returns the model of one of `resources`, with a single version. All models share their types.
   *
   * @throws InputError for an error in a type that it references.
   */
  getKindModel(resource: ApiResource): CrdModel
}

/** Discovery does not include the replica paths, and every built-in kind uses these. */
const SCALE_PATHS = { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' }

/**
 * Reads the OpenAPI v3, discovery, facts and rules in `documents`, and skips all other documents.
 *
 * @throws InputError with the location of each error.
 */
export function readOpenApi(documents: readonly SourceDocument[]): OpenApi {
  const sources = classifySources(documents)
  const components = collectComponents(sources.openApis)
  const resources = findApiResources(sources, components)
  const overlays = readOverlays(sources, components, new Set(resources.map(({ type }) => type)))
  const reader = new TypeReader(components, overlays, new ApiPackageIndex(resources))
  assertValidChecks(overlays, reader)
  return {
    resources,
    getKindModel(resource) {
      const root = reader.readType(resource.type)
      if (!root.schema.definition) {
        throw (components.get(resource.type) as OpenApiComponent).schema.createKeyError(
          `the kind ${resource.kind} has no fields`,
        )
      }
      return buildKindModel(resource, root, overlays.get(resource.type) ?? createEmptyOverlay())
    },
  }
}

function assertValidChecks(overlays: ReadonlyMap<string, Overlay>, reader: TypeReader): void {
  const errors = [...overlays].flatMap(([id, { checks, gatedFields }]) =>
    [...checks, ...gatedFields.map(({ field, cursor }) => ({ check: field, cursor }))].flatMap(({ check, cursor }) =>
      findCheckPathErrors(reader.readType(id).node, check).map((message) => cursor.createError(message)),
    ),
  )
  if (errors.length > 0) throw new InputError(...errors.flatMap(({ problems }) => problems))
}

function buildKindModel(resource: ApiResource, { schema, node }: ResolvedType, overlay: Overlay): CrdModel {
  const { group, kind, plural, singular, shortNames, categories, verbs, subresources } = resource
  return {
    name: group ? `${plural}.${group}` : plural,
    group,
    scope: resource.namespaced ? 'Namespaced' : 'Cluster',
    names: { kind, listKind: `${kind}List`, plural, singular, shortNames, categories },
    conversion: 'None',
    versions: [
      {
        name: resource.version,
        served: true,
        storage: false,
        deprecationWarning: undefined,
        schema,
        subresources: {
          status: subresources.includes('status'),
          scale: subresources.includes('scale') ? SCALE_PATHS : undefined,
        },
        printerColumns: [],
        selectableFields: overlay.selectableFields,
        compiled: { root: node, formats: [], celLibraries: undefined, skippedRules: [] },
        builtIn: {
          apiPackage: getKindPackage(resource),
          verbs,
          behaviour: collectBuiltInBehaviour(node, overlay, resource.servedVersions),
        },
      },
    ],
  }
}
