import type { NameOrObject, Scale } from '../types/objects.ts'
import type { CallOptions, ScaleOptions } from '../types/options.ts'
import type { Endpoint } from './endpoint.ts'
import { getObjectIdentity, writeWithVersionGuard } from './target.ts'
import { sendWrite } from './write.ts'

export async function getScale(endpoint: Endpoint, name: string, options: CallOptions): Promise<Scale> {
  return addDefaultReplicas(await endpoint.send({ path: endpoint.objectPath({ name }, options, 'scale') }, options))
}

export async function setScale(
  endpoint: Endpoint,
  target: NameOrObject,
  replicas: number,
  options: ScaleOptions,
): Promise<Scale> {
  const identity = getObjectIdentity(target)
  const path = endpoint.objectPath(identity, options, 'scale')
  const send = (resourceVersion: string | undefined): Promise<Scale> =>
    sendWrite(endpoint, { method: 'PATCH', path, body: { metadata: { resourceVersion }, spec: { replicas } } }, options)
  return addDefaultReplicas(
    await writeWithVersionGuard(endpoint, { identity, requiredVersion: options.resourceVersion }, options, send),
  )
}

/** Returns `scale` with `spec.replicas`, which the server omits when it is 0. */
function addDefaultReplicas(scale: Scale): Scale {
  return { ...scale, spec: { replicas: scale.spec?.replicas ?? 0 } }
}
