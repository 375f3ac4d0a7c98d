export { toYaml } from '@crdkit/runtime/internal/yaml'
export { manifestsOf } from './manifests.ts'
export type { ManifestOptions, WebhookCertificate } from './options.ts'
