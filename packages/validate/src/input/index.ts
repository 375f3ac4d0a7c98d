export { ResultCache } from './cache.ts'
export type { InputContext, InputScheme, LiveObjects, ObjectIdentity, ObjectRequest } from './context.ts'
export {
  applyInputFlags,
  type CrdInputs,
  checkFilterMatches,
  compileCrdDocuments,
  createCrdInputs,
  createNoCrdProblem,
  type InputFlags,
  isOpenApi,
  loadCrds,
  readCrdDocuments,
} from './crds.ts'
export { createInputContext } from './create-context.ts'
export { CLUSTER_PREFIX, createArgumentInputs, findSources, readInputs } from './documents.ts'
export { isAnchored } from './exclude.ts'
export { isWithin } from './file-cache.ts'
export { parseOrSkip } from './file-category.ts'
export { runFileOperation } from './file-system.ts'
export { isCrdModule, isHiddenOrNodeModules, joinBasePath } from './files.ts'
export { type Filter, type FilterIdentity, getCrdIdentity, getResourceIdentity, matchesFilter } from './filter.ts'
export { isIgnoredName } from './ignored-paths.ts'
export { selectKubernetesVersion, type VersionFlags } from './kubernetes-version.ts'
export { findRepositoryRoot, rejectOutsideLink } from './links.ts'
export { isPathInput, rebaseInput, STDIN_NAME } from './schemes.ts'
export { checkInputSize } from './size-limit.ts'
export { readFile, type Source } from './source.ts'
