import { InputError } from '@crdkit/schema/internal/read'
import {
  type Connection,
  MessageType,
  type PublishDiagnosticsParams,
  ShowMessageNotification,
} from 'vscode-languageserver/node'

const MAX_REMEMBERED_MESSAGES = 100

/** The notifications that the server sends. The cause of a message often recurs with each edit, so it is sent once. */
export class Client {
  readonly #connection: Connection
  readonly #sentMessages = new Set<string>()

  constructor(connection: Connection) {
    this.#connection = connection
  }

  publishDiagnostics(params: PublishDiagnosticsParams): void {
    void this.#connection.sendDiagnostics(params)
  }

  showWarning(message: string): void {
    if (!this.#isNew(message)) return
    void this.#connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message })
  }

  logWarning(message: string): void {
    if (this.#isNew(message)) this.#connection.console.warn(message)
  }

  /** Shows an `InputError`, and logs any other exception. */
  reportError(error: unknown): void {
    if (error instanceof InputError) {
      this.showWarning(error.message)
      return
    }
    const message = (error instanceof Error && error.stack) || String(error)
    if (this.#isNew(message)) this.#connection.console.error(message)
  }

  #isNew(message: string): boolean {
    if (this.#sentMessages.has(message)) return false
    if (this.#sentMessages.size >= MAX_REMEMBERED_MESSAGES) this.#sentMessages.clear()
    this.#sentMessages.add(message)
    return true
  }
}
