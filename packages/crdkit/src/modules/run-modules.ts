import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { Worker } from 'node:worker_threads'
import { getErrorMessage } from '@crdkit/runtime/internal'
import { InputError, type Problem, type SourceDocument } from '@crdkit/schema/internal/read'
import type { ModuleOutput } from '@crdkit/validate'
import { ModuleLocator } from './locator.ts'
import type { WorkerMessage } from './protocol.ts'

/** A module only builds data. One that takes longer is in an endless loop, or waits for something. */
const TIMEOUT_MS = 120_000

/** Implements `runCrdModules`. */
export async function runModules(paths: readonly string[], rootDirectory: string): Promise<ModuleOutput> {
  const { results, dependencies } = await runWorker(paths.map((path) => resolve(rootDirectory, path))).catch(
    (error) => {
      throw new InputError({ message: `cannot run ${paths.join(', ')}: ${getErrorMessage(error)}` })
    },
  )
  const locator = new ModuleLocator(rootDirectory, paths, dependencies)
  const documents: SourceDocument[] = []
  const problems: Problem[] = []
  for (const [position, result] of results.entries()) {
    const file = paths[position] as string
    const fileStart = { file, line: 1, column: 1, end: { line: 1, column: 1 }, lineText: '' }
    if (!('crds' in result)) {
      problems.push({ message: result.message, location: locator.locateFailure(result) ?? fileStart })
    } else if (result.crds.length === 0) {
      problems.push({
        message: 'the module exports no CRD',
        location: fileStart,
        hint: 'Add: export default defineCrd({ … })',
      })
    } else {
      for (const value of result.crds)
        documents.push({ value, file, locate: (...args) => locator.locatePath(value, result, ...args) ?? fileStart })
    }
  }
  if (problems.length > 0) throw new InputError(...problems)
  return { documents, dependencies }
}

async function runWorker(paths: readonly string[]): Promise<WorkerMessage> {
  const workerFile = createRequire(import.meta.url).resolve('crdkit/internal/module-worker')
  await using worker = new Worker(workerFile, { workerData: paths, execArgv: [], stdout: true })
  // Standard output may be a JSON report.
  worker.stdout.pipe(process.stderr, { end: false })
  const { promise, resolve, reject } = Promise.withResolvers<WorkerMessage>()
  using _timer = setTimeout(() => reject(new Error(`timed out after ${TIMEOUT_MS / 1000} seconds`)), TIMEOUT_MS)
  worker.once('message', resolve)
  worker.once('error', reject)
  worker.once('exit', () => reject(new Error('a module called process.exit, or awaits a promise that never settles')))
  return await promise
}
