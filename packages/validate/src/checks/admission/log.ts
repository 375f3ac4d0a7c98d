import type {
  AdmissionAttributes,
  AdmissionError,
  AdmissionObserver,
  AdmissionSource,
  ObjectReader,
  UnknownInput,
} from '@crdkit/apiserver/internal'
import type { Path, ResourceJson } from '@crdkit/runtime/internal'
import type { AdmissionConfig, ConfigEntry } from './config.ts'
import { pathsOverlap } from './field-paths.ts'

/** Records what the admission configuration does to one request. */
export class AdmissionLog implements AdmissionObserver {
  readonly config: AdmissionConfig
  readonly reader: ObjectReader
  readonly warningSources = new Map<string, AdmissionSource>()
  readonly mutationSources: AdmissionSource[] = []
  readonly undecided: { readonly source: AdmissionSource; readonly input: UnknownInput }[] = []
  /** The fields that an undecided mutating policy may have changed. */
  readonly undecidedFields: NonNullable<AdmissionAttributes['undecidedFields']> = []
  /** The requested objects that the reader omitted, because their definitions differ. */
  readonly ambiguous = new Set<ConfigEntry>()
  rejection: AdmissionError | undefined
  /** The object in the response, if the request was accepted. */
  admitted: ResourceJson | undefined

  /** `file` has the manifest of the request. */
  constructor(config: AdmissionConfig, file: string) {
    this.config = config
    this.reader = config.createReader(file, (entry) => this.ambiguous.add(entry))
  }

  /** Returns true if an undecided mutating policy may have changed the field at `path`, or one below it. */
  mayBeMutated(path: Path): boolean {
    return this.undecidedFields.some((field) => pathsOverlap(field.path, path))
  }

  onWarning(warning: string, source: AdmissionSource): void {
    this.warningSources.set(warning, source)
  }

  onMutation(source: AdmissionSource): void {
    this.mutationSources.push(source)
  }

  onUndecided(source: AdmissionSource, inputs: readonly UnknownInput[]): void {
    for (const input of inputs) this.undecided.push({ source, input })
  }
}
