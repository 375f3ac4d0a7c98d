// The `pod-security.kubernetes.io` labels of a Namespace. The server quirks here are those of
// k8s.io/pod-security-admission's api/helpers.go.
import type { Issue } from '@crdkit/runtime'
import { createInvalidIssue, type ResourceJson } from '@crdkit/runtime/internal'

export const POD_SECURITY_LABEL_PREFIX = 'pod-security.kubernetes.io/'

/** From the least to the most restrictive. */
export const LEVELS = ['privileged', 'baseline', 'restricted'] as const

export type Level = (typeof LEVELS)[number]

/** A level of the Pod Security Standards in one version. */
export interface Standard {
  readonly level: Level
  /** `latest`, or such as `v1.30`. */
  readonly version: string
}

export interface NamespacePolicy {
  readonly enforce: Standard
  readonly warn: Standard
  /** The errors of the malformed labels. */
  readonly issues: Issue[]
}

const VERSION_PATTERN = /^(latest|v1\.(0|[1-9]\d*))$/

/** Parses the labels of `namespace`. A malformed `enforce` level is `restricted`, and any other is `privileged`. */
export function parseNamespacePolicy({ metadata: { labels = {} } }: ResourceJson): NamespacePolicy {
  const issues: Issue[] = []
  /** Returns `null` for a malformed label, and `undefined` for a missing one. */
  function readLabel(name: string, isValid: (value: string) => boolean, detail: string): string | null | undefined {
    const key = POD_SECURITY_LABEL_PREFIX + name
    const value = labels[key]
    if (value === undefined || isValid(value)) return value
    issues.push(
      createInvalidIssue({ field: `metadata.labels[${key}]`, path: ['metadata', 'labels', key] }, value, detail),
    )
    return null
  }
  const readMode = (mode: string): { level: Level | null | undefined; version: string | null | undefined } => ({
    level: readLabel(mode, isLevel, `must be one of ${LEVELS.join(', ')}`) as Level | null | undefined,
    version: readLabel(`${mode}-version`, (value) => VERSION_PATTERN.test(value), 'must be "latest" or "v1.x"'),
  })

  const enforce = readMode('enforce')
  // `audit` affects only the audit log, but its labels are validated.
  readMode('audit')
  const warn = readMode('warn')
  const inherited = warn.level === undefined && enforce.level ? enforce : undefined
  return {
    enforce: {
      level: enforce.level === null ? 'restricted' : (enforce.level ?? 'privileged'),
      version: enforce.version ?? 'latest',
    },
    warn: {
      level: warn.level ?? inherited?.level ?? 'privileged',
      version: (warn.version === undefined ? inherited?.version : warn.version) ?? 'latest',
    },
    issues,
  }
}

function isLevel(value: string): boolean {
  return LEVELS.includes(value as Level)
}

/** Such as `"baseline:latest"`, with the quotes. */
export function formatStandard({ level, version }: Standard): string {
  return `"${level}:${version}"`
}

/** Returns true if the labels of `namespace` can reject a pod or cause a warning. */
export function hasPodSecurityLevel(namespace: ResourceJson): boolean {
  const { enforce, warn } = parseNamespacePolicy(namespace)
  return enforce.level !== 'privileged' || warn.level !== 'privileged'
}
