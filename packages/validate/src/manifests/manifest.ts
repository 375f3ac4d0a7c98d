import { isObject } from '@crdkit/runtime/internal'
import { InputError, type Problem, type SourceDocument } from '@crdkit/schema/internal/read'
import type { InputContext } from '../input/context.ts'
import type { FileCache } from '../input/file-cache.ts'
import {
  classifyUnparsableFile,
  type FileCategory,
  isDeclaredTemplate,
  isRoleTemplate,
} from '../input/file-category.ts'
import type { Source } from '../input/source.ts'

/**
 * How kustomize uses a document. A `patch` applies to the object with its kind and name, and a `targetedPatch` to those
 * that its `target` selects. A `tool` document is never sent to a server.
 */
export type ManifestRole = 'object' | 'patch' | 'targetedPatch' | 'tool'

/** The request with which a deployer writes an object. */
export interface ApplySettings {
  readonly mode: 'client' | 'server'
  readonly fieldManager?: string | undefined
  readonly forceConflicts?: boolean | undefined
}

/** An error for which a deployer does not apply an object. One with the severity `warning` fails only with `--strict`. */
export interface DeployerError extends Problem {
  readonly severity: 'error' | 'warning'
  readonly reason: string
}

/** One build of a deployer: a kustomization, a chart with its values, a Flux Kustomization or an Argo CD Application. */
export interface Root {
  /** Names the root in messages, such as `overlays/prod` or `Kustomization flux-system/apps`. */
  readonly name: string
  /**
   * Identifies the set of roots whose objects are known to be applied to one API server. A root that is deployed to
   * two clusters is rendered once for each. Never empty.
   */
  readonly cluster: string
  /** The namespace of the objects that have none. */
  readonly namespace?: string | undefined
  /** Undefined if the deployer is unknown, or replaces objects. */
  readonly apply?: ApplySettings | undefined
  /** Whether the deployer recreates an object if the server rejects its update. */
  readonly recreatesOnRejection?: boolean | undefined
}

/** A document and its identity. A part of the identity that is absent, empty or not a string is `undefined`. */
export interface Manifest {
  readonly document: SourceDocument
  readonly role: ManifestRole
  /** The root whose output contains the object. Undefined for a document that is read directly from an input. */
  readonly root?: Root | undefined
  /** Whether a value may be filled in or decrypted later. If undefined, `--unrendered` decides. */
  readonly hasPlaceholders?: boolean | undefined
  readonly deployerErrors?: readonly DeployerError[] | undefined
  /** True if the user named its file, a kustomization lists the file as a resource, or the file holds a manifest. */
  readonly isInManifestFile: boolean
  /** False for other files in a directory input, such as a `values.yaml` or a `package.json`. */
  readonly isMeantAsObject: boolean
  readonly apiVersion: string | undefined
  /** Empty for the core group. */
  readonly group: string
  readonly version: string
  readonly kind: string | undefined
  readonly namespace: string | undefined
  readonly name: string | undefined
}

/** The error for a file or other input that cannot be read. */
export interface ReadFailure extends Problem {
  readonly file: string
  readonly category: FileCategory
}

const OBJECT_KEYS = ['apiVersion', 'kind', 'metadata', 'spec']

interface ParsedSources {
  readonly manifests: readonly Manifest[]
  readonly unreadable: readonly ReadFailure[]
}

/**
 * Parses each of `sources`, so that one broken file does not hide the errors in the others.
 * `isNamed` overrides the property `named` of a source.
 */
export function readManifests(
  { files, cache }: InputContext,
  sources: readonly Source[],
  isNamed: (source: Source) => boolean,
): ParsedSources {
  const results = sources.map((source) => {
    const named = isNamed(source)
    const dependencies = [named, isRoleTemplate(files, source.name)]
    return cache.memoize('manifests', source, dependencies, () => parseSource(files, { ...source, named }))
  })
  return {
    manifests: results.flatMap(({ manifests }) => manifests),
    unreadable: results.flatMap(({ unreadable }) => unreadable),
  }
}

function parseSource(files: FileCache, source: Source): ParsedSources {
  const file = source.name
  try {
    if (isDeclaredTemplate(files, source)) {
      const message = `${file} is an unrendered template`
      return { manifests: [], unreadable: [{ file, category: 'template', message }] }
    }
    const documents = source.read()
    // A stray `---` inside a manifest leaves a fragment, which kubectl rejects.
    const isManifestFile = source.named || documents.some(({ value }) => hasObjectHeader(value))
    return { manifests: documents.map((document) => createManifest(document, isManifestFile)), unreadable: [] }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const category = classifyUnparsableFile(files, source, error)
    return { manifests: [], unreadable: error.problems.map((problem) => ({ ...problem, file, category })) }
  }
}

/** Returns true if `value`, or an item of the list `value`, has `apiVersion`, `kind` and `metadata`. */
function hasObjectHeader(value: unknown): boolean {
  return [value].flat().some((item) => ['apiVersion', 'kind', 'metadata'].every((key) => key in toRecord(item)))
}

export function createManifest(document: SourceDocument, isInManifestFile = true): Manifest {
  const fields = toRecord(document.value)
  const metadata = toRecord(fields.metadata)
  const apiVersion = toNonEmptyString(fields.apiVersion)
  const { group, version } = splitApiVersion(apiVersion ?? '')
  return {
    document,
    role: 'object',
    isInManifestFile,
    // One key is too few, as a Chart.yaml has an apiVersion. Requiring all would skip an object with a misspelt `kind`.
    isMeantAsObject: isInManifestFile || OBJECT_KEYS.filter((key) => key in fields).length >= 2,
    apiVersion,
    group,
    version,
    kind: toNonEmptyString(fields.kind),
    namespace: toNonEmptyString(metadata.namespace),
    name: toNonEmptyString(metadata.name),
  }
}

/** Consecutive manifests often have one `apiVersion`, and then share the strings of its parts. */
let lastApiVersion = { text: '', group: '', version: '' }

function splitApiVersion(text: string): { group: string; version: string } {
  if (text !== lastApiVersion.text) {
    const slash = text.indexOf('/')
    lastApiVersion = { text, group: text.slice(0, Math.max(slash, 0)), version: text.slice(slash + 1) }
  }
  return lastApiVersion
}

/** Returns the `cluster` of the root of `manifest`. All manifests without a root share the empty string. */
export function getClusterKey({ root }: Manifest): string {
  return root?.cluster ?? ''
}

/** Returns a label such as `Widget/web`, as kubectl prints it, or an empty string if the document has no kind. */
export function formatManifestLabel({ kind, name }: Manifest): string {
  return kind === undefined || name === undefined ? (kind ?? '') : `${kind}/${name}`
}

/** Returns the value of the Helm or Argo CD hook annotation of `object`, if it has one. */
export function getHookAnnotation(object: unknown): string | undefined {
  const annotations = toRecord(toRecord(toRecord(object).metadata).annotations)
  return toNonEmptyString(annotations['helm.sh/hook'] ?? annotations['argocd.argoproj.io/hook'])
}

/** Returns `value` if it is an object, and otherwise an empty object. */
export function toRecord(value: unknown): Readonly<Record<string, unknown>> {
  return isObject(value) ? value : {}
}

function toNonEmptyString(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined
}
