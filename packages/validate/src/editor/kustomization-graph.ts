// Which kustomizations reference a file, and which fields they may write in its objects, found without a build.

import { dirname, join, resolve } from 'node:path'
import { getValueAtPath, isObject, type Path } from '@crdkit/runtime/internal'
import { ignoreInputError, readSource } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import { isWithin } from '../input/file-cache.ts'
import { readFile, type Source } from '../input/source.ts'
import { findStrings, isInlineReference, listReferences, type ReferenceRole } from '../manifests/kustomization.ts'
import { type Manifest, toRecord } from '../manifests/manifest.ts'
import type { IndexedFile } from './scan-file.ts'

/** A kustomization, or the equivalent settings of a Flux Kustomization or an Argo CD application. */
interface Layer {
  readonly source: Source
  /** The absolute path at which its references start. */
  readonly directory: string
  readonly value: Readonly<Record<string, unknown>>
  readonly references: readonly { readonly role: ReferenceRole; readonly path: string }[]
}

/** The fields that each setting of a kustomization writes, other than patches and replacements. */
const WRITTEN_FIELDS: Readonly<Record<string, string>> = {
  commonLabels: 'spec.selector spec.template.metadata.labels',
  labels: 'spec.selector spec.template.metadata.labels',
  namePrefix: 'metadata.name',
  nameSuffix: 'metadata.name',
  namespace: 'metadata.namespace subjects.0.namespace',
  targetNamespace: 'metadata.namespace subjects.0.namespace',
}

/** The setting `namespace` renames a Namespace, and the server copies its name into a label. */
const NAMESPACE_NAME_PATHS: readonly Path[] = [
  ['metadata', 'name'],
  ['metadata', 'labels', 'kubernetes.io/metadata.name'],
]

export class KustomizationGraph {
  readonly #context: InputContext
  readonly #deployerFiles: readonly IndexedFile[]
  /** By the absolute path of a file or directory, the kustomizations that reference it. */
  readonly #referrers = new Map<string, Layer[]>()
  readonly #byDirectory = new Map<string, Layer>()

  /** `files` are the kustomizations and the files with deployers. */
  constructor(context: InputContext, files: readonly IndexedFile[]) {
    this.#context = context
    this.#deployerFiles = files.filter(({ hasDeployer }) => hasDeployer)
    for (const file of files.filter(({ isKustomization, hasDeployer }) => isKustomization && !hasDeployer)) {
      for (const layer of this.#readLayers(file)) {
        this.#byDirectory.set(layer.directory, layer)
        for (const { path } of layer.references) this.#referrers.getOrInsert(path, []).push(layer)
      }
    }
  }

  /** Returns the kustomizations that reference the file `name` directly. */
  listReferrers(name: string): Source[] {
    return this.#referrers.get(this.#context.files.getAbsolutePath(name))?.map(({ source }) => source) ?? []
  }

