// Follows the objects of Flux and Argo CD from one entry point to every root that they deploy.
import type { ValidationFinding } from '../report/report.ts'
import { expandApplication } from './argo/application.ts'
import { expandApplicationSet } from './argo/application-set.ts'
import { type Build, type BuildOptions, type Cluster, type Expansion, formatRootName } from './cluster.ts'
import { getString, getSubdocument } from './documents.ts'
import { type FluxContext, parseReference } from './flux/context.ts'
import { expandHelmRelease } from './flux/helm-release.ts'
import { expandFluxKustomization } from './flux/kustomization.ts'
import { checkReferences } from './flux/references.ts'
import { expandGenerator, findArtifact } from './flux/sources.ts'
import { DEFINITION_TEXT, isOfKind } from './inventory.ts'
import type { FilePredicate, RenderedObject, RenderOutput } from './plan.ts'
import type { SourceFile } from './source-file.ts'

/** A root can define itself again under a longer name. */
const MAX_DEPTH = 12

/** The kinds from which other roots take values or charts. */
const SETTING_KINDS = new Set(['ConfigMap', 'Secret', 'OCIRepository', 'HelmRepository'])

/** An object that defines roots. */
interface Definition {
  readonly object: RenderedObject
  /** The build whose output has the object. */
  readonly parent: Build
}

export interface FileSelection {
  readonly isInput: FilePredicate
  /** Takes the name of a file. */
  isExcluded(name: string): boolean
}

export class Deployment {
  readonly cluster: Cluster
  readonly #context: FluxContext
  readonly #selection: FileSelection
  readonly #entry: Build
  readonly #depths = new Map<Build, number>()
  readonly #visitedBuilds = new Set<Build>()
  readonly #definitionKeys = new Set<string>()
  readonly #findings = new Map<RenderedObject, readonly ValidationFinding[]>()
  readonly #affectedSettingNames = new Set<string>()
  /** The Kustomizations whose ArtifactGenerator may be in a root that is not rendered yet. */
  #deferred: Definition[] = []

  constructor(context: FluxContext, entry: BuildOptions, selection: FileSelection) {
    this.#context = context
    this.cluster = context.cluster
    this.#selection = selection
    this.#entry = this.cluster.addBuild(entry)
  }

