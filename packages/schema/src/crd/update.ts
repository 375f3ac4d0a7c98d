// The checks of a CRD update, in addition to those of any CRD. They are in apiextensions-apiserver's
// pkg/apis/apiextensions/validation/validation.go.
import type { Issue } from '@crdkit/runtime'
import {
  createInvalidIssue,
  createIssue,
  getValueAtPath,
  hasBehaviour,
  type KubernetesVersion,
} from '@crdkit/runtime/internal'
import { summarizeCrd } from './summary.ts'

/** The group and the plural are part of `metadata.name`, so changing them creates another CRD. */
const IMMUTABLE_FIELDS = [
  ['spec', 'scope'],
  ['spec', 'names', 'kind'],
]
const CA_BUNDLE_PATH = ['spec', 'conversion', 'webhook', 'clientConfig', 'caBundle']
const PEM_CERTIFICATE = /^-----BEGIN CERTIFICATE-----[ \t\r]*\n([^-]*)^-----END CERTIFICATE-----[ \t\r]*$/gm

/**
 * Returns the errors of replacing `old` with `crd`. `storedVersions` is the value of `status.storedVersions` after the
 * write. An `old` without `status` counts as established, and as stored in its storage version.
 */
export function validateCrdUpdate(
  crd: unknown,
  old: unknown,
  version: KubernetesVersion,
  storedVersions: readonly string[] = getStoredVersions(old),
): Issue[] {
  const isChanged = (path: string[]): boolean => getValueAtPath(crd, path) !== getValueAtPath(old, path)
  const changedPaths = isEstablished(old) ? IMMUTABLE_FIELDS.filter(isChanged) : []
  return [
    ...validateCaBundleUpdate(crd, old, version),
    ...changedPaths.map((path) => createInvalidIssue(path, String(getValueAtPath(crd, path)), 'field is immutable')),
    ...validateStoredVersions(crd, storedVersions),
  ]
}

/** Returns the versions in which objects of `crd` may be stored. */
export function getStoredVersions(crd: unknown): string[] {
  const { storedVersions, versions } = summarizeCrd(crd)
  return [...new Set([...storedVersions, ...versions.filter(({ storage }) => storage).map(({ name }) => name)])]
}

/** The server's `field` is in `status`, which a manifest lacks, so the `path` of each error is `spec.versions`. */
function validateStoredVersions(crd: unknown, storedVersions: readonly string[]): Issue[] {
  const { versions } = summarizeCrd(crd)
  return storedVersions.flatMap((name, index) => {
    if (versions.some((version) => version.name === name)) return []
    const detail =
      `missing from spec.versions; ${name} was previously a storage version, and must remain in spec.versions until a ` +
      `storage migration ensures no data remains persisted in ${name} and removes ${name} from status.storedVersions`
    return { ...createInvalidIssue(['status', 'storedVersions', index], name, detail), path: ['spec', 'versions'] }
  })
}

/**
 * Returns an error if `crd` has an invalid `caBundle`, and `old` is established and has a valid one or none. A
 * placeholder such as `Cg==` is therefore accepted only in a new CRD, or in one that already has a placeholder.
 */
export function validateCaBundleUpdate(crd: unknown, old: unknown, version: KubernetesVersion): Issue[] {
  const isChecked = hasBehaviour(version, 'checkedCaBundle') && isEstablished(old)
  if (!isChecked || !hasInvalidCaBundle(crd) || hasInvalidCaBundle(old)) return []
  const detail = 'unable to load root certificates: unable to parse bytes as PEM block'
  return [createIssue(CA_BUNDLE_PATH, 'FieldValueInvalid', 'Invalid value', detail)]
}

function isEstablished(crd: unknown): boolean {
  return summarizeCrd(crd).notServedReason === undefined
}

/** Returns true if `crd` has a `caBundle` in which Go would find no certificate. */
function hasInvalidCaBundle(crd: unknown): boolean {
  const rawBundle = getValueAtPath(crd, CA_BUNDLE_PATH) ?? ''
  const bundle = Array.isArray(rawBundle)
    ? Buffer.from(rawBundle as number[])
    : Buffer.from(String(rawBundle), 'base64')
  const blocks = bundle.toString('latin1').matchAll(PEM_CERTIFICATE)
  return bundle.length > 0 && !blocks.some(([, body = '']) => isCertificate(body))
}

function isCertificate(base64: string): boolean {
  // Not an import: `parseCrd` is bundled for browsers, and shares a chunk with this file.
  const { X509Certificate } = process.getBuiltinModule('node:crypto')
  try {
    return Boolean(new X509Certificate(Buffer.from(base64, 'base64')))
  } catch {
    return false
  }
}
