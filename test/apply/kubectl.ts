// Runs `kubectl apply` against a real server, and reports how our model of it differs.
import { execFile } from 'node:child_process'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Kind } from '@crdkit/runtime'
import { admitRequest } from '@crdkit/runtime/apply'
import { admitKubectlServerSide } from '@crdkit/runtime/internal/apply'
import { normalizeObject, readObject, type Server } from './compare.ts'

export const KUBECTL = join(process.env.KUBEBUILDER_ASSETS ?? '', 'kubectl')

export interface KubectlRequest {
  kind: Kind
  versions: readonly Kind[]
  body: any
  serverSide: boolean
  force: boolean
}

/** Resolves to kubectl's stderr if it fails, and to undefined otherwise. */
function runKubectl({ kubeconfig }: Server, { body, serverSide, force }: KubectlRequest) {
  const flags = serverSide ? ['--server-side', `--force-conflicts=${force}`] : []
  const args = [
    '--kubeconfig',
    kubeconfig,
    '--cache-dir',
    join(dirname(kubeconfig), 'cache'),
    'apply',
    '-f',
    '-',
    ...flags,
  ]
  return new Promise<string | undefined>((resolve) => {
    execFile(KUBECTL, args, (error, _, stderr) => resolve(error ? stderr : undefined)).stdin!.end(JSON.stringify(body))
  })
}

/** Drops the times and order of `managedFields`, since kubectl can send several requests over several seconds. */
function normalizeResult(object: any, isNew: boolean) {
  const { metadata, ...rest } = normalizeObject(object, isNew)
  const entries = metadata.managedFields?.map(({ time, ...entry }: any) => [
    [entry.manager, entry.operation, entry.apiVersion, entry.subresource].join(),
    entry,
  ])
  return { ...rest, metadata: { ...metadata, managedFields: Object.fromEntries(entries ?? []) } }
}

export async function compareKubectl(server: Server, name: string, old: any, kubectlRequest: KubectlRequest) {
  const { kind, versions, serverSide, force } = kubectlRequest
  const failure = await runKubectl(server, kubectlRequest)
  const theirs = failure ? { rejected: true } : normalizeResult(await readObject(server, kind, name), !old)
  // kubectl fills in the namespace of its context.
  const namespace = kind.scope === 'Namespaced' ? 'default' : undefined
  const body = serverSide
    ? { ...kubectlRequest.body, metadata: { ...kubectlRequest.body.metadata, namespace } }
    : kubectlRequest.body
  const result = serverSide
    ? admitKubectlServerSide(kind, { body, old, versions, force, fieldManager: 'kubectl' })
    : admitRequest(kind, { type: 'clientSideApply', body, old, versions, fieldManager: 'kubectl-client-side-apply' })
  const ours = result.ok ? normalizeResult(result.value, !old) : { rejected: true }
  const failsChecks = kind.builtIn && failure?.includes(`${kind.kind} "${name}" is invalid`)
  const request = { type: serverSide ? 'kubectl --server-side' : 'kubectl', body, force }
  const difference = { request, old, ours, theirs, message: failure ?? (result.ok ? '' : result.status.message) }
  return {
    code: failure ? 400 : 200,
    difference: failsChecks || isDeepStrictEqual(ours, theirs) ? undefined : difference,
  }
}