  /** Returns the paths of the fields that some overlay may set or remove in `manifest`. */
  listWrittenPaths(manifest: Manifest): Path[] {
    return this.#listLayers(manifest.document.file).flatMap((layer) => [
      ...Object.keys(layer.value).flatMap((key) =>
        Object.hasOwn(WRITTEN_FIELDS, key) ? (WRITTEN_FIELDS[key] as string).split(' ').map(parseFieldPath) : [],
      ),
      ...(manifest.kind === 'Namespace' && (layer.value.namespace ?? layer.value.targetNamespace)
        ? NAMESPACE_NAME_PATHS
        : []),
      ...this.#listPatchedPaths(layer, manifest),
      ...this.#listReplacedPaths(layer, manifest),
    ])
  }

  /** Returns the layers that include the file `name` at any depth, and their components. */
  #listLayers(name: string): Layer[] {
    const path = this.#context.files.getAbsolutePath(name)
    const includingLayers = new Set(this.#referrers.get(path))
    // Each iteration includes the layers that it adds.
    for (const { directory } of includingLayers)
      for (const layer of this.#referrers.get(directory) ?? []) includingLayers.add(layer)
    const paths = [path, ...includingLayers.values().map(({ directory }) => directory)]
    const deployers = this.#deployerFiles
      .flatMap((file) => this.#readLayers(file))
      .filter(({ directory }) => paths.some((included) => isWithin(included, directory)))
    const layers = new Set([...includingLayers, ...deployers])
    for (const { references } of layers) {
      for (const reference of references) {
        const component = reference.role === 'component' && this.#byDirectory.get(reference.path)
        if (component) layers.add(component)
      }
    }
    return [...layers]
  }

  #listPatchedPaths(layer: Layer, manifest: Manifest): Path[] {
    const references = [
      ...listReferences(layer.value).filter(({ role }) => role === 'patch' || role === 'transformer'),
      ...listReferences(layer.value, { patch: 'patches.*.patch patchesJson6902.*.patch' }),
    ]
    return references.flatMap((reference) => {
      const { fieldPath, text, role } = reference
      const target = getValueAtPath(layer.value, [...fieldPath.slice(0, -1), 'target'])
      if (isObject(target) && !maySelect(target, manifest)) return []
      // What a transformer writes depends on its plugin.
      if (role === 'transformer') return [[]]
      const isInline = fieldPath.at(-1) === 'patch' || isInlineReference(reference)
      return this.#readValues(isInline ? undefined : join(layer.directory, text), text).flatMap((patch) => {
        if (Array.isArray(patch)) return patch.flatMap(listOperationPaths)
        const { apiVersion: _, kind, ...fields } = toRecord(patch)
        const { name, namespace: __, ...metadata } = toRecord(fields.metadata)
        const isSelected = isObject(target) || maySelect({ kind, name }, manifest)
        if (!isSelected) return []
        return [...listLeafPaths({ ...fields, metadata }, [])].filter((path) => path.join() !== 'metadata')
      })
    })
  }

  #listReplacedPaths({ value, directory }: Layer, manifest: Manifest): Path[] {
    return toArray(value.replacements)
      .flatMap((entry) => {
        const { path } = toRecord(entry)
        return typeof path === 'string' ? this.#readValues(join(directory, path), '').flat() : [entry]
      })
      .flatMap((replacement) => toArray(toRecord(replacement).targets))
      .filter((target) => maySelect(toRecord(toRecord(target).select), manifest))
      .flatMap((target) => findStrings(target, 'fieldPaths.*').map(([, text]) => parseFieldPath(text)))
  }

  /** Returns the documents of the file `path`, or without it those of `text`. */
  #readValues(path: string | undefined, text: string): unknown[] {
    const documents = ignoreInputError(() =>
      path === undefined ? readSource('', text) : readFile(this.#context, path),
    )
    return documents?.map(({ value }) => value) ?? []
  }

  #readLayers({ source, hasDeployer }: IndexedFile): Layer[] {
    const { cache, files } = this.#context
    const createLayer = (directory: string, value: unknown): Layer => {
      const references = listReferences(value).map(({ role, text }) => ({ role, path: resolve(directory, text) }))
      return { source, directory, value: toRecord(value), references }
    }
    return cache.memoize('layers', source, [], () =>
      (ignoreInputError(source.read) ?? []).flatMap(({ value }) => {
        if (!hasDeployer) return createLayer(dirname(files.getAbsolutePath(source.name)), value)
        const spec = toRecord(getValueAtPath(value, 'spec.template.spec') ?? getValueAtPath(value, 'spec'))
        return [spec, spec.source, ...toArray(spec.sources)].map(toRecord).flatMap((settings) => {
          if (typeof settings.path !== 'string') return []
          // The path of an ApplicationSet is a template, which may stand for any directory below its prefix.
          const directory = files.getAbsolutePath(`./${settings.path.replace(/[^/]*\{\{.*/s, '')}`)
          return createLayer(directory, settings === spec ? spec : settings.kustomize)
        })
      }),
    )
  }
}

/** A name in `selector` may be a regular expression, or have the prefix and suffix that a layer has added. */
function maySelect({ kind, name }: Readonly<Record<string, unknown>>, manifest: Manifest): boolean {
  const isLiteral = (text: unknown): text is string => typeof text === 'string' && /^[\w.-]+$/.test(text)
  return (!isLiteral(kind) || kind === manifest.kind) && (!isLiteral(name) || name.includes(manifest.name ?? ''))
}

/** Returns the paths that an operation of a JSON patch writes. */
function listOperationPaths(operation: unknown): Path[] {
  const { path, from } = toRecord(operation)
  return [path, from]
    .filter((pointer) => typeof pointer === 'string')
    .map((pointer) =>
      pointer
        .split('/')
        .slice(1)
        .map((segment) => (/^(\d+|-)$/.test(segment) ? 0 : segment.replaceAll('~1', '/').replaceAll('~0', '~'))),
    )
}

/** A directive such as `$patch: replace` writes the whole map that has it. */
function* listLeafPaths(value: unknown, path: Path): Iterable<Path> {
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(toRecord(value))
  if (entries.length === 0 || entries.some(([key]) => key === '$patch')) yield path
  else for (const [key, child] of entries) yield* listLeafPaths(child, [...path, key])
}

/** Parses a path such as `spec.containers.[name=app].image`. Each selector of list items becomes the index 0. */
function parseFieldPath(text: string): Path {
  return (text.match(/\[[^\]]*\]|[^.[]+/g) ?? []).map((segment) =>
    /^(\d+|\*|\[.*=.*\])$/.test(segment) ? 0 : segment.replace(/^\[|\]$/g, ''),
  )
}

function toArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : []
}
