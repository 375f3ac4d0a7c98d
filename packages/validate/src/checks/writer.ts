import {
  createServedKind,
  DEFAULT_PLUGINS,
  handleWrite,
  isAdmissionError,
  MAX_STORED_BYTES,
  type ObjectReader,
  ObjectTooLargeError,
  type PolicyModule,
  runSync,
  type ServedKind,
  StatusError,
  StorageCodec,
  setMetadata,
  type UntrackedWrite,
} from '@crdkit/apiserver/internal'
import type { Kind, KubernetesVersion } from '@crdkit/runtime'
import type { RequestResult, WriteRequest } from '@crdkit/runtime/apply'
import {
  createIssue,
  decodeStored,
  getStrategy,
  getValueAtPath,
  IssueCollector,
  isObject,
  type ResourceJson,
} from '@crdkit/runtime/internal'
import type { Manifest } from '../manifests/manifest.ts'
import type { AdmissionConfig, AdmissionConfigs } from './admission/config.ts'
import { AdmissionLog } from './admission/log.ts'

/** The reader of a cluster for which the inputs have no admission configuration. */
const UNKNOWN_CLUSTER: ObjectReader = {
  isComplete: false,
  get: () => undefined,
  list: () => [],
  findKind: () => undefined,
}

/** The kind that an object is written as, and how it relates to its other versions. */
export interface WriteTarget {
  readonly kind: Kind
  /** Names the component that converts between versions. Undefined if conversion changes only `apiVersion`. */
  readonly converter: string | undefined
  /** All versions. Only an apply needs them, and compiling them is slow. */
  readonly versions?: () => Kind[]
  /** The storage version, if it is another one than `kind` and the server converts to it only by pruning and defaulting. */
  readonly storageKind?: Kind | undefined
}

interface WriterContext {
  readonly kubernetesVersion: KubernetesVersion
  readonly admission?: AdmissionConfigs | undefined
  readonly policyModule: PolicyModule | undefined
}

/** Runs the requests for one manifest through the write handler, as dry runs. */
export class ManifestWriter {
  /** The size in etcd, if a request exceeded the limit. `send` still returns the object, for the remaining checks. */
  excessiveByteCount: number | undefined
  /** That of the last request. Undefined without an admission configuration. */
  admissionLog: AdmissionLog | undefined
  readonly #admissionConfig: AdmissionConfig | undefined
  readonly #target: WriteTarget
  readonly #context: WriterContext
  readonly #file: string
  readonly #isKnownSmall: boolean
  readonly #codec = new StorageCodec()

  constructor(manifest: Manifest, target: WriteTarget, context: WriterContext) {
    this.#context = context
    this.#file = manifest.document.file
    this.#admissionConfig = context.admission?.find(manifest)
    this.#target = target
    this.#isKnownSmall = isKnownSmall(manifest)
  }

  send(request: WriteRequest | UntrackedWrite): RequestResult<ResourceJson> {
    const isTracked = request.type !== 'untracked'
    const { kubernetesVersion, policyModule } = this.#context
    const served = this.#createServedKind(isTracked && request.old ? this.#target.versions?.() : undefined)
    const log = this.#admissionConfig && new AdmissionLog(this.#admissionConfig, this.#file)
    this.admissionLog = log
    const warnings: string[] = []
    const context = {
      served,
      subresource: '',
      dryRun: true,
      kubernetesVersion,
      warnings,
      reader: log?.reader ?? UNKNOWN_CLUSTER,
      observer: log,
      undecidedFields: log?.undecidedFields,
      plugins: log && policyModule ? [...DEFAULT_PLUGINS, ...policyModule.POLICY_PLUGINS] : DEFAULT_PLUGINS,
      validateExpressions: policyModule?.validateExpressions,
      codec: this.#codec,
      isKnownSmall: this.#isKnownSmall,
    }
    let value: ResourceJson | undefined
    try {
      value = runSync(handleWrite(context, log ? this.#setDefaultNamespace(request) : request)).object
    } catch (error) {
      if (!(error instanceof StatusError)) throw error
      if (log && isAdmissionError(error)) log.rejection = error
      if (!(error instanceof ObjectTooLargeError)) return toRejection(error, warnings)
      this.excessiveByteCount = error.byteCount
      value = error.object
    }
    // The response is read back from storage, which prunes the nulls of an apply.
    if (isTracked) value = decodeStored(getStrategy(served.kind), value, new IssueCollector()) ?? value
    if (log) log.admitted = value
    return { ok: true, value, warnings: [...new Set(warnings)] }
  }

  /** Returns `object` as it is read after a round trip through the storage version. */
  readBack(object: ResourceJson): ResourceJson {
    const served = this.#createServedKind()
    return runSync(this.#codec.decode(served, runSync(this.#codec.encode(served, object))))
  }

  #setDefaultNamespace<Request extends { body: unknown }>(request: Request): Request {
    const namespace = this.#admissionConfig?.options.defaultNamespace
    const metadata = getValueAtPath(request.body, ['metadata'])
    if (!namespace || !isObject(metadata) || metadata.namespace) return request
    return { ...request, body: setMetadata(request.body as ResourceJson, { namespace }) }
  }

  #createServedKind(versions?: Kind[]): ServedKind {
    const { kind, storageKind: storage = kind } = this.#target
    return createServedKind(kind, { versions: versions ?? [kind, storage], storage })
  }
}

/** Returns true if `manifest` need not be measured: defaults would have to grow it a hundredfold to exceed the limit. */
export function isKnownSmall({ document }: Manifest): boolean {
  return (document.maxJsonBytes ?? Number.POSITIVE_INFINITY) < MAX_STORED_BYTES / 100
}

function toRejection(
  { status: { code, reason }, message, issues }: StatusError,
  warnings: string[],
): RequestResult<never> {
  // An admission plugin rejects the whole object, and has no field errors.
  issues ??= [createIssue([], reason ?? 'InternalError', message)]
  return { ok: false, issues, warnings: [...new Set(warnings)], status: { code, message } }
}
