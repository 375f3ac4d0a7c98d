import type { KubernetesVersion } from '@crdkit/runtime'

/** The version of the server that gave the recorded responses, and of the one in CI. */
export const RECORDED_VERSION: KubernetesVersion = '1.34'

/**
 * The version of the installed kube-apiserver. A test that compares crdkit with a real server passes it as
 * `kubernetesVersion`, because crdkit's default is another version.
 */
export const SERVER_VERSION = (/1\.\d+/.exec(process.env.CRDKIT_SERVER_RELEASE ?? '')?.[0] ??
  RECORDED_VERSION) as KubernetesVersion
