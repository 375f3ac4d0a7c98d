import type { Client, Connection } from '@crdkit/client'
import { it } from 'vitest'
import type { EitherServer } from '../../support/server.ts'
import { SERVER_VERSION } from '../../support/server-version.ts'
import { FaultProxy } from './fault-proxy.ts'
import { createTestNamespace, createWidgetClient } from './kinds.ts'

export interface ClientFixture {
  server: EitherServer
  proxy: FaultProxy
  namespace: string
  /** Goes through the proxy, in the test's namespace. */
  connection: Connection
  /** The client under test, which goes through the proxy. */
  widgets: Client
  /** A second client with its own field manager, which bypasses the proxy. */
  other: Client
  warnings: string[]
}

/** Returns an `it` function that passes each test a fixture with its own namespace and proxy. */
export function createItWithFixture(
  server: () => EitherServer,
): (name: string, test: (fixture: ClientFixture) => Promise<void>, timeoutMs?: number) => void {
  return (name, test, timeoutMs) =>
    it(
      name,
      async () => {
        const namespace = await createTestNamespace(server().cluster)
        const proxy = await FaultProxy.start(server())
        const warnings: string[] = []
        const connection = proxy.connect({ namespace, onWarning: (warning) => warnings.push(warning) })
        const other = createWidgetClient(server().cluster, { namespace, fieldManager: 'other' })
        try {
          await test({
            server: server(),
            proxy,
            namespace,
            connection,
            widgets: createWidgetClient(connection, { kubernetesVersion: SERVER_VERSION }),
            other,
            warnings,
          })
        } finally {
          connection.close()
          await proxy.close()
        }
      },
      timeoutMs,
    )
}
