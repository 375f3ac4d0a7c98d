// Manifests for the tests of admission in `validate`, and a run over them.
import { type ValidateOptions, Workspace } from '@crdkit/validate'
import { dump } from 'js-yaml'
import { createTempDirectory } from '../support/files.ts'

export type Files = Record<string, object | object[] | string>

export function formatFiles(files: Files): Record<string, string> {
  const format = (content: Files[string]) =>
    typeof content === 'string'
      ? content
      : [content]
          .flat()
          .map((object) => dump(object))
          .join('---\n')
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, format(content)]))
}

export async function validateFiles(files: Files, options: Partial<ValidateOptions> = {}) {
  const texts = formatFiles(files)
  const workspace = new Workspace({ rootDirectory: createTempDirectory(texts) })
  const result = await workspace.validate({ manifests: ['.'], ...options })
  return {
    ...result,
    /** Such as `web.yaml error PodSecurity`. */
    outline: result.diagnostics.map(({ file, severity, reason }) => `${file} ${severity} ${reason}`),
    /** The source line of each diagnostic. */
    lines: result.diagnostics.map(({ file, range }) => texts[file!]?.split('\n')[range!.start.line - 1]?.trim()),
  }
}

export function createNamespace(level: string, mode = 'enforce', name = 'shop') {
  const labels = { [`pod-security.kubernetes.io/${mode}`]: level }
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } }
}

export function createLimitRange(limit: object, metadata: object = { namespace: 'shop' }) {
  return { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'limits', ...metadata }, spec: { limits: [limit] } }
}

export const PRIVILEGED = { securityContext: { privileged: true } }

export function createPod(container: object = {}, metadata: object = { namespace: 'shop' }) {
  const spec = { containers: [{ name: 'web', image: 'web', ...container }] }
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web', ...metadata }, spec }
}

export function createWorkload(kind: string, container: object = {}, extraSpec: object = {}) {
  const metadata = { name: 'web', namespace: 'shop' }
  const labels = { app: 'web' }
  const { spec } = createPod(container)
  const template = { metadata: { labels }, spec }
  const jobSpec = { template: { spec: { ...spec, restartPolicy: 'Never' } } }
  if (kind === 'Job') return { apiVersion: 'batch/v1', kind, metadata, spec: jobSpec }
  if (kind === 'CronJob')
    return { apiVersion: 'batch/v1', kind, metadata, spec: { schedule: '@daily', jobTemplate: { spec: jobSpec } } }
  if (kind === 'ReplicationController') return { apiVersion: 'v1', kind, metadata, spec: { template } }
  return { apiVersion: 'apps/v1', kind, metadata, spec: { selector: { matchLabels: labels }, template, ...extraSpec } }
}
