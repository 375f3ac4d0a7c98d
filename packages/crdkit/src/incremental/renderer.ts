import type { OutputFile } from '@crdkit/generator/internal/typescript'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type { CrdInputs } from '@crdkit/validate/internal/input'

/** One output directory of a command, and its inputs. */
export interface RenderJob {
  readonly command: string
  readonly source: CrdInputs
  readonly directory: string
  readonly usesCache: boolean
}

/** Plain data about one API version, from which a command generates the files that span all groups. */
export interface GroupSummary {
  readonly group: string
}

/** How a command turns the CRDs of one target into files. */
export interface RenderPlan<Summary extends GroupSummary> {
  /** JSON data: everything that the files depend on, except the inputs and the type name lockfile. */
  readonly settings: unknown
  /** The text of the type name lockfile, if the command reads it and it is not among its own files. */
  readonly lockfileText?: string | undefined
  /** Called only if something has changed, so it imports the generator itself. */
  loadRenderer(): Promise<Renderer<Summary>>
}

/**
 * Generates files one API group at a time. The files of a group are in directories of its name, and depend only on its
 * CRDs, its sections of the type name lockfile and the settings.
 */
export interface Renderer<Summary extends GroupSummary> {
  /** The text of each group's sections of the type name lockfile. */
  readonly lockfileSections?: ReadonlyMap<string, string> | undefined
  /** Returns the files of the groups of `crds`, and those that span all groups. `keptSummaries` are of the other groups. */
  render(crds: readonly CrdModel[], keptSummaries: readonly Summary[]): Rendering<Summary> | Promise<Rendering<Summary>>
}

export interface Rendering<Summary extends GroupSummary> {
  readonly files: readonly OutputFile[]
  /** Those of the rendered CRDs only. */
  readonly summaries: readonly Summary[]
  /** Set if `files` include a new type name lockfile. With it, the same CRDs give the same files again. */
  readonly lockfileSections?: ReadonlyMap<string, string> | undefined
}
