/** An error at `offset` of a document's text. `readSource` converts the offset to a source location. */
export class SourceTextError extends Error {
  readonly offset: number
  readonly hint: string | undefined

  constructor(offset: number, message: string, hint?: string) {
    super(message)
    this.offset = offset
    this.hint = hint
  }
}
