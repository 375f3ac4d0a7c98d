import type { Issue } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import type { AdmissionAttributes, AdmissionPlugin } from '../admission/plugin.ts'
import type { ServerFields } from './server-fields.ts'

/** Everything that the write handler needs besides the request's body and options. */
export interface WriteContext extends Omit<AdmissionAttributes, 'operation'> {
  readonly plugins: readonly AdmissionPlugin[]
  /** Type-checks the CEL in an object of `ADMISSION_GROUP`. Without it, only the syntax is checked. */
  readonly validateExpressions?:
    | ((attributes: AdmissionAttributes, object: ResourceJson, old: ResourceJson | undefined) => Issue[])
    | undefined
  /** Undefined for a caller without storage. Its result has no generated name, `uid`, timestamp or cluster IP. */
  readonly serverFields?: ServerFields | undefined
  /** True skips measuring an object that the caller knows to be far below the size limit. */
  readonly isKnownSmall?: boolean
  /** Checks the decoded object against the request's URL, before admission. It may change `object`. */
  readonly checkUrl?: (object: ResourceJson) => void
}
