import type { JsonObject } from '@crdkit/runtime'
import { DEFAULT_VERSION, type KubernetesVersion, runWithVersion } from '@crdkit/runtime/internal'
import { buildExample } from '@crdkit/schema/internal/example'
import type { CrdModel } from '@crdkit/schema/internal/model'
import type { CheckId, DiffFinding } from '../findings/finding.ts'
import type { ValueViolation } from '../findings/violation.ts'
import { VersionExampleFinder } from './find-example.ts'
import { findOccurrences } from './path-lookup.ts'
import type { SearchPool } from './pooled-search.ts'
import { type BreakingExample, type CrdAtVersion, VersionPairValidator } from './version-pair-validator.ts'

const UNSERVING_CHECKS: ReadonlySet<CheckId> = new Set([
  'crd-removed',
  'kind-changed',
  'version-removed',
  'version-unserved',
])

/** Tests the findings of an upgrade against generated objects and the user's objects. */
export class CounterexampleFinder {
  readonly #old: ReadonlyMap<string, CrdModel>
  readonly #next: ReadonlyMap<string, CrdModel>
  /** The results of `formatServedType` for the new CRDs. */
  readonly #servedTypes: ReadonlySet<string>
  readonly #kubernetesVersion: KubernetesVersion
  readonly #pool: SearchPool = new WeakMap()
  readonly #versionFinders = new Map<string, VersionExampleFinder>()
  /** Versions with equal schemas share their violations. */
  readonly #examples = new WeakMap<ValueViolation, BreakingExample>()
  readonly #stored = new WeakMap<JsonObject, JsonObject | undefined>()

  constructor(
    old: readonly CrdModel[],
    next: readonly CrdModel[],
    kubernetesVersion: KubernetesVersion = DEFAULT_VERSION,
  ) {
    this.#old = new Map(old.map((crd) => [crd.name, crd]))
    this.#next = new Map(next.map((crd) => [crd.name, crd]))
    this.#servedTypes = new Set(
      next.flatMap((crd) => crd.versions.filter(({ served }) => served).map(({ name }) => formatServedType(crd, name))),
    )
    this.#kubernetesVersion = kubernetesVersion
  }

  /** Returns a small request that demonstrates `finding`, a finding on a value. The result is deterministic. */
  findCounterexample(finding: DiffFinding): BreakingExample | undefined {
    const { violation } = finding
    if (!violation) return undefined
    const example = runWithVersion(this.#kubernetesVersion, () =>
      this.#getVersionFinder(finding).findExample(violation, this.#examples.get(violation)),
    )
    if (example) this.#examples.set(violation, example)
    return example
  }

  /** If `finding` removes a served version or kind, returns a create of it, which no new CRD serves. */
  findUnservedExample({ check, crd: name, version: versionName }: DiffFinding): BreakingExample | undefined {
    const crd = this.#old.get(name)
    if (!crd || !UNSERVING_CHECKS.has(check)) return undefined
    const object = crd.versions
      .values()
      .filter((version) => version.served && version.name === (versionName ?? version.name))
      .filter((version) => !this.#servedTypes.has(formatServedType(crd, version.name)))
      .map((version) => runWithVersion(this.#kubernetesVersion, () => buildExample(crd, version)))
      .find((example) => example !== undefined)
    return object && { object }
  }

  /**
   * Returns true if `finding` affects `object`, as provided or with the old CRD's defaults. A finding without a
   * violation affects every object of its version, and a transition rule affects every object that has the value.
   */
  affectsObject(finding: DiffFinding, object: JsonObject): boolean {
    const { violation } = finding
    if (!violation) return true
    const { validator } = this.#getVersionFinder(finding)
    const stored = this.#stored.getOrInsertComputed(object, () => validator.toStoredObject(object))
    return runWithVersion(this.#kubernetesVersion, () =>
      [object, stored ?? null]
        .flatMap((candidate) => findOccurrences(candidate, validator.oldRoot, violation.path))
        .some(({ value }) => (violation.readsStored ? value !== null : violation.isViolatedBy(value))),
    )
  }

  #getVersionFinder({ crd, version, sourceVersion = version }: DiffFinding): VersionExampleFinder {
    return this.#versionFinders.getOrInsertComputed(`${crd} ${sourceVersion} ${version}`, () => {
      const [old, next] = [findCrdVersion(this.#old, crd, sourceVersion), findCrdVersion(this.#next, crd, version)]
      return new VersionExampleFinder(new VersionPairValidator(old, next, this.#kubernetesVersion), this.#pool)
    })
  }
}

function formatServedType({ group, names }: CrdModel, versionName: string): string {
  return `${group}/${versionName} ${names.kind}`
}

/** Returns a CRD with one of its versions. Both exist, because a finding on a value needs them in both releases. */
function findCrdVersion(
  crds: ReadonlyMap<string, CrdModel>,
  name: string,
  versionName: string | undefined,
): CrdAtVersion {
  const crd = crds.get(name) as CrdModel
  return { crd, version: crd.versions.find((candidate) => candidate.name === versionName) as CrdAtVersion['version'] }
}
