import type { Connection, ConnectionOptions } from '@crdkit/client'
import { createTestConnection } from '../connection.ts'
import { writeKubeconfig } from '../kubeconfig.ts'
import { type CrdSource, readCrds } from '../read-crds.ts'
import { findPrograms, INSTALL_ADVICE, warnAboutMissingAssets } from './binaries.ts'
import { ControlPlane } from './control-plane.ts'
import { installCrds } from './install-crds.ts'
import { createServingCertificate, type ServingCertificate } from './serving-certificate.ts'

export interface ServerOptions {
  /** Installed, and served by the time that `startServer` resolves. */
  crds?: CrdSource | readonly CrdSource[] | undefined
  /** More flags for kube-apiserver, such as `--watch-cache=true`. They override the defaults. */
  args?: readonly string[] | undefined
  /** Options of the connection, such as `fieldManager`. */
  connection?: ConnectionOptions | undefined
  /** How long to wait for the server, and for each CRD. Default: 90,000. */
  timeoutMs?: number | undefined
}

/** A dedicated kube-apiserver. It has no nodes and no controllers. */
export interface TestServer extends AsyncDisposable {
  /** A connection with full permissions, in the namespace `default`. */
  readonly cluster: Connection
  /** The path of a kubeconfig for the same user. */
  readonly kubeconfig: string
  readonly url: string
  /** That user's bearer token. */
  readonly token: string
  /** The CA of the server's certificate, as PEM. */
  readonly ca: string
  readonly etcdUrl: string
  /** Creates or replaces CRDs and waits until they are served. Rejects with an `ApiError` if the server rejects one. */
  installCrds(crds: CrdSource | readonly CrdSource[]): Promise<void>
  /** Returns a self-signed certificate for a webhook on 127.0.0.1. It is its own `caBundle`. */
  createServingCertificate(): Promise<ServingCertificate>
  /** Kills kube-apiserver and starts it again, with the same address, credentials and data. */
  restart(): Promise<void>
  /** Kills both processes and removes their files. That also happens shortly after this process ends in any way. */
  stop(): Promise<void>
}

/** Starts etcd and kube-apiserver on free loopback ports, installs CRDs and waits for them. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const { args = [], timeoutMs = 90_000 } = options
  const crds = await readCrds(options.crds ?? [])
  warnAboutMissingAssets()
  const programs = findPrograms()
  if (!programs) throw new Error(INSTALL_ADVICE)

  const controlPlane = await ControlPlane.start({ programs, args, timeoutMs })
  await using cleanup = new AsyncDisposableStack()
  cleanup.defer(() => controlPlane.stop())
  const server = createTestServer(
    controlPlane,
    createTestConnection(controlPlane.createTransport(), options.connection),
    timeoutMs,
  )
  await installCrds(server.cluster, crds, timeoutMs)
  cleanup.move()
  return server
}

function createTestServer(controlPlane: ControlPlane, cluster: Connection, timeoutMs: number): TestServer {
  const endpoint = { url: controlPlane.url, token: controlPlane.token, ca: controlPlane.readCa() }
  const stop = (): Promise<void> => {
    cluster.close()
    return controlPlane.stop()
  }
  return {
    cluster,
    kubeconfig: writeKubeconfig(controlPlane.getFilePath('kubeconfig'), endpoint),
    ...endpoint,
    etcdUrl: controlPlane.etcdUrl,
    installCrds: async (crds) => installCrds(cluster, await readCrds(crds), timeoutMs),
    createServingCertificate,
    async restart() {
      cluster.closed.throwIfAborted()
      await controlPlane.restartApiserver()
    },
    stop,
    [Symbol.asyncDispose]: stop,
  }
}
