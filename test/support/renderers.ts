import { createDescribeWithPrograms } from './programs.ts'

/** A suite that needs kustomize and helm. */
export const describeWithRenderers = createDescribeWithPrograms(['kustomize', 'version'], ['helm', 'version'])
