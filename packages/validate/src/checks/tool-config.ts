// Configuration files that have `apiVersion` or `kind`, but that a tool reads and no API server receives.

import { type Manifest, toRecord } from '../manifests/manifest.ts'
import { findClosestMatch } from '../text/format.ts'
import { isBuiltIn } from './built-in/groups.ts'
import { resemblesBuiltInKind } from './built-in/not-served.ts'
import type { CrdRegistry } from './crd-registry.ts'

const KUBERNETES_CONFIG_GROUP = /^(audit|apiserver|kubeadm|client\.authentication|[a-z]+\.config)\.k8s\.io$/

/** API groups in which no cluster serves a kind. */
const TOOL_GROUPS = new Set(
  `kind.x-k8s.io config.kwok.x-k8s.io k3d.io ctlptl.dev eksctl.io kops.k8s.io k0sctl.k0sproject.io kubeone.k8c.io
  skaffold garden.io score.dev tanka.dev deploy.cloud.google.com openslo
  backstage.io scaffolder.backstage.io
  config.kubernetes.io kpt.dev fn.kpt.dev viaduct.ai kapp.k14s.io kbld.k14s.io vendir.k14s.io imgpkg.carvel.dev
  cli.kyverno.io chainsaw.kyverno.io kuttl.dev scorecard.operatorframework.io
  meta.pkg.crossplane.io controller-runtime.sigs.k8s.io`.split(/\s+/),
)

/** Kinds whose files have no `apiVersion`. */
const TOOL_KINDS = new Set(['ZarfPackageConfig', 'ZarfInitConfig', 'UDSBundle'])

/** The keys that mark a document as an intended Kubernetes object, even if they are misspelt. */
const OBJECT_KEYS = ['metadata', 'spec']

/** Returns true if `manifest`, whose kind has no CRD in `registry`, is the configuration of a tool. */
export function isToolConfig(
  { apiVersion, group, kind, document, isInManifestFile }: Manifest,
  registry: CrdRegistry,
): boolean {
  if (kind === undefined) return false
  if (apiVersion === undefined) return TOOL_KINDS.has(kind)
  if (apiVersion === 'builtin' || TOOL_GROUPS.has(group) || KUBERNETES_CONFIG_GROUP.test(group)) return true
  // Any other tool: a kubeconfig, for one, has settings at the top level and a kind that resembles no known kind.
  const keys = Object.keys(toRecord(document.value)).filter((key) => key !== 'apiVersion' && key !== 'kind')
  const hasObjectKey = OBJECT_KEYS.some((key) => keys.includes(key) || findClosestMatch(key, keys) !== undefined)
  if (isInManifestFile || keys.length === 0 || hasObjectKey || isBuiltIn(group, kind)) return false
  return (
    !registry.find(group, kind, document.file) &&
    !registry.findSimilarCrd(group, kind) &&
    !resemblesBuiltInKind(kind, registry.builtIn.listAll())
  )
}
