// A client of a language server on standard input and output, for tests and benchmarks.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { pathToFileURL } from 'node:url'
import {
  type ClientCapabilities,
  createMessageConnection,
  type Diagnostic,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type Range,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node'

export interface ServerOptions {
  /** The arguments of `node`. */
  readonly args: readonly string[]
  readonly workspaceDirectories?: readonly string[]
  readonly env?: Record<string, string | undefined>
  readonly initializationOptions?: unknown
  readonly capabilities?: ClientCapabilities
  /** The responses to `workspace/configuration`, by section. */
  readonly configuration?: Record<string, unknown>
}

export class LspClient implements AsyncDisposable {
  readonly process: ChildProcessWithoutNullStreams
  readonly connection: MessageConnection
  /** The latest notification for each URI. */
  readonly published: Map<string, PublishDiagnosticsParams> = new Map()
  /** The text of each `window/showMessage`, and of each `window/logMessage` of an error. */
  readonly messages: string[] = []
  /** The methods that the server has registered. */
  readonly registrations: string[] = []
  /** Emits `diagnostics` with each notification. */
  readonly events: EventEmitter = new EventEmitter()
  readonly exitCode: Promise<number | null>
  readonly #versions = new Map<string, number>()

  private constructor({ args, env, configuration = {} }: ServerOptions) {
    this.process = spawn(process.execPath, args, { env: { ...process.env, ...env } })
    this.process.stderr.pipe(process.stderr)
    this.process.stdin.on('error', () => {})
    this.exitCode = once(this.process, 'exit').then(([code]) => code)
    const { stdin, stdout } = this.process
    const connection = createMessageConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin))
    connection.onError(([error]) => this.messages.push(`protocol error: ${error.message}`))
    connection.onNotification((method, params) => {
      const { type, message } = params as { type: number; message: string }
      if (method === 'window/showMessage' || (method === 'window/logMessage' && type === 1)) this.messages.push(message)
    })
    connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      this.published.set(params.uri, params)
      this.events.emit('diagnostics', params)
    })
    connection.onRequest('client/registerCapability', ({ registrations }: { registrations: { method: string }[] }) => {
      this.registrations.push(...registrations.map(({ method }) => method))
    })
    connection.onRequest('workspace/configuration', ({ items }: { items: { section: string }[] }) =>
      items.map(({ section }) => configuration[section] ?? null),
    )
    connection.listen()
    this.connection = connection
  }

  /** Starts a server and initializes it. */
  static async start(options: ServerOptions): Promise<LspClient> {
    const { workspaceDirectories = [], initializationOptions, capabilities = {} } = options
    const client = new LspClient(options)
    const workspaceFolders = workspaceDirectories.map((path) => ({ uri: pathToFileURL(path).href, name: path }))
    await client.connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri: workspaceFolders[0]?.uri ?? null,
      workspaceFolders,
      capabilities,
      initializationOptions,
    })
    client.notify('initialized', {})
    return client
  }

  notify(method: string, params: object): void {
    void this.connection.sendNotification(method, params)
  }

  openDocument(uri: string, text: string): void {
    this.notify('textDocument/didOpen', { textDocument: { ...this.#nextVersion(uri), languageId: 'yaml', text } })
  }

  /** Replaces `range`, or without it the whole text. */
  editDocument(uri: string, text: string, range?: Range): void {
    this.notify('textDocument/didChange', { textDocument: this.#nextVersion(uri), contentChanges: [{ range, text }] })
  }

  closeDocument(uri: string): void {
    this.notify('textDocument/didClose', { textDocument: { uri } })
  }

  /** Returns the diagnostics of the latest version of `uri`, once `predicate` accepts them. */
  async waitForDiagnostics(
    uri: string,
    predicate: (diagnostics: Diagnostic[]) => boolean = () => true,
    timeoutMs = 30_000,
  ): Promise<Diagnostic[]> {
    const signal = AbortSignal.timeout(timeoutMs)
    for (;;) {
      const latest = this.published.get(uri)
      if (latest && latest.version === this.#versions.get(uri) && predicate(latest.diagnostics))
        return latest.diagnostics
      await once(this.events, 'diagnostics', { signal }).catch(() => {
        const state = JSON.stringify({ latest: this.published.get(uri), messages: this.messages })
        throw new Error(`no matching diagnostics for ${uri} within ${timeoutMs} ms: ${state}`)
      })
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.process.kill()
    await this.exitCode
    this.connection.dispose()
  }

  #nextVersion(uri: string): { uri: string; version: number } {
    const version = (this.#versions.get(uri) ?? 0) + 1
    this.#versions.set(uri, version)
    return { uri, version }
  }
}
