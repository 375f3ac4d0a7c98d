import { commands, type ExtensionContext, type LogOutputChannel, window, workspace } from 'vscode'
import { LanguageClient } from 'vscode-languageclient/node'
import { selectServerCommand } from './server-command.ts'

let client: LanguageClient | undefined
/** Restarts run one at a time. */
let lastRestart: Promise<void> = Promise.resolve()

export function activate({ extensionPath, subscriptions }: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel('crdkit', { log: true })
  const restart = (): Promise<void> => {
    lastRestart = lastRestart.then(deactivate).then(() => startClient(extensionPath, outputChannel))
    return lastRestart
  }
  subscriptions.push(
    outputChannel,
    commands.registerCommand('crdkit.restart', restart),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('crdkit.path') && restart()),
  )
  return restart()
}

export async function deactivate(): Promise<void> {
  // The client ends the process even if it rejects, as it does for a server that has not started or does not respond.
  await client?.dispose().catch(() => {})
  client = undefined
}

async function startClient(extensionDirectory: string, outputChannel: LogOutputChannel): Promise<void> {
  const { isTrusted, workspaceFolders = [] } = workspace
  const { executable, workingDirectory, searchPath } = selectServerCommand({
    configuredPath: workspace.getConfiguration('crdkit').get('path', ''),
    isTrusted,
    workspaceDirectories: workspaceFolders.map(({ uri }) => uri.fsPath),
    extensionDirectory,
    searchPath: process.env.PATH ?? '',
  })
  // On Windows, npm installs a batch file, which only a shell can run.
  const shell = process.platform === 'win32'
  client = new LanguageClient(
    'crdkit',
    {
      command: shell && executable.includes(' ') ? `"${executable}"` : executable,
      args: ['lsp', '--stdio'],
      options: { cwd: workingDirectory, env: { ...process.env, PATH: searchPath }, shell },
    },
    {
      documentSelector: ['file', 'untitled'].flatMap((scheme) =>
        ['yaml', 'json'].map((language) => ({ scheme, language })),
      ),
      initializationOptions: { trusted: isTrusted },
      outputChannel,
    },
  )
  try {
    await client.start()
  } catch {
    void window.showErrorMessage(
      `Cannot start "${executable} lsp", which needs Node 26. Install crdkit globally, or set crdkit.path.` +
        (isTrusted ? '' : " The workspace's own crdkit runs only once the workspace is trusted."),
    )
  }
}
