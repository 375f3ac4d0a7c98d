// Connects input reading to this process: its working directory, environment, standard input and terminal.
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Problem } from '@crdkit/schema/internal/read'
import type { WorkspaceOptions } from '@crdkit/validate'
import { createInputContext, type InputContext } from '@crdkit/validate/internal/input'
import { loadCatalogOptions } from '../config/config.ts'
import { runCrdModules } from '../modules/index.ts'
import { printWarning } from '../terminal/diagnostic.ts'
import { showProgress } from '../terminal/printer.ts'
import { CLUSTER_SCHEMES } from './cluster-schemes.ts'

/** Every warning that this process has printed about its inputs, for `--fail-on-warnings`. */
export const reportedWarnings: Problem[] = []

export const processWorkspaceOptions: WorkspaceOptions = {
  rootDirectory: process.cwd(),
  cacheDirectory: getCacheDirectory(),
  schemes: CLUSTER_SCHEMES,
  runModules: runCrdModules,
  getCatalogOptions: loadCatalogOptions,
  openStdin: () => process.stdin,
  onProgress: showProgress,
  onWarning(warning) {
    reportedWarnings.push(warning)
    printWarning(warning)
  },
}

export const inputContext: InputContext = createInputContext(processWorkspaceOptions)

function getCacheDirectory(): string | undefined {
  const { CRDKIT_CACHE_DIR, XDG_CACHE_HOME } = process.env
  try {
    return CRDKIT_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'crdkit')
  } catch {
    // A container's user may have no home directory.
    return undefined
  }
}
