// Volumes, their claims and their drivers.
import { isObject } from '../../json/values.ts'
import type { JsonObject } from '../../model/json.ts'
import type { Write } from '../../write/request.ts'
import type { ServerConfig } from '../server-config.ts'

/** Sets the defaults of a PersistentVolume. They do not apply to the inline spec of a VolumeAttachment. */
export function completePersistentVolume({ spec }: JsonObject): void {
  if (!isObject(spec)) return
  spec.persistentVolumeReclaimPolicy ??= 'Retain'
  spec.volumeMode ??= 'Filesystem'
}

export function preparePersistentVolume({ object, old }: Write): void {
  if (!old) object.status = { phase: 'Pending' }
}

/** Syncs `dataSource` and `dataSourceRef`, which are two forms of one field. */
export function prepareClaim(write: Write): void {
  if (write.operation === 'updateStatus') return
  const spec = write.object.spec as { dataSource?: JsonObject; dataSourceRef?: JsonObject }
  const stored = write.old?.spec as typeof spec | undefined
  const { dataSource, dataSourceRef } = spec
  if (dataSourceRef) {
    const { namespace, ...local } = dataSourceRef
    if (!namespace) spec.dataSource ??= local
  } else if (dataSource && (isClaimOrSnapshot(dataSource) || stored?.dataSourceRef)) {
    spec.dataSourceRef = { ...dataSource }
  } else {
    // Server quirk: `dataSource` alone is dropped if it names any other kind.
    delete spec.dataSource
  }
}

function isClaimOrSnapshot({ apiGroup = '', kind }: JsonObject): boolean {
  return ['/PersistentVolumeClaim', 'snapshot.storage.k8s.io/VolumeSnapshot'].includes(`${apiGroup}/${kind}`)
}

/** Sets the default of a CSIDriver that depends on a feature gate. */
export function completeCsiDriverSpec(spec: JsonObject, server: ServerConfig): void {
  if (server.isEnabled('VolumeLimitScaling')) spec.preventPodSchedulingIfMissing ??= false
}
