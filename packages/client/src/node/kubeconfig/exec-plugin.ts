import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { CredentialError } from '../../connection/credential-error.ts'
import { tryParseJson } from '../../connection/responses.ts'
import type { Cluster, ExecConfig } from './decode.ts'

/** The output of a credential plugin: a token, a client certificate with its key, or both. */
export interface PluginCredential {
  token?: string
  clientCertificateData?: string
  clientKeyData?: string
  expirationTimestamp?: string
}

/** The cluster that a plugin logs in to, with the PEM text of its certificate authority. */
interface PluginTarget {
  cluster: Cluster
  ca: string | undefined
}

/** The name of the cluster extension that is passed to a plugin as `config`. */
const PLUGIN_EXTENSION = 'client.authentication.k8s.io/exec'

/** How long a plugin's output may stay open after it has exited. */
const PIPE_CLOSE_TIMEOUT_MS = 500
/** Longer output is truncated to its last characters. */
const MAX_STDOUT_LENGTH = 1024 * 1024
const MAX_STDERR_LENGTH = 4096

/** Runs a kubeconfig's `exec` plugin. Errors hold neither its arguments nor its output, since both can hold secrets. */
export async function runPlugin(
  exec: ExecConfig,
  target: PluginTarget,
  signal: AbortSignal,
): Promise<PluginCredential> {
  const env = {
    ...process.env,
    ...Object.fromEntries((exec.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify(createExecCredentialRequest(exec, target)),
  }
  const { status } = (tryParseJson(await spawnPlugin(exec, env, signal)) ?? {}) as { status?: PluginCredential }
  if (status?.token || (status?.clientCertificateData && status.clientKeyData)) return status
  throw createPluginError(exec, 'printed no ExecCredential with a token or a certificate')
}

/** Returns the `ExecCredential` object that the plugin receives in `KUBERNETES_EXEC_INFO`. */
function createExecCredentialRequest(
  { apiVersion, provideClusterInfo }: ExecConfig,
  { cluster: entry, ca }: PluginTarget,
): object {
  const cluster = provideClusterInfo && {
    server: entry.server,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    'insecure-skip-tls-verify': entry['insecure-skip-tls-verify'] || undefined,
    'tls-server-name': entry['tls-server-name'] || undefined,
    'proxy-url': entry['proxy-url'] || undefined,
    'disable-compression': entry['disable-compression'] || undefined,
    config: entry.extensions?.get(PLUGIN_EXTENSION) ?? null,
  }
  return { apiVersion, kind: 'ExecCredential', spec: { interactive: false, ...(cluster && { cluster }) } }
}

/** Runs the plugin's command, and returns its stdout. Throws a `CredentialError` unless it exits with 0. */
async function spawnPlugin(exec: ExecConfig, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<string> {
  const child = spawn(exec.command ?? '', exec.args ?? [], { env, signal, stdio: ['ignore', 'pipe', 'pipe'] })
  const closed = new Promise((resolve) => child.on('close', resolve))
  let stdout = ''
  let stderr = ''
  // A process that could not start may have no pipes.
  child.stdout?.setEncoding('utf8').on('data', (text: string) => {
    stdout = (stdout + text).slice(-MAX_STDOUT_LENGTH)
  })
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-MAX_STDERR_LENGTH)
    // Some plugins print a URL at which the user must log in.
    if (process.stderr.isTTY) process.stderr.write(text)
  })

  try {
    const [exitCode, exitSignal] = await once(child, 'exit').catch(({ code }: NodeJS.ErrnoException) => {
      const reason = code === 'ENOENT' ? `was not found. ${exec.installHint ?? ''}` : `could not run (${code})`
      throw createPluginError(exec, reason)
    })
    await Promise.race([closed, waitForPipeTimeout()])
    if (exitCode !== 0) throw createPluginError(exec, `failed (${exitCode ?? exitSignal}): ${stderr}`)
    return stdout
  } finally {
    // A browser or an agent that the plugin started may keep the pipes open. That must not keep this process alive.
    for (const pipe of [child.stdout, child.stderr] as Socket[]) pipe?.unref()
  }
}

/** Waits for the timeout and then one more I/O poll, in case the event loop was too busy to read the pipes. */
async function waitForPipeTimeout(): Promise<void> {
  await setTimeout(PIPE_CLOSE_TIMEOUT_MS, undefined, { ref: false })
  await setImmediate()
}

function createPluginError({ command }: ExecConfig, reason: string): CredentialError {
  return new CredentialError(`The credential plugin ${command} ${reason}`.trim())
}
