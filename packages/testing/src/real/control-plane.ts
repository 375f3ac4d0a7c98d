import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { createConnection, type Transport } from '@crdkit/client'
import { nodeTransport } from '@crdkit/client/node'
import type { Programs } from './binaries.ts'
import { pollUntil } from './poll.ts'
import { ProcessSupervisor, type SupervisedProcess } from './process-supervisor.ts'

export interface ControlPlaneOptions {
  programs: Programs
  /** More flags for kube-apiserver. */
  args: readonly string[]
  timeoutMs: number
}

const HOST = '127.0.0.1'
const MAX_START_ATTEMPTS = 3

/** One etcd and one kube-apiserver on loopback. */
export class ControlPlane {
  readonly url: string
  readonly etcdUrl: string
  /** The bearer token of a user with full permissions. */
  readonly token: string = randomBytes(24).toString('hex')
  readonly #options: ControlPlaneOptions
  readonly #supervisor = new ProcessSupervisor()
  readonly #etcdPeerUrl: string
  #etcd: SupervisedProcess | undefined
  #apiserver: SupervisedProcess | undefined

  /** Starts both processes. Retries on other ports if another process binds one of the free ports first. */
  static async start(options: ControlPlaneOptions): Promise<ControlPlane> {
    for (let attempt = 1; ; attempt++) {
      const controlPlane = new ControlPlane(options, await findFreePorts(3))
      try {
        controlPlane.#writeSecrets()
        controlPlane.#startEtcd()
        await controlPlane.#startApiserver()
        return controlPlane
      } catch (error) {
        await controlPlane.stop()
        if (attempt === MAX_START_ATTEMPTS || !String(error).includes('address already in use')) throw error
      }
    }
  }

  private constructor(options: ControlPlaneOptions, [port, etcdPort, etcdPeerPort]: number[]) {
    this.#options = options
    this.url = `https://${HOST}:${port}`
    this.etcdUrl = `http://${HOST}:${etcdPort}`
    this.#etcdPeerUrl = `http://${HOST}:${etcdPeerPort}`
  }

  /** Returns the path of `name` in the temporary directory, which is removed when the server stops. */
  getFilePath(name: string): string {
    return join(this.#supervisor.directory, name)
  }

  /** Returns the PEM file that holds kube-apiserver's self-generated certificate and that of its CA. */
  readCa(): string {
    return readFileSync(this.getFilePath('apiserver.crt'), 'utf8')
  }

  createTransport(): Transport {
    return nodeTransport({ server: this.url, token: this.token, tls: { ca: this.readCa() } })
  }

  async restartApiserver(): Promise<void> {
    await this.#apiserver?.kill()
    await this.#startApiserver()
  }

  stop(): Promise<void> {
    return this.#supervisor.destroy()
  }

  #writeSecrets(): void {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
    writeFileSync(this.getFilePath('service-account.key'), privateKey.export({ type: 'sec1', format: 'pem' }))
    writeFileSync(this.getFilePath('tokens.csv'), `${this.token},admin,admin,system:masters\n`)
  }

  #startEtcd(): void {
    this.#etcd = this.#supervisor.startProcess(this.#options.programs.etcd, [
      `--data-dir=${this.getFilePath('etcd')}`,
      `--listen-client-urls=${this.etcdUrl}`,
      `--advertise-client-urls=${this.etcdUrl}`,
      `--listen-peer-urls=${this.#etcdPeerUrl}`,
      `--initial-advertise-peer-urls=${this.#etcdPeerUrl}`,
      `--initial-cluster=default=${this.#etcdPeerUrl}`,
    ])
  }

  async #startApiserver(): Promise<void> {
    const { programs, args, timeoutMs } = this.#options
    const apiserver = this.#supervisor.startProcess(programs.kubeApiserver, [
      `--etcd-servers=${this.etcdUrl}`,
      `--cert-dir=${this.#supervisor.directory}`,
      `--secure-port=${new URL(this.url).port}`,
      `--bind-address=${HOST}`,
      `--advertise-address=${HOST}`,
      '--endpoint-reconciler-type=none',
      `--token-auth-file=${this.getFilePath('tokens.csv')}`,
      '--authorization-mode=RBAC',
      '--allow-privileged=true',
      '--disable-admission-plugins=ServiceAccount',
      `--service-account-key-file=${this.getFilePath('service-account.key')}`,
      `--service-account-signing-key-file=${this.getFilePath('service-account.key')}`,
      '--service-account-issuer=https://kubernetes.default.svc',
      '--service-cluster-ip-range=10.0.0.0/24',
      // With the cache, an old etcd (3.4) makes some watches fail with "Too large resource version".
      '--watch-cache=false',
      ...args,
    ])
    this.#apiserver = apiserver

    let lastError: unknown
    const isReady = (): Promise<boolean> => {
      this.#etcd?.assertRunning()
      apiserver.assertRunning()
      return this.#probeReadiness().catch((error: unknown) => {
        lastError = error
        return false
      })
    }
    await pollUntil(
      isReady,
      timeoutMs,
      () => `kube-apiserver was not ready within ${timeoutMs} ms (${lastError}):\n${apiserver.readLogTail()}`,
    )
  }

  async #probeReadiness(): Promise<boolean> {
    const cluster = createConnection(this.createTransport(), { retries: 0, timeoutMs: 5000 })
    try {
      await cluster.request({ path: '/readyz' })
      // The server creates this namespace asynchronously, possibly after `/readyz` succeeds.
      await cluster.request({ path: '/api/v1/namespaces/default' })
      return true
    } finally {
      cluster.close()
    }
  }
}

/** Returns `count` free ports. They are bound at the same time, so that they are distinct. */
async function findFreePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}
