export { listProjects } from '../input/catalog/projects.ts'
export { syncCatalog } from './sync.ts'
