// The entry point of a worker thread, which runs the checks that would keep the server from responding.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { getErrorMessage } from '@crdkit/runtime/internal'
import type { EditorSession, FileFinding } from '@crdkit/validate/internal/editor'
import { createSession } from './create-session.ts'
import { loadProjectSettings, type ProjectDefinition } from './project-settings.ts'
import { toDiagnostic } from './to-diagnostics.ts'
import type { CheckRequest, CheckResponse } from './worker-protocol.ts'

const port = parentPort as MessagePort
const definition: ProjectDefinition = workerData
const sessionPromise = loadProjectSettings(definition).then((settings) =>
  createSession(definition, settings, { onLoaded() {} }),
)

port.on('message', async (request: CheckRequest) => {
  const response = await handleRequest(await sessionPromise, request).catch(
    (error): CheckResponse => ({ diagnostics: new Map(), errorMessage: getErrorMessage(error) }),
  )
  port.postMessage(response)
})

async function handleRequest(session: EditorSession, request: CheckRequest): Promise<CheckResponse> {
  const { buffers, changedPaths, scope, paths } = request
  if (changedPaths.length > 0) session.invalidate(changedPaths)
  for (const [path, text] of buffers) session.setBuffer(path, text)
  const findings = scope === 'tree' ? await session.checkTree() : await checkFiles(session, paths)
  const diagnostics = paths
    .filter((path) => findings.has(path))
    .map(
      (path) =>
        [path, findings.get(path)?.map((finding) => toDiagnostic(finding, definition.rootDirectory)) ?? []] as const,
    )
  return { diagnostics: new Map(diagnostics) }
}

async function checkFiles(session: EditorSession, paths: readonly string[]): Promise<Map<string, FileFinding[]>> {
  const findings = new Map<string, FileFinding[]>()
  do for (const path of paths) findings.set(path, await session.checkFile(path))
  while (await session.waitForLoads())
  return findings
}
