import type { InputContext } from '../input/context.ts'
import type { ValidateOptions } from '../options.ts'
import type { BackgroundLoader } from './scheduling.ts'

/** What the parts of a session share. */
export interface SessionContext {
  readonly context: InputContext
  readonly options: ValidateOptions
  readonly isTrusted: boolean
  /** False if the config file of an untrusted workspace could direct the catalog to another repository. */
  readonly canDownloadCatalog: boolean
  readonly loader: BackgroundLoader
  /** Takes the name of a source. */
  isUnsaved(name: string): boolean
}
