// Connects the protocol's messages to the projects.
import {
  type Connection,
  createConnection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  type InitializeResult,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { VERSION } from '../version.ts'
import { Client } from './client.ts'
import { FEATURE_CAPABILITIES, type FeatureHost, registerFeatures } from './features/index.ts'
import { toFilePath } from './locate-document.ts'
import { Projects } from './projects.ts'

/** Serves standard input and output. The process exits when the client says so, closes the stream, or ends. */
export function startServer(): void {
  const connection = createConnection(process.stdin, process.stdout)
  // Unlike the default handlers, these let the `exit` listeners remove temporary files.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.once(signal, () => process.exit(1))
  process.stdout.on('error', () => process.exit(1))
  connection.onInitialize((params) => initializeServer(connection, params))
  connection.listen()
}

function initializeServer(connection: Connection, params: InitializeParams): InitializeResult {
  const { capabilities, initializationOptions, workspaceFolders, rootUri } = params
  const isClientWatching = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true
  const client = new Client(connection)
  const projects = new Projects(client, { isTrusted: initializationOptions?.trusted === true, isClientWatching })
  const rootUris = workspaceFolders?.length ? workspaceFolders.map(({ uri }) => uri) : [rootUri ?? '']
  projects.setWorkspaceDirectories(rootUris.flatMap((uri) => toFilePath(uri) ?? []))

  const invalidateUri = (uri: string): void => {
    const path = toFilePath(uri)
    if (path !== undefined) projects.invalidate(path)
  }
  const documents = new TextDocuments(TextDocument)
  documents.onDidChangeContent(({ document }) => projects.updateDocument(document))
  documents.onDidSave(({ document }) => {
    invalidateUri(document.uri)
    projects.updateDocument(document)
  })
  documents.onDidClose(({ document }) => projects.closeDocument(document.uri))
  const subscription = documents.listen(connection)
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) invalidateUri(uri)
  })
  registerFeatures(connection, createFeatureHost(projects, params))
  connection.onInitialized(() => {
    if (capabilities.workspace?.workspaceFolders) watchWorkspaceFolders(connection, projects)
    // A renderer may read any file, and a client reports a deleted directory without its files.
    if (isClientWatching)
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch((error) => client.reportError(error))
  })
  connection.onShutdown(() => {
    subscription.dispose()
    projects[Symbol.dispose]()
  })

  return {
    serverInfo: { name: 'crdkit', version: VERSION },
    capabilities: {
      ...FEATURE_CAPABILITIES,
      positionEncoding: 'utf-16',
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    },
  }
}

function createFeatureHost(projects: Projects, { capabilities }: InitializeParams): FeatureHost {
  return {
    getDocument: (uri) => projects.findEntry(uri)?.document.text,
    async getKindIndex(uri) {
      const entry = projects.findEntry(uri)
      return entry && (await entry.project.getSession()).getKindIndex(entry.document.path)
    },
    getClientCapabilities: () => capabilities,
  }
}

function watchWorkspaceFolders(connection: Connection, projects: Projects): void {
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    const removedPaths = removed.map(({ uri }) => toFilePath(uri))
    projects.setWorkspaceDirectories([
      ...projects.workspaceDirectories.filter((directory) => !removedPaths.includes(directory)),
      ...added.flatMap(({ uri }) => toFilePath(uri) ?? []),
    ])
  })
}
