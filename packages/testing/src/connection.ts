import { type Connection, type ConnectionOptions, createConnection, type Transport } from '@crdkit/client'

/** Creates `server.cluster`. Its only user is the test, so `options.fieldManager` defaults to `crdkit`. */
export function createTestConnection(transport: Transport, options: ConnectionOptions = {}): Connection {
  return createConnection(transport, { ...options, fieldManager: options.fieldManager ?? 'crdkit' })
}
