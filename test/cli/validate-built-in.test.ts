import { describe, expect, test } from 'vitest'
import { createTempDirectory, type Run, runCrdkit } from '../support/cli.ts'
import { CONFIG_MAP, createWidgetYaml, joinDocuments, WIDGET_CRD } from './fixtures.ts'

const createObject = (apiVersion: string, kind: string, rest = '') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: a}\n${rest}\n`
const createService = (port: string) => createObject('v1', 'Service', `spec: {ports: [{${port}}]}`)
const createPod = (container: string) =>
  createObject('v1', 'Pod', `spec: {containers: [{name: a, image: a, ${container}}]}`)

function runValidate(flags: string, files: Record<string, string>, env?: Record<string, string>): Promise<Run> {
  return runCrdkit(['validate', 'm.yaml', ...flags.split(' ').filter(Boolean)], {
    cwd: createTempDirectory(files),
    env,
  })
}

describe.concurrent('built-in kinds', () => {
  test('an object that the server rejects is an error with no flag', async () => {
    const { status, stdout } = await runValidate('--format json', {
      'm.yaml': joinDocuments(CONFIG_MAP, createService('port: 0x10000')),
    })
    const report = JSON.parse(stdout)
    expect(report).toMatchObject({ ok: false, summary: { valid: 1, invalid: 1, tolerated: 0 } })
    expect(report.findings[0]).toMatchObject({ severity: 'error', field: 'spec.ports[0].port', line: 8 })
    expect(status).toBe(1)
  })

  test('each finding suggests a fix', async () => {
    const rows = [
      [createObject('batch/v1beta1', 'CronJob'), 'was removed in Kubernetes 1.25\n  Use batch/v1.'],
      [createObject('extensions/v1beta1', 'Ingress'), 'was removed in Kubernetes 1.22\n  Use networking.k8s.io/v1.'],
      [createObject('autoscaling/v2beta2', 'HorizontalPodAutoscaler'), 'Kubernetes 1.26\n  Use autoscaling/v2.'],
      [createObject('policy/v1beta1', 'PodSecurityPolicy'), 'Pod Security Admission replaces it.'],
      [createObject('resource.k8s.io/v1beta2', 'DeviceClass'), 'v1beta2 by default\n  Use resource.k8s.io/v1.'],
      [createObject('v1', 'Deployment'), 'does not serve Deployment in v1\n  Use apps/v1.'],
      [createObject('apps/v1', 'Deploymnet'), 'Did you mean "Deployment"?'],
      [createObject('networking.k8s.io/v1', 'Ingres'), 'Did you mean "Ingress"?'],
      [createService('port: "80"'), 'spec.ports[0].port must be an integer, not "80"\n  Remove the quotes.'],
      [createService('port: 80, protocol: tcp'), 'is not one of "SCTP", "TCP", "UDP"\n  Did you mean "TCP"?'],
      [
        createService('port: 80, tragetPort: 80'),
        'unknown field "spec.ports[0].tragetPort"\n  Did you mean "targetPort"?',
      ],
      [createPod('resources: {limits: {memory: 1GB}}'), 'memory: "1GB" is not a quantity, such as 500m or 1Gi'],
    ] as const
    const manifests = rows.map(([manifest], index) => manifest.replace('{name: a}', `{name: a${index}}`))
    const { stdout } = await runValidate('--strict', { 'm.yaml': joinDocuments(...manifests) })
    const findings = stdout.replace(/^ *\d* \| .*\n/gm, '').split('\n\n')
    expect(findings.slice(0, -1)).toEqual(rows.map(([, text]) => expect.stringContaining(text)))
  })

  test.each(['text', 'json', 'sarif'])("%s shows none of a Secret's values", async (format) => {
    const secrets = ['data: {a: "hunter2!"}', 'stringData: {pin: 2468013}', 'stringData: {"a b": hunter2}']
    const files = { 'm.yaml': joinDocuments(...secrets.map((data) => createObject('v1', 'Secret', data))) }
    const { status, stdout } = await runValidate(`--strict --format ${format}`, files)
    expect(status).toBe(1)
    expect(stdout).not.toMatch(/hunter2|2468013/)
  })

  test('an old object of another version is not compared', async () => {
    const createAutoscaler = (version: string) =>
      createObject(
        `autoscaling/${version}`,
        'HorizontalPodAutoscaler',
        `spec: {maxReplicas: 2, scaleTargetRef: ${target}}`,
      )
    const target = '{apiVersion: apps/v1, kind: Deployment, name: a}'
    const { status, stdout } = await runValidate('--strict --old old.yaml', {
      'm.yaml': createAutoscaler('v2'),
      'old.yaml': createAutoscaler('v1'),
    })
    expect(stdout).toContain('only the server can convert it from autoscaling/v1')
    expect(status).toBe(0)
  })

  test('a run on custom objects loads no built-in kind', async () => {
    const loadsKinds = async (manifest: string) => {
      const files = { 'm.yaml': manifest, 'crd.yaml': WIDGET_CRD }
      const { stderr } = await runValidate('--crds crd.yaml', files, { NODE_DEBUG: 'crdkit' })
      return stderr.includes('load kubernetes-')
    }
    expect(await Promise.all([createWidgetYaml('a', 'size: 1'), CONFIG_MAP].map(loadsKinds))).toEqual([false, true])
  })
})