  /** The files of the roots that objects define, as opposed to those of the entry point. */
  get deployedFiles(): Set<SourceFile> {
    return new Set(this.cluster.builds.flatMap((build) => (build === this.#entry ? [] : [...build.options.plan.files])))
  }

  /** Renders the roots that may define other roots, until all are known. */
  async findRoots(): Promise<void> {
    await this.#visitBuilds((build) => build === this.#entry || build.options.plan.mayContain(DEFINITION_TEXT))
  }

  /** Renders the roots that the inputs affect, and returns each with the objects that they affect. */
  async renderAffected(): Promise<{ options: BuildOptions; output: RenderOutput }[]> {
    await this.#visitBuilds((build) => this.#isAffected(build))
    // The entry point stands in for a root that is unknown, and gives way to one that deploys the same files.
    const deployedNames = new Set(this.deployedFiles.values().map(({ name }) => name))
    const builds = this.cluster.builds.filter((build) => this.#isAffected(build))
    return Promise.all(
      builds.map(async (build) => {
        const output = await build.render()
        const isEntry = build === this.#entry
        const isWhollyAffected = this.#isDefinitionAffected(build)
        const objects = output.objects.filter(
          ({ document, dependsOn }) =>
            (isWhollyAffected || dependsOn(this.#selection.isInput)) && !(isEntry && deployedNames.has(document.file)),
        )
        const checkedObjects = await Promise.all(objects.map((object) => this.#addFindings(object)))
        return { options: build.options, output: { ...output, objects: checkedObjects } }
      }),
    )
  }

  async #addFindings(object: RenderedObject): Promise<RenderedObject> {
    const findings = [
      ...(this.#findings.get(object) ?? []),
      ...(object.role === 'object' ? await checkReferences(this.#context, object.document) : []),
    ]
    return findings.length === 0 ? object : { ...object, findings: [...(object.findings ?? []), ...findings] }
  }

  #isAffected(build: Build): boolean {
    return build.options.plan.files.values().some(this.#selection.isInput) || this.#isDefinitionAffected(build)
  }

  #isDefinitionAffected({ options: { definition, settingNames = [] } }: Build): boolean {
    return (
      definition?.dependsOn(this.#selection.isInput) === true ||
      settingNames.some((name) => this.#affectedSettingNames.has(name))
    )
  }

  async #visitBuilds(predicate: (build: Build) => boolean): Promise<void> {
    while (true) {
      const builds = this.cluster.builds.filter((build) => !this.#visitedBuilds.has(build) && predicate(build))
      if (builds.length === 0 && this.#deferred.length === 0) return
      const found = (await Promise.all(builds.map((build) => this.#listDefinitions(build)))).flat()
      const { ready = [], deferred = [] } = Object.groupBy([...this.#deferred, ...found], ({ object }) =>
        builds.length > 0 && this.#lacksArtifact(object) ? 'deferred' : 'ready',
      )
      this.#deferred = deferred
      const expansions = await Promise.all(
        ready.map(async (definition) => ({ ...definition, ...(await this.#expand(definition)) })),
      )
      for (const expansion of this.#omitNestedDefinitions(expansions)) this.#addBuilds(expansion)
    }
  }

  async #listDefinitions(build: Build): Promise<Definition[]> {
    this.#visitedBuilds.add(build)
    const definitions: Definition[] = []
    for (const object of (await build.render()).objects) {
      const { document, isPatch, dependsOn } = object
      if (SETTING_KINDS.has(getString(document, 'kind') ?? '') && dependsOn(this.#selection.isInput))
        this.#affectedSettingNames.add(getString(document, 'metadata', 'name') ?? '')
      const isDeployerObject = /\.fluxcd\.io\/|^argoproj\.io\//.test(getString(document, 'apiVersion') ?? '')
      if (isPatch || !isDeployerObject || this.#selection.isExcluded(document.file)) continue
      this.cluster.addDefinition(object)
      definitions.push({ object, parent: build })
    }
    return definitions
  }

  #lacksArtifact({ document }: RenderedObject): boolean {
    const source = parseReference(document, getSubdocument(document, 'spec', 'sourceRef'))
    return source.kind === 'ExternalArtifact' && !findArtifact(this.#context, source)
  }

  async #expand({ object, parent }: Definition): Promise<Expansion> {
    const context = this.#context
    const { document } = object
    const { root, definition: parentDefinition } = parent.options
    const clusterName = root?.cluster ?? this.cluster.name
    const definition: RenderedObject = {
      ...object,
      dependsOn: (predicate) => object.dependsOn(predicate) || parentDefinition?.dependsOn(predicate) === true,
    }
    if (isOfKind(document, 'Kustomization', 'fluxcd.io'))
      return expandFluxKustomization(context, definition, clusterName)
    if (isOfKind(document, 'HelmRelease', 'fluxcd.io')) return expandHelmRelease(context, definition, clusterName)
    if (isOfKind(document, 'Application', 'argoproj.io'))
      return expandApplication(context.session, definition, document, clusterName)
    if (isOfKind(document, 'ApplicationSet', 'argoproj.io'))
      return expandApplicationSet(context.session, definition, clusterName)
    const isGenerator = isOfKind(document, 'ArtifactGenerator', 'fluxcd.io')
    return { builds: [], findings: isGenerator ? expandGenerator(context, object).findings : [] }
  }

  /** Omits each definition of the entry point that another one deploys, since that one may patch it. */
  #omitNestedDefinitions<T extends Definition & Expansion>(expansions: readonly T[]): T[] {
    const namesByExpansion = new Map(
      expansions
        .filter(({ parent }) => parent === this.#entry)
        .map((expansion) => [
          expansion,
          new Set(expansion.builds.flatMap(({ plan }) => [...plan.files].map(({ name }) => name))),
        ]),
    )
    const outersByName = new Map<string, T[]>()
    for (const [outer, names] of namesByExpansion)
      for (const name of names) outersByName.getOrInsert(name, []).push(outer)
    const deploys = (outer: T, inner: T): boolean =>
      namesByExpansion.get(outer)?.has(inner.object.document.file) === true
    return expansions.filter(
      (inner) =>
        inner.parent !== this.#entry ||
        (outersByName.get(inner.object.document.file) ?? []).every((outer) => deploys(inner, outer)),
    )
  }

  #addBuilds({ object, parent, builds, findings }: Definition & Expansion): void {
    this.#findings.set(object, findings)
    const key = `${parent.options.root?.cluster ?? this.cluster.name} ${formatRootName(object.document)} ${object.document.file}`
    const depth = (this.#depths.get(parent) ?? 0) + 1
    if (this.#definitionKeys.has(key) || depth > MAX_DEPTH) return
    this.#definitionKeys.add(key)
    for (const options of builds) this.#depths.set(this.cluster.addBuild(options), depth)
  }
}
