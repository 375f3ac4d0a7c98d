import {
  findPrograms,
  INSTALL_ADVICE,
  type MemoryServer,
  type ServerOptions,
  startMemoryServer,
  startServer,
  type TestServer,
} from '@crdkit/testing'
import { afterAll, beforeAll, describe, it } from 'vitest'
import { SERVER_VERSION } from './server-version.ts'

/** A suite that needs etcd and kube-apiserver. Without them it is skipped, or fails if `CRDKIT_REQUIRE_SERVER=1`. */
export function describeWithBinaries(name: string, define: () => void): void {
  if (findPrograms()) {
    describe(name, define)
  } else if (process.env.CRDKIT_REQUIRE_SERVER === '1') {
    it(name, () => Promise.reject(new Error(INSTALL_ADVICE)))
  } else {
    // Not through `console`, which vitest hides for a file whose tests are all skipped.
    process.stderr.write(`Skipped "${name}": ${INSTALL_ADVICE}\n`)
    describe.skip(name, define)
  }
}

/**
 * A suite with a server of its own, which runs from before its first test until after its last.
 * `server()` returns it inside tests and hooks.
 */
export function describeWithServer(
  name: string,
  options: ServerOptions,
  define: (server: () => TestServer) => void,
): void {
  describeWithBinaries(name, () => define(registerSuiteServer(() => startServer(options))))
}

export type EitherServer = TestServer | MemoryServer

/** Defines a suite twice: with the in-memory API server, which needs no server binaries, and with a real one. */
export function describeWithBothServers(
  name: string,
  options: Pick<ServerOptions, 'crds'>,
  define: (server: () => EitherServer, isReal: boolean) => void,
): void {
  describe(`${name}, in memory`, () =>
    define(
      registerSuiteServer(() => startMemoryServer({ ...options, kubernetesVersion: SERVER_VERSION })),
      false,
    ))
  describeWithServer(`${name}, on a real server`, options, (server) => define(server, true))
}

function registerSuiteServer<Server extends EitherServer>(start: () => Promise<Server>): () => Server {
  let server: Server | undefined
  beforeAll(async () => {
    server = await start()
  })
  afterAll(() => server?.stop())
  return () => {
    if (!server) throw new Error('The server runs only during tests and hooks')
    return server
  }
}
