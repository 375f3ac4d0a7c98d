// What every renderer takes and returns.
import { stringifyJson } from '@crdkit/runtime/internal'
import type { Problem, SourceDocument } from '@crdkit/schema/internal/read'
import type { ManifestRole } from '../manifests/manifest.ts'
import type { OmissionType, ValidationFinding } from '../report/report.ts'
import type { SourceFile } from './source-file.ts'

export type FilePredicate = (file: SourceFile) => boolean

export interface RenderedObject {
  /** Its `file` and its locations are those of the sources. */
  readonly document: SourceDocument
  /** Not `object` for a document that is checked as a partial object, because some input could not be rendered. */
  readonly role: ManifestRole
  /** True for a document of a patch file, as opposed to an object. */
  readonly isPatch?: boolean | undefined
  /** The output of kustomize, in which Flux substitutes variables. */
  readonly text?: string | undefined
  /** True if a value may be filled in or decrypted later. */
  readonly hasPlaceholders?: boolean | undefined
  /** The errors of the deployer, as opposed to the server's. */
  readonly findings?: readonly ValidationFinding[] | undefined
  /** Returns true if a file that may affect this object matches `predicate`. */
  dependsOn(predicate: FilePredicate): boolean
}

/** A part of a root, or a whole root, that is not rendered. */
export interface Omission {
  readonly type: OmissionType
  /** Identifies it, so that it is counted once however many roots include it. */
  readonly key: string
}

export interface RenderOutput {
  readonly objects: readonly RenderedObject[]
  /** An error means that the root cannot be built. `objects` then has what could be recovered. */
  readonly findings: readonly ValidationFinding[]
  readonly omissions: readonly Omission[]
}

/** One build, whose inputs are known before any program runs. */
export interface Plan {
  /** Every file that the build reads. */
  readonly files: ReadonlySet<SourceFile>
  /** The values files that it gives to charts. */
  readonly valuesFiles?: readonly SourceFile[]
  /** Returns true if the text of a file that objects come from matches `pattern`. */
  mayContain(pattern: RegExp): boolean
  render(): Promise<RenderOutput>
}

export const EMPTY_OUTPUT: RenderOutput = { objects: [], findings: [], omissions: [] }

export function createRenderError(problem: Problem): ValidationFinding {
  return { ...problem, severity: 'error', reason: 'RenderFailed' }
}

/** `source` is the field or the object that names what is not rendered. */
export function createOmission(type: OmissionType, source: SourceDocument): Omission {
  return { type, key: `${source.file} ${stringifyJson(source.value ?? null)}` }
}

/** Returns a plan that runs no program, and has `output`. */
export function createStaticPlan(output: Partial<RenderOutput>, files: Iterable<SourceFile> = []): Plan {
  const fileSet = new Set(files)
  return {
    files: fileSet,
    mayContain: (pattern) => fileSet.values().some((file) => file.matches(pattern)),
    render: async () => ({ ...EMPTY_OUTPUT, ...output }),
  }
}

/** Returns the documents of `file` as they are. */
export function readObjects(file: SourceFile, role: ManifestRole = 'object'): RenderedObject[] {
  return file.documents.map((document) => ({ document, role, dependsOn: (predicate) => predicate(file) }))
}

export function hasErrors({ findings }: RenderOutput): boolean {
  return findings.some(({ severity }) => severity === 'error')
}

/** Returns the error for `field`, whose value names something that does not exist. */
export function createMissingReferenceError(field: SourceDocument, message: string, hint?: string): ValidationFinding {
  return { severity: 'error', reason: 'MissingReference', message, location: field.locate([], 'value'), hint }
}
