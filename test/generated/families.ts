import * as kubeblocks from '@crdkit/kubeblocks'
import * as jiva from '@crdkit/openebs-jiva'
import * as polardbx from '@crdkit/polardbx'
import * as portworx from '@crdkit/portworx'
import * as yugabyte from '@crdkit/yugabyte'

/** The exports of each pregenerated package, for tests that look them up by name. */
export const FAMILIES: Record<string, any> = { kubeblocks, 'openebs-jiva': jiva, polardbx, portworx, yugabyte }
