// The version and feature gates of the real server that built-in kinds are compared with.
import { resolveFeatureGates } from '@crdkit/apiserver/internal/feature-gates'
import type { KubernetesVersion } from '@crdkit/runtime'
import { findPrograms } from '@crdkit/testing'
import { parseFeatureGatesFlag } from '../../packages/crdkit/src/commands/validate/flags.ts'
import { readBinaryVersion } from '../../scripts/kubernetes/record.ts'

export const SERVER_VERSION = (findPrograms() ? readBinaryVersion() : '1.34') as KubernetesVersion

/** Such as `ImageVolume=true,EnvFiles=true`. The server does not start with a gate that needs an API that is off. */
export const FEATURE_GATES_FLAG = process.env.CRDKIT_FEATURE_GATES ?? ''

export const SERVER_FEATURE_GATES = resolveFeatureGates(parseFeatureGatesFlag(FEATURE_GATES_FLAG), SERVER_VERSION)
