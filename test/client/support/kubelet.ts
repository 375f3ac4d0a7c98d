import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import type { Connection } from '@crdkit/client'
import { createNodeClient } from '@crdkit/kubernetes/core/v1'
import { expect, onTestFinished } from 'vitest'
import { createCertificateAuthority, createServerCertificate } from './certificate.ts'

/**
 * Registers a Node whose kubelet is a mock on loopback, until the test ends, and returns its name. kube-apiserver
 * passes it the requests for the logs of that node's Pods.
 */
export async function startKubelet(
  connection: Connection,
  handleRequest: (url: URL, response: ServerResponse) => void,
): Promise<string> {
  const keyPair = await createServerCertificate(['127.0.0.1'], await createCertificateAuthority('kubelet'))
  const kubelet = createServer(keyPair, (request, response) => {
    handleRequest(new URL(request.url!, 'https://127.0.0.1'), response.setHeader('content-type', 'text/plain'))
  })
  await once(kubelet.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => kubelet.close().closeAllConnections())

  const status = {
    addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
    daemonEndpoints: { kubeletEndpoint: { Port: (kubelet.address() as AddressInfo).port } },
  }
  const metadata = { generateName: 'node-' }
  const node = await createNodeClient(connection).create({ apiVersion: 'v1', kind: 'Node', metadata, status })
  // Without this port, the server would connect to the default kubelet port.
  expect(node.status).toMatchObject(status)
  return node.metadata.name
}
