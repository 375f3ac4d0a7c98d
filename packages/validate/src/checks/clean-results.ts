// Remembers on disk which rendered objects had no finding, so that a run after a small change checks only what changed.
//
// A fingerprint covers all that `validateManifestObject` reads: the manifest, the options, every CRD of the run and the
// admission configuration of the object's cluster. An object that also depends on something else is always checked. A
// result with a finding is never stored, so neither is a location or a message.
import { stringifyJson } from '@crdkit/runtime/internal'
import type { ResultCache } from '../input/cache.ts'
import { computeSha256 } from '../input/digest.ts'
import { getClusterKey, type Manifest } from '../manifests/manifest.ts'
import type { ManifestResult } from '../report/report.ts'
import type { AdmissionConfig } from './admission/config.ts'
import type { ValidationContext } from './context.ts'

/** The number of earlier runs' results that an entry keeps, for other inputs and branches of the repository. */
const MAX_EARLIER_RESULTS = 10_000

type CleanResult = Pick<ManifestResult, 'outcome' | 'isUpdate'>

export class CleanResults {
  readonly #diskCache: ResultCache
  readonly #entryKey: readonly unknown[]
  readonly #context: ValidationContext
  /** By fingerprint, the least recently used first. */
  readonly #stored: Map<string, CleanResult>
  readonly #configDigests = new Map<AdmissionConfig, string>()
  #usedCount = 0
  #hasNewResults = false

  /** `crdManifests` are those of the run, which `context.registry` already has. Returns `undefined` if nothing can be cached. */
  static open(crdManifests: readonly Manifest[], context: ValidationContext): CleanResults | undefined {
    const { renderCache, registry, settingsKey } = context
    const crdKey = renderCache && registry.getContentKey()
    return (
      crdKey && new CleanResults(renderCache, ['clean', settingsKey, crdKey, crdManifests.map(getContent)], context)
    )
  }

  private constructor(diskCache: ResultCache, entryKey: readonly unknown[], context: ValidationContext) {
    this.#diskCache = diskCache
    this.#entryKey = entryKey
    this.#context = context
    this.#stored = diskCache.get(entryKey) ?? new Map()
  }

  /** Returns the result of `validate`, which is not called if it is known to have no finding. */
  getOrValidate(manifest: Manifest, validate: () => ManifestResult): ManifestResult {
    const fingerprint = this.#computeFingerprint(manifest)
    if (fingerprint === undefined) return validate()
    const stored = this.#stored.get(fingerprint)
    const result = stored ? { ...stored, manifest, findings: [] } : validate()
    if (result.findings.length > 0 || result.undecided?.length || result.stored !== undefined) return result
    this.#hasNewResults ||= !stored
    this.#usedCount++
    this.#stored.delete(fingerprint)
    this.#stored.set(fingerprint, { outcome: result.outcome, isUpdate: result.isUpdate })
    return result
  }

  save(): void {
    if (!this.#hasNewResults) return
    this.#diskCache.set(this.#entryKey, new Map([...this.#stored].slice(-this.#usedCount - MAX_EARLIER_RESULTS)))
    this.#diskCache.evictOldEntries()
  }

  #computeFingerprint(manifest: Manifest): string | undefined {
    const { registry, admission } = this.#context
    const { group, kind, document, root } = manifest
    if (!root || kind === undefined) return undefined
    const config = admission?.find(manifest)
    if (config?.options.paramKinds.values().some((served) => !served.kind.builtIn)) return undefined
    const configDigest = config && this.#configDigests.getOrInsertComputed(config, computeConfigDigest)
    const releaseIds = registry.listReleaseIds(group, kind, document.file, getClusterKey(manifest))
    return computeSha256(stringifyJson([getContent(manifest), releaseIds, configDigest ?? null]))
  }
}

function computeConfigDigest({
  options: { entries, hasBindings, appliesToPods, defaultNamespace },
}: AdmissionConfig): string {
  const contents = entries.map((entry) => ({ ...entry, definitions: entry.definitions.map(getContent) }))
  return computeSha256(stringifyJson({ contents, hasBindings, appliesToPods, defaultNamespace }))
}

function getContent({ document: { file, value }, ...fields }: Manifest): object {
  return { ...fields, file, value }
}
