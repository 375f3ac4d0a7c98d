// The worker thread that imports CRD modules. A new thread has an empty module cache, so it sees every edit.
import { readFileSync } from 'node:fs'
import { createRequire, type ResolveHookSync, registerHooks } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { getCallSites } from 'node:util'
import { parentPort, workerData } from 'node:worker_threads'
import { isObject } from '@crdkit/runtime/internal'
import { ORIGIN_RECORDER, type OriginRecorder } from '@crdkit/schema/internal/define'
import { decodeText } from '@crdkit/schema/internal/read'
import type { CallSite, ModuleFailure, ModuleResult, WorkerMessage } from './protocol.ts'

const TYPESCRIPT_URL = /^file:.*\.m?ts$/

/** Enough to pass the builder's own frames, which recurse once for each segment of a path. */
const MAX_FRAMES = 32

const dependencies = new Set<string>()
const origins = new WeakMap<object, readonly CallSite[]>()

const recorder: OriginRecorder = {
  recordCall(node, base) {
    const frame = getCallSites(MAX_FRAMES).find(({ scriptName }) => TYPESCRIPT_URL.test(scriptName))
    const sites = frame ? [{ url: frame.scriptName, line: frame.lineNumber, column: frame.columnNumber }] : []
    origins.set(node, [...sites, ...((base && origins.get(base)) ?? [])])
  },
  recordCopy(copy, node) {
    const sites = origins.get(node)
    if (sites) origins.set(copy, sites)
  },
}

/** Resolves as Node does, and then as a project that compiles its TypeScript, or has not installed crdkit, expects. */
const resolve: ResolveHookSync = (specifier, context, nextResolve) => {
  try {
    return nextResolve(specifier, context)
  } catch (error) {
    if (specifier === 'crdkit/define')
      return nextResolve(pathToFileURL(createRequire(import.meta.url).resolve(specifier)).href, context)
    if (!specifier.startsWith('.')) throw error
    for (const candidate of [`${specifier.replace(/\.js$/, '')}.ts`, `${specifier}/index.ts`]) {
      try {
        return nextResolve(candidate, context)
      } catch {
        // The error for the specifier as it was written is the one to report.
      }
    }
    throw error
  }
}

async function importCrds(path: string): Promise<ModuleResult | ModuleFailure> {
  try {
    const values = Object.values(await import(pathToFileURL(path).href)).flat()
    const crds = [...new Set(values)].filter((value) => isObject(value) && value.kind === 'CustomResourceDefinition')
    const sitesByNode = new Map<object, readonly CallSite[]>()
    const collectOrigins = (value: unknown): void => {
      if (typeof value !== 'object' || value === null) return
      const sites = origins.get(value)
      if (sites) sitesByNode.set(value, sites)
      Object.values(value).forEach(collectOrigins)
    }
    collectOrigins(crds)
    return { crds, sitesByNode }
  } catch (error) {
    if (!(error instanceof Error)) return { message: String(error), stack: '' }
    return {
      message: error.message,
      stack: error.stack ?? '',
      optionName: (error as { optionName?: string }).optionName,
    }
  }
}

async function importAll(paths: readonly string[]): Promise<void> {
  const results: WorkerMessage['results'][number][] = []
  for (const path of paths) results.push(await importCrds(path))
  parentPort?.postMessage({ results, dependencies: [...dependencies] } satisfies WorkerMessage)
}

Object.assign(globalThis, { [ORIGIN_RECORDER]: recorder })
Error.stackTraceLimit = MAX_FRAMES
registerHooks({
  resolve,
  load(url, context, nextLoad) {
    if (url.startsWith('file:')) dependencies.add(fileURLToPath(url))
    if (!TYPESCRIPT_URL.test(url)) return nextLoad(url, context)
    // An ES module whatever the `type` of its package.json, in any encoding that a YAML input may have.
    return { format: 'module-typescript', source: decodeText(readFileSync(new URL(url))), shortCircuit: true }
  },
})
void importAll(workerData)
