import type { JsonObject } from '@crdkit/runtime'
import type { Path } from '@crdkit/runtime/internal'

/** A kind from whose objects a controller derives CRDs, and installs them. */
export interface CrdDerivation {
  readonly group: string
  readonly kind: string
  /** A value of the wrong type is passed through where possible, so that CRD validation reports it at its location. */
  deriveCrds(source: JsonObject): JsonObject[]
  /** Returns the path in the source of what is at `path` in the derived CRD number `crdIndex`. */
  toSourcePath(path: Path, crdIndex: number): Path
}
