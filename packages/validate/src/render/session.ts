import type { SourceDocument } from '@crdkit/schema/internal/read'
import { planKustomizeChart } from './helm/kustomize-charts.ts'
import { type HelmOptions, HelmRenderer } from './helm/renderer.ts'
import type { Inventory } from './inventory.ts'
import { KustomizeBuilder } from './kustomize/builder.ts'
import { KustomizationLoader, type KustomizationNode } from './kustomize/load.ts'
import { planKustomization } from './kustomize/plan.ts'
import { OwnSources } from './own-sources.ts'
import type { Plan } from './plan.ts'
import type { Repository, SourceTree } from './repository.ts'
import type { Toolchain } from './toolchain.ts'

/** What the builds of one repository share in one run. */
export class RenderSession {
  readonly repository: Repository
  readonly inventory: Inventory
  readonly ownSources: OwnSources
  readonly helm: HelmRenderer
  readonly #builder: KustomizeBuilder
  readonly #loaders = new Map<SourceTree, KustomizationLoader>()

  constructor(
    repository: Repository,
    inventory: Inventory,
    toolchain: Toolchain,
    options: Omit<HelmOptions, 'listApiVersions'>,
  ) {
    this.repository = repository
    this.inventory = inventory
    this.ownSources = new OwnSources(repository, inventory)
    this.helm = new HelmRenderer(toolchain, { ...options, listApiVersions: () => inventory.listApiVersions() })
    this.#builder = new KustomizeBuilder(toolchain)
  }

  getLoader(tree: SourceTree = this.repository): KustomizationLoader {
    return this.#loaders.getOrInsertComputed(
      tree,
      () => new KustomizationLoader(tree, (...args) => planKustomizeChart(this.helm, ...args)),
    )
  }

  planNode(node: KustomizationNode): Plan {
    return planKustomization(this.#builder, node)
  }

  /** Returns the build of the objects of `input` with the generated `kustomization`, which references no file. */
  planPostRenderer(input: Plan, kustomization: SourceDocument): Plan {
    return this.planNode(this.getLoader().loadDocument(this.repository.root, kustomization, undefined, [input]))
  }
}
