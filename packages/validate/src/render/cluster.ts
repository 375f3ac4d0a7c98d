// The roots that one entry point deploys, and lookups among their objects.
import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { Root } from '../manifests/manifest.ts'
import type { ValidationFinding } from '../report/report.ts'
import { getString } from './documents.ts'
import type { Plan, RenderedObject, RenderOutput } from './plan.ts'

export interface BuildOptions {
  /** Undefined for files that are read only for the roots that they define. */
  readonly root: Root | undefined
  readonly plan: Plan
  /** The object that defines the root. */
  readonly definition?: RenderedObject | undefined
  /** What the deployer does to the output of the plan. */
  readonly transform?: ((output: RenderOutput) => RenderOutput | Promise<RenderOutput>) | undefined
  /** True if the objects are in no file, and only stand for Flux's own configuration. */
  readonly isImplicit?: boolean | undefined
  /** True if the deployer is the helm that is installed, whose version decides the kind of apply. */
  readonly isHelmInstall?: boolean | undefined
  /** The names of the objects from which the deployer takes variables, values or a chart. */
  readonly settingNames?: readonly string[] | undefined
  /** True if it is a Flux Kustomization of another repository, which may define any object. */
  readonly isRemote?: boolean | undefined
  /** True if it stands for a Flux Kustomization whose path does not exist. */
  readonly isUnresolved?: boolean | undefined
}

/** The roots that one object defines, and the errors for which its deployer cannot find one. */
export interface Expansion {
  readonly builds: readonly BuildOptions[]
  readonly findings: readonly ValidationFinding[]
}

/** One root. It is rendered on demand, and at most once. */
export class Build {
  readonly options: BuildOptions
  readonly #onStart: () => void
  #rawOutput: Promise<RenderOutput> | undefined
  #output: Promise<RenderOutput> | undefined

  constructor(options: BuildOptions, onStart: () => void) {
    this.options = options
    this.#onStart = onStart
  }

  get isStarted(): boolean {
    return this.#rawOutput !== undefined
  }

  /** Returns the output of the plan, which depends on no other build. */
  renderRaw(): Promise<RenderOutput> {
    if (!this.isStarted) this.#onStart()
    this.#rawOutput ??= this.options.plan.render()
    return this.#rawOutput
  }

  /** Returns what the deployer applies. */
  render(): Promise<RenderOutput> {
    this.#output ??= this.renderRaw().then(this.options.transform)
    return this.#output
  }
}

export interface ObjectReference {
  readonly kind: string
  /** Undefined matches every namespace, as does an object without one. */
  readonly namespace: string | undefined
  readonly name: string
}

type ObjectIndex = ReadonlyMap<string | undefined, readonly RenderedObject[]>

export class Cluster {
  /** The path of its entry point in the repository. */
  readonly name: string
  /** True if Flux's own configuration names the entry point, so that everything that Flux applies is known. */
  readonly isBootstrapped: boolean
  readonly builds: Build[] = []
  /** By kind and name, the objects of the builds that define other roots or their sources. */
  readonly #definitions = new Map<string | undefined, Map<string | undefined, RenderedObject[]>>()
  readonly #indexes = new Map<string, Promise<ObjectIndex>>()
  #startedCount = 0

  constructor(name: string, isBootstrapped: boolean) {
    this.name = name
    this.isBootstrapped = isBootstrapped
  }

  addBuild(options: BuildOptions): Build {
    const build = new Build(options, () => this.#startedCount++)
    this.builds.push(build)
    return build
  }

  addDefinition(object: RenderedObject): void {
    const byName = this.#definitions.getOrInsertComputed(getString(object.document, 'kind'), () => new Map())
    byName.getOrInsert(getString(object.document, 'metadata', 'name'), []).push(object)
  }

  findDefinition(reference: ObjectReference): RenderedObject | undefined {
    const candidates = this.#definitions.get(reference.kind)?.get(reference.name)
    return candidates?.find((candidate) => matchesReference(candidate, reference))
  }

  listDefinitions(kind: string): RenderedObject[] {
    return [...(this.#definitions.get(kind)?.values() ?? [])].flat()
  }

  /**
   * Returns the object of `reference`. Builds that are not needed otherwise run only if the others lack it. With
   * `isRaw`, objects are read before their variables are substituted, which may itself need this lookup.
   */
  async findObject(reference: ObjectReference, isRaw = false): Promise<RenderedObject | undefined> {
    for (const scope of ['started', 'all'] as const) {
      const candidates = (await this.#getIndex(scope, reference.kind, isRaw)).get(reference.name)
      const object = candidates?.find((candidate) => matchesReference(candidate, reference))
      if (object) return object
    }
    return undefined
  }

  async listObjects(kind: string): Promise<RenderedObject[]> {
    return [...(await this.#getIndex('all', kind, false)).values()].flat()
  }

  /** Builds are only ever added and started, so their number identifies the set. */
  #getIndex(scope: 'started' | 'all', kind: string, isRaw: boolean): Promise<ObjectIndex> {
    const key = `${kind} ${isRaw} ${scope} ${scope === 'all' ? this.builds.length : this.#startedCount}`
    return this.#indexes.getOrInsertComputed(key, async () => {
      const pattern = getKindPattern(kind)
      const outputs = await Promise.all(
        this.builds
          .filter((build) => (scope === 'all' || build.isStarted) && build.options.plan.mayContain(pattern))
          .map((build) => (isRaw ? build.renderRaw() : build.render())),
      )
      const objects = outputs
        .flatMap((output) => output.objects)
        .filter(({ text, document }) => (!text || pattern.test(text)) && getString(document, 'kind') === kind)
      return Map.groupBy(objects, ({ document }) => getString(document, 'metadata', 'name'))
    })
  }
}

export function matchesReference({ document }: Pick<RenderedObject, 'document'>, reference: ObjectReference): boolean {
  const namespace = getString(document, 'metadata', 'namespace')
  return (
    getString(document, 'kind') === reference.kind &&
    getString(document, 'metadata', 'name') === reference.name &&
    (namespace === undefined || reference.namespace === undefined || namespace === reference.namespace)
  )
}

const kindPatterns = new Map<string, RegExp>()

/** Returns the pattern of a `kind` field with the value `kind`. Files cache their matches by its identity. */
export function getKindPattern(kind: string): RegExp {
  return kindPatterns.getOrInsertComputed(kind, () => new RegExp(`\\bkind["']?: *["']?${RegExp.escape(kind)}\\b`))
}

/** Returns a name such as `Kustomization flux-system/apps` for the root that `document` defines. */
export function formatRootName(document: SourceDocument): string {
  const identity = ['namespace', 'name'].flatMap((field) => getString(document, 'metadata', field) ?? [])
  return `${getString(document, 'kind')} ${identity.join('/')}`
}
