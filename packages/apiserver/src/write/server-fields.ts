// The fields that only a server with storage can set. The server quirks here are those of k8s.io/apiserver's
// pkg/registry/generic/registry/store.go, and of Kubernetes' pkg/registry/batch/job/strategy.go.
import type { JsonObject, KubernetesVersion } from '@crdkit/runtime'
import { createInvalidIssue, deepEqual, getValueAtPath, type ResourceJson } from '@crdkit/runtime/internal'
import type { DecodedRequest } from '@crdkit/runtime/internal/apply'
import type { AdmissionAttributes } from '../admission/plugin.ts'
import { formatTimestamp, setMetadata, setValueAtPath } from '../json.ts'
import { CRD_COLLECTION, CrdCompiler } from '../kinds/crd-compiler.ts'
import { getNamespaceFinalizers, setNamespaceFinalizers } from '../kinds/namespaces.ts'
import { createIdentifier } from '../kinds/served-kind.ts'
import { createGenericError, createInvalidError, parseResourceVersion } from '../status.ts'
import { ServiceAllocator } from './service-allocator.ts'

/** No vowels, so that a generated name spells no word. */
const NAME_CHARACTERS = 'bcdfghjklmnpqrstvwxz2456789'
const CONTROLLER_UID_LABEL = 'batch.kubernetes.io/controller-uid'

/** Sets generated names, uids, timestamps, generations and addresses. There is one for each server. */
export class ServerFields {
  readonly services = new ServiceAllocator()
  readonly crds: CrdCompiler
  /** While true, a new object keeps the `uid`, `generation` and `creationTimestamp` that it was sent with. */
  keepsIdentity = false
  readonly #now: () => number

  /** `now` returns the Unix time in milliseconds. */
  constructor(now: () => number, kubernetesVersion: KubernetesVersion) {
    this.crds = new CrdCompiler(kubernetesVersion)
    this.#now = now
  }

  /** Generates the name of a new object, or checks the `resourceVersion` of an update. Changes `received.object`. */
  setBeforeValidation(
    { served, reader }: AdmissionAttributes,
    { object: { metadata }, old, request }: DecodedRequest,
  ): void {
    if (!old) {
      while (!metadata.name && metadata.generateName) {
        const name = generateName(metadata.generateName)
        if (!reader.get(served.collection, metadata.namespace ?? '', name)) metadata.name = name
      }
      return
    }
    // The uid precondition comes first, and validation reports it.
    if (request.type === 'update' && metadata.uid && metadata.uid !== old.metadata.uid) return
    if (parseResourceVersion(metadata.resourceVersion ?? '', createGenericError) > 0) return
    delete metadata.resourceVersion
    if (!served.traits.requiresResourceVersion) return
    const cause = createInvalidIssue(['metadata', 'resourceVersion'], 0, 'must be specified for an update')
    throw createInvalidError(createIdentifier(served.kind, old.metadata.name), [cause])
  }

  /** Returns a copy of `validated` with its system metadata, and with the server-set fields of its kind. */
  setAfterValidation(
    { served: { collection, traits }, subresource, dryRun }: AdmissionAttributes,
    { object: requested, old }: DecodedRequest,
    validated: ResourceJson,
  ): ResourceJson | Promise<ResourceJson> {
    const timestamp = formatTimestamp(this.#now())
    const kept = this.keepsIdentity ? requested.metadata : {}
    const generation = traits.hasGeneration ? kept.generation || 1 : requested.metadata.generation || undefined
    const object = old
      ? setMetadata(validated, { resourceVersion: old.metadata.resourceVersion })
      : setMetadata(validated, {
          uid: kept.uid || crypto.randomUUID(),
          generation,
          creationTimestamp: kept.creationTimestamp || timestamp,
        })

    if (collection === CRD_COLLECTION) return this.crds.prepareAndValidate(object, old)
    if (subresource === 'finalize') return setNamespaceFinalizers(object, getNamespaceFinalizers(requested))
    if (
      collection === 'persistentvolumes' &&
      getValueAtPath(object, 'status.phase') !== getValueAtPath(old, 'status.phase')
    )
      return setValueAtPath(object, 'status.lastPhaseTransitionTime', timestamp)
    if (subresource) return object
    if (collection === 'services') return this.services.allocate(object, old, dryRun)
    if (!old) return collection === 'jobs.batch' ? generateJobSelector(object) : object
    // Controllers read a Deployment's annotations and an EndpointSlice's labels, so these count as part of the spec.
    if (collection === 'deployments.apps') return incrementGenerationIfChanged('annotations', object, old)
    return collection === 'endpointslices.discovery.k8s.io'
      ? incrementGenerationIfChanged('labels', object, old)
      : object
  }
}

function generateName(prefix: string): string {
  const suffix = Array.from({ length: 5 }, () => NAME_CHARACTERS[Math.floor(Math.random() * NAME_CHARACTERS.length)])
  return prefix.slice(0, 58) + suffix.join('')
}

/** Makes a new Job select its pods by its uid, unless it sets `spec.manualSelector`. */
function generateJobSelector(job: ResourceJson): ResourceJson {
  if (getValueAtPath(job, 'spec.manualSelector')) return job
  const { uid = '', labels } = job.metadata
  const templateLabels = getValueAtPath(job, 'spec.template.metadata.labels') as JsonObject | undefined
  const podLabels = { 'controller-uid': uid, [CONTROLLER_UID_LABEL]: uid, ...templateLabels }
  const matchLabels = {
    [CONTROLLER_UID_LABEL]: uid,
    ...(getValueAtPath(job, 'spec.selector.matchLabels') as JsonObject),
  }
  // Server quirk: a Job without labels gets those of its pods, including the generated ones.
  let result = !labels || deepEqual(labels, templateLabels) ? setMetadata(job, { labels: podLabels }) : job
  result = setValueAtPath(result, 'spec.selector.matchLabels', matchLabels)
  return setValueAtPath(result, 'spec.template.metadata.labels', podLabels)
}

function incrementGenerationIfChanged(
  field: 'annotations' | 'labels',
  object: ResourceJson,
  old: ResourceJson,
): ResourceJson {
  if (deepEqual(object.metadata[field], old.metadata[field])) return object
  return setMetadata(object, { generation: (old.metadata.generation ?? 0) + 1 })
}
