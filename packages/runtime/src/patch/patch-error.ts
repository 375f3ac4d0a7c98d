/** A patch that cannot be applied, with the server's HTTP status code. */
export class PatchError extends Error {
  readonly code: 400 | 413 | 422 | 500
  /** The operation of a JSON patch that does not apply. */
  readonly operationIndex: number | undefined

  constructor(code: PatchError['code'], message: string, operationIndex?: number) {
    super(message)
    this.code = code
    this.operationIndex = operationIndex
  }
}
