import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { inspect, promisify } from 'node:util'
import { afterEach, beforeEach, expect, vi } from 'vitest'

/** The credential in tests. `expectErrorWithoutSecret` checks that no error contains it. */
export const SECRET = 'a-token-that-must-stay-secret'

/** Gives each test an empty home directory, so that it finds no kubeconfig or cluster of the host. */
export function useEmptyHome(): void {
  beforeEach(() => {
    const directory = mkdtempSync(join(tmpdir(), 'crdkit-home-'))
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, directory)
    for (const name of ['KUBECONFIG', 'KUBERNETES_SERVICE_HOST']) vi.stubEnv(name, '')
    return () => rmSync(directory, { recursive: true })
  })
  afterEach(() => {
    vi.unstubAllEnvs()
    vi.useRealTimers()
    vi.restoreAllMocks()
  })
}

export function getHomeDirectory(): string {
  return process.env.HOME!
}

/** Writes `content`, an object as JSON, to the file `name` in the home directory, and returns its path. */
export function writeHomeFile(name: string, content: string | Buffer | object): string {
  const file = join(getHomeDirectory(), name)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  return file
}

/** Saves a kubeconfig with one context. */
export function saveKubeconfig(cluster: object, user: object = { token: SECRET }): string {
  return writeHomeFile('config', {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'one',
    contexts: [{ name: 'one', context: { cluster: 'c', user: 'u' } }],
    clusters: [{ name: 'c', cluster }],
    users: [{ name: 'u', user }],
  })
}

/** Runs the real kubectl, and parses its stdout as JSON. */
export async function runKubectl(kubeconfig: string, ...args: string[]): Promise<any> {
  const PATH = [process.env.KUBEBUILDER_ASSETS, process.env.PATH].join(delimiter)
  const options = { env: { ...process.env, PATH } }
  return JSON.parse((await promisify(execFile)('kubectl', ['--kubeconfig', kubeconfig, ...args], options)).stdout)
}

export async function expectErrorWithoutSecret(call: Promise<unknown>, message: string | RegExp): Promise<void> {
  await expect(call).rejects.toThrow(message)
  expect(inspect(await call.catch((error) => error), { depth: null, showHidden: true })).not.toContain('must-stay')
}
