// Selects the Kubernetes version whose behaviour a command reproduces.

import {
  DEFAULT_VERSION,
  KUBERNETES_VERSIONS,
  type KubernetesVersion,
  NEWEST_VERSION,
  OLDEST_VERSION,
} from '@crdkit/runtime/internal'
import { InputError } from '@crdkit/schema/internal/read'
import type { InputContext } from './context.ts'
import { getScheme } from './schemes.ts'

/** The flags that decide the version. */
export interface VersionFlags {
  readonly kubernetesVersion?: string | undefined
  readonly kubeconfig?: string | undefined
}

/** Such as `1.31`, or `v1.31.4-eks-2d5f260` as `kubectl version` prints it. */
const VERSION = /^v?1\.(\d+)(?:\.\d+)?(?:[-+].*)?$/

/** Returns `flags.kubernetesVersion`, else the version of the first cluster in `inputs`, else the default. */
export async function selectKubernetesVersion(
  context: InputContext,
  flags: VersionFlags,
  inputs: readonly string[],
): Promise<KubernetesVersion> {
  if (flags.kubernetesVersion !== undefined) return parseVersionFlag(flags.kubernetesVersion)
  for (const input of inputs) {
    const minor = await getScheme(context, input).readMinorVersion?.(input, flags)
    if (minor !== undefined) return getNearestVersion(context, input, minor)
  }
  return DEFAULT_VERSION
}

function getNearestVersion(context: InputContext, input: string, minor: number): KubernetesVersion {
  const nearest = KUBERNETES_VERSIONS.find((version) => Number(version.slice('1.'.length)) >= minor) ?? NEWEST_VERSION
  if (nearest !== `1.${minor}`) {
    context.reportWarning({
      message: `"${input}" runs Kubernetes 1.${minor}, which crdkit does not support. It uses ${nearest}`,
    })
  }
  return nearest
}

function parseVersionFlag(text: string): KubernetesVersion {
  const version = KUBERNETES_VERSIONS.find((known) => known === `1.${VERSION.exec(text.trim())?.[1]}`)
  if (version) return version
  throw new InputError({
    message: `--kubernetes-version must be from ${OLDEST_VERSION} to ${NEWEST_VERSION}, not ${JSON.stringify(text)}`,
    hint: text === '1.3' ? 'YAML reads 1.30 as the number 1.3. Put it in quotes.' : undefined,
  })
}
