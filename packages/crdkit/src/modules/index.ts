import type { ModuleRunner } from '@crdkit/validate'

/**
 * Runs CRD modules (`*.crd.ts`) from the real disk in a new worker thread, with all the permissions of this process.
 * It is the value for the option `runModules` of a `Workspace`.
 */
export const runCrdModules: ModuleRunner = async (paths, rootDirectory) => {
  const { runModules } = await import('./run-modules.ts')
  return runModules(paths, rootDirectory)
}
