/** A generated file, which the CLI writes to disk. */
export interface OutputFile {
  /** Relative to the output directory, with `/` as the separator. */
  readonly path: string
  readonly text: string
}
