// Builds a Flux Kustomization as kustomize-controller does.
import { join, resolve } from 'node:path'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import createIgnoreMatcher from 'ignore'
import { type Root, toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { type BuildOptions, type Expansion, formatRootName } from '../cluster.ts'
import { createGeneratedDocument, getDocument, getItems, getString, getSubdocument } from '../documents.ts'
import { extendKustomization } from '../kustomize/extend.ts'
import { createMissingReferenceError, createOmission, createStaticPlan, type RenderedObject } from '../plan.ts'
import {
  describeUnusableEntry,
  findFile,
  findKustomizationFile,
  getTreePath,
  listTreeEntries,
  type SourceTree,
  suggestPathSegment,
} from '../repository.ts'
import type { FluxContext } from './context.ts'
import { applyPostBuild } from './post-build.ts'
import { resolveSource } from './sources.ts'

/** The YAML files that source-controller leaves out of every artifact. */
const DEFAULT_IGNORE_PATTERNS = `.github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml
  codeship-services.yml codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml`.split(/\s+/)

/** Returns the root that the Flux Kustomization `definition` deploys to `clusterName`. */
export function expandFluxKustomization(
  context: FluxContext,
  definition: RenderedObject,
  clusterName: string,
): Expansion {
  const { session } = context
  const { document } = definition
  const spec = getSubdocument(document, 'spec')
  const path = getString(spec, 'path') ?? '.'
  const root = createFluxRoot(document, clusterName, 'kustomize-controller')
  const source = path.includes('${')
    ? undefined
    : resolveSource(context, document, getSubdocument(spec, 'sourceRef'), path)
  if (!source) {
    const plan = createStaticPlan({ omissions: [createOmission('remoteSources', document)] })
    return { builds: [{ root, plan, definition, isRemote: true }], findings: [] }
  }
  const { tree } = source
  const entry = tree.find(resolve(source.directory, `./${path}`))
  if (entry.type !== 'directory') {
    const message = `spec.path: ${describeUnusableEntry(tree, path, entry)}`
    const hint = suggestPathSegment(tree, source.directory, path)
    const finding = createMissingReferenceError(getSubdocument(spec, 'path'), message, hint)
    return {
      builds: [{ root: undefined, plan: createStaticPlan({}), definition, isUnresolved: true }],
      findings: [finding],
    }
  }

  const file = findKustomizationFile(tree, entry.path)
  const base = file ? getDocument(file) : generateKustomization(tree, entry.path, getSubdocument(spec, 'path'))
  const { components, findings } = resolveComponents(tree, entry.path, spec)
  const settings = Object.fromEntries(
    ['namePrefix', 'nameSuffix', 'patches', 'images'].map((field) => [field, getSubdocument(spec, field)]),
  )
  const kustomization = extendKustomization(base, {
    ...settings,
    components,
    namespace: getSubdocument(spec, 'targetNamespace'),
    // With this field, a kustomization may be empty.
    buildMetadata: createGeneratedDocument(['originAnnotations'], spec),
  })
  const node = session.getLoader(tree).loadDocument(entry.path, kustomization, file)
  const build: BuildOptions = {
    root,
    plan: session.planNode({ ...node, lacksTransformer: node.lacksTransformer || findings.length > 0 }),
    definition,
    transform: (output) => applyPostBuild(context, document, output),
    settingNames: getItems(spec, 'postBuild', 'substituteFrom').flatMap((item) => getString(item, 'name') ?? []),
  }
  return { builds: [build], findings }
}

/** Returns the root of the Kustomization or HelmRelease `document`. With a `kubeConfig`, it is in another cluster. */
export function createFluxRoot(document: SourceDocument, clusterName: string, fieldManager: string): Root {
  const { force, kubeConfig } = toRecord(toRecord(document.value).spec)
  return {
    name: formatRootName(document),
    cluster: kubeConfig ? `${clusterName} ${JSON.stringify(kubeConfig)}` : clusterName,
    apply: { mode: 'server', fieldManager, forceConflicts: true },
    recreatesOnRejection: force === true,
  }
}

/** Returns the items of `spec.components` that exist, and an error for each other. */
function resolveComponents(
  tree: SourceTree,
  directory: string,
  spec: SourceDocument,
): { components: SourceDocument; findings: ValidationFinding[] } {
  const findings: ValidationFinding[] = []
  const items = getItems(spec, 'components').filter((item, index) => {
    const text = getString(item) ?? ''
    const entry = tree.find(resolve(directory, text))
    if (entry.type === 'directory') return true
    const message = `spec.components[${index}]: ${describeUnusableEntry(tree, text, entry)}`
    if (!toRecord(spec.value).ignoreMissingComponents && !text.includes('${'))
      findings.push(createMissingReferenceError(item, message, suggestPathSegment(tree, directory, text)))
    return false
  })
  const components: SourceDocument = {
    value: items.length > 0 ? items.map(({ value }) => value) : undefined,
    file: spec.file,
    locate: ([index]) => (items[index as number] ?? spec).locate([], 'value'),
  }
  return { components, findings }
}

/** Returns the kustomization that Flux generates for `directory`: every YAML file and kustomization beneath it. */
function generateKustomization(tree: SourceTree, directory: string, pathField: SourceDocument): SourceDocument {
  const isIgnored = createSourceIgnoreMatcher(tree)
  const isPlainDirectory = (path: string): boolean => !findKustomizationFile(tree, path)
  const entries = listTreeEntries(tree, directory, (_, path) => isPlainDirectory(path))
  const resources = [...entries].flatMap(([path, entry]) => {
    const isResource =
      entry.type === 'directory' ? !isPlainDirectory(entry.path) : entry.type === 'file' && /\.ya?ml$/.test(path)
    const treePath = getTreePath(tree, join(directory, path)) + (entry.type === 'directory' ? '/' : '')
    return isResource && !isIgnored(treePath) ? [`./${path}`] : []
  })
  return createGeneratedDocument({ resources }, pathField)
}

/** Returns a predicate that is true for a path in `tree` that Flux's defaults or a `.sourceignore` above it exclude. */
function createSourceIgnoreMatcher(tree: SourceTree): (path: string) => boolean {
  const matchers = new Map<string, ReturnType<typeof createIgnoreMatcher>>()
  const getMatcher = (directory: string): ReturnType<typeof createIgnoreMatcher> =>
    createIgnoreMatcher({ ignorecase: false, allowRelativePaths: true })
      .add(directory === '' ? DEFAULT_IGNORE_PATTERNS : [])
      .add(findFile(tree, join(tree.root, directory, '.sourceignore'))?.text ?? '')
  return (path) => {
    const segments = path.split('/')
    return segments.some((segment, depth) => {
      const matcher = matchers.getOrInsertComputed(segments.slice(0, depth).join('/'), getMatcher)
      return segment !== '' && matcher.ignores(segments.slice(depth).join('/'))
    })
  }
}
