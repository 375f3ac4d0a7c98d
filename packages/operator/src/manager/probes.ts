import { createServer } from 'node:http'
import { Registry } from '@prometheus-io/client'
import { getSafeMessage } from '../support/errors.ts'
import { getRequestPath, type Listener, type ListenOptions, sendResponse, startListener } from '../support/listener.ts'
import type { Logger } from '../support/logger.ts'

/** Checks by name. A check fails if it throws or returns `false`. */
export type ProbeChecks = Record<string, () => unknown>

/** One plain HTTP port for `/healthz`, `/readyz` and `/metrics`. */
export interface ProbeOptions extends ListenOptions {
  /** Further checks for `/healthz`. The kubelet restarts a container that fails them. */
  health?: ProbeChecks | undefined
  /** Further checks for `/readyz`. */
  readiness?: ProbeChecks | undefined
  /** Additional sources for `/metrics`, such as a prom-client registry. */
  registries?: readonly { metrics(): string | Promise<string> }[] | undefined
}

interface ProbeSources {
  health: ProbeChecks
  readiness: ProbeChecks
  metrics(): Promise<string>
  log: Logger
}

export function serveProbes(
  options: ProbeOptions,
  { health, readiness, metrics, log }: ProbeSources,
): Promise<Listener> {
  const checksByPath = new Map([
    ['/healthz', [...Object.entries(health), ...Object.entries(options.health ?? {})]],
    ['/readyz', [...Object.entries(readiness), ...Object.entries(options.readiness ?? {})]],
  ])

  /** Returns the response line of a failed check. Probes are unauthenticated, so only the log has the cause. */
  async function runCheck([name, check]: [string, () => unknown]): Promise<string[]> {
    try {
      if ((await check()) !== false) return []
    } catch (error) {
      log.warn({ check: name, cause: getSafeMessage(error) }, 'A check failed')
    }
    return [`[-]${name} failed\n`]
  }

  async function createResponse(path: string): Promise<[code: number, body: string, type?: string]> {
    if (path === '/metrics') {
      const texts = await Promise.all([metrics(), ...(options.registries ?? []).map((registry) => registry.metrics())])
      return [200, texts.join('\n'), Registry.PROMETHEUS_CONTENT_TYPE]
    }
    const checks = checksByPath.get(path)
    if (!checks) return [404, 'Not found. The paths are /healthz, /readyz and /metrics\n']
    const failures = (await Promise.all(checks.map(runCheck))).flat()
    return failures.length > 0 ? [500, failures.join('')] : [200, 'ok\n']
  }

  const server = createServer(async (request, response) => {
    try {
      sendResponse(response, ...(await createResponse(getRequestPath(request))))
    } catch (err) {
      log.error({ err }, 'The metrics could not be collected')
      sendResponse(response, 500, 'The metrics could not be collected\n')
    }
  })
  return startListener(server, options, 1000)
}
