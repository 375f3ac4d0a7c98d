import type { KindDescriptor } from '../model/descriptor.ts'
import { getDescriptor } from '../model/descriptor-access.ts'
import type { Kind } from '../model/kind.ts'
import { assertVersion, type KubernetesVersion } from '../model/versions.ts'
import { createCustomResourceStrategy } from './custom-resource.ts'
import type { Strategy } from './strategy.ts'

const strategies = /* @__PURE__ */ new WeakMap<Kind, Strategy>()

/** Returns the strategy of `kind`, created on first use. */
export function getStrategy(kind: Kind): Strategy {
  let strategy = strategies.get(kind)
  if (!strategy) {
    strategy = createStrategy(getDescriptor(kind))
    strategies.set(kind, strategy)
  }
  return strategy
}

const versionedStrategies = /* @__PURE__ */ new WeakMap<Kind, Map<KubernetesVersion, Strategy>>()

/** Returns the strategy of `kind` for `kubernetesVersion`. */
export function getVersionedStrategy(kind: Kind, kubernetesVersion: KubernetesVersion): Strategy {
  assertVersion(kubernetesVersion)
  const byVersion = versionedStrategies.get(kind) ?? new Map<KubernetesVersion, Strategy>()
  const strategy = byVersion.get(kubernetesVersion) ?? createStrategy({ ...getDescriptor(kind), kubernetesVersion })
  versionedStrategies.set(kind, byVersion.set(kubernetesVersion, strategy))
  return strategy
}

/** A built-in kind's descriptor supplies its strategy, so that a bundle of custom kinds does not include that code. */
function createStrategy(descriptor: KindDescriptor): Strategy {
  return (descriptor.builtIn?.strategy ?? createCustomResourceStrategy)(descriptor) as Strategy
}
