// Assigns each type to an API package, which is its output directory. A type's OpenAPI id is its Go package and name.
import type { ApiPackage } from '../model/schema.ts'
import type { ApiResource } from './resources.ts'

/** Matches Kubernetes' own Go packages, and captures the short name of the group and the version. */
const KUBERNETES_PACKAGE =
  /^io\.k8s\.(?:api|(?:apimachinery|apiextensions-apiserver|kube-aggregator)\.pkg\.apis)\.([a-z]+)\.(v\d[a-z\d]*)$/

export function getGoPackage(id: string): string {
  return id.slice(0, Math.max(id.lastIndexOf('.'), 0))
}

export function isKubernetesType(id: string): boolean {
  return KUBERNETES_PACKAGE.test(getGoPackage(id))
}

/** Returns the API package of a kind. Kubernetes' own groups use short directory names, such as `core` and `rbac`. */
export function getKindPackage({ group, version, type }: ApiResource): ApiPackage {
  return { group, version, groupDirectory: KUBERNETES_PACKAGE.exec(getGoPackage(type))?.[1] ?? (group || 'core') }
}

export class ApiPackageIndex {
  readonly #byPackage = new Map<string, ApiPackage>()

  constructor(resources: readonly ApiResource[]) {
    for (const resource of resources.toReversed())
      this.#byPackage.set(getGoPackage(resource.type), getKindPackage(resource))
  }

  /** Returns the API package of the type `id`: that of the kinds in its Go package, or else a separate one. */
  getTypePackage(id: string): ApiPackage {
    return this.#byPackage.getOrInsertComputed(getGoPackage(id), derivePackage)
  }

  /** Returns the URL of the type `id` in Kubernetes' reference for a `release` such as `1.34` or `v1.34.3`. */
  getReferenceUrl(id: string, release: string | undefined): string | undefined {
    const minor = /^v?(1\.\d+)/.exec(release ?? '')?.[1]
    if (!minor || !isKubernetesType(id)) return undefined
    const { group, version } = this.getTypePackage(id)
    const anchor = `${id.split('.').at(-1)}-${version}-${group || 'core'}`.toLowerCase().replace(/[^a-z\d]/g, '-')
    return `https://kubernetes.io/docs/reference/generated/kubernetes-api/v${minor}/#${anchor}`
  }
}

function derivePackage(name: string): ApiPackage {
  const [, shortGroup, kubernetesVersion] = KUBERNETES_PACKAGE.exec(name) ?? []
  if (shortGroup && kubernetesVersion)
    return { group: shortGroup === 'core' ? '' : shortGroup, version: kubernetesVersion, groupDirectory: shortGroup }
  const segments = name.toLowerCase().match(/[a-z\d][a-z\d-]*/g) ?? []
  const version = /^v\d/.test(segments.at(-1) ?? '') ? (segments.pop() as string) : 'types'
  const group = segments.join('.') || 'shared'
  return { group, version, groupDirectory: group }
}
