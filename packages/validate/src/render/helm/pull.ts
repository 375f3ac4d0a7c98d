// Downloads charts with `helm pull`, for `--render all`.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { ValidationFinding } from '../../report/report.ts'
import { createRenderError } from '../plan.ts'
import { redactMessage } from '../redact.ts'
import type { Tool, Toolchain } from '../toolchain.ts'

const EXACT_VERSION = /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/
const CHART_NAME = /^\w[\w./-]*(@sha256:[\da-f]{64})?$/
/** Any other scheme would select a downloader plugin. */
const REPOSITORY = /^((https?|oci):\/\/|@|alias:)[^\s$<{]+$/

export interface RemoteChart {
  /** A URL, or `@NAME` for a repository that `helm repo add` has added. Undefined if the chart cannot be pulled. */
  readonly repository: string | undefined
  readonly name: string
  /** A version or a range. */
  readonly version: string | undefined
  /** True for an OCI registry without TLS. */
  readonly isPlainHttp?: boolean
  /** The field that names the chart. */
  readonly source: SourceDocument
}

/** With neither property, the chart is not available and that is no error. */
export interface PullResult {
  readonly archive?: Uint8Array | undefined
  readonly error?: ValidationFinding
}

export class ChartPuller {
  readonly #toolchain: Toolchain
  readonly #isOffline: boolean
  readonly #downloads = new Map<string, Promise<Uint8Array | string | undefined>>()

  constructor(toolchain: Toolchain, isOffline: boolean) {
    this.#toolchain = toolchain
    this.#isOffline = isOffline
  }

  async pull(chart: RemoteChart): Promise<PullResult> {
    const { repository = '', name, version = '', source } = chart
    if (!REPOSITORY.test(repository) || !CHART_NAME.test(name) || /[$<{][{a-z]/.test(version)) return {}
    const tool = await this.#toolchain.findTool('helm', source.file)
    const args = createPullArgs(repository, chart)
    const isImmutable = EXACT_VERSION.test(version) || name.includes('@')
    const result = await this.#downloads.getOrInsertComputed(args.join('\n'), () =>
      this.#download(tool, args, isImmutable),
    )
    if (typeof result !== 'string') return { archive: result }
    const cause = redactMessage(result.replace(/^Error: /, '').replace(/\/\/[^/\s@]+@/g, '//'), [])
    const location = { ...source.locate([]), lineText: '' }
    return { error: createRenderError({ message: `helm cannot pull the chart ${name}: ${cause}`, location }) }
  }

  /** Returns the archive, or the message of the error. A range of versions is resolved again in every run. */
  async #download(tool: Tool, args: string[], isImmutable: boolean): Promise<Uint8Array | string | undefined> {
    const cacheKey = ['chart archive', args]
    const cached = isImmutable || this.#isOffline ? this.#toolchain.getCached<Uint8Array>(cacheKey) : undefined
    if (cached || this.#isOffline) return cached
    const directory = this.#toolchain.stageFiles(`pull-${this.#downloads.size}`, [['.keep', '']])
    const env = { HELM_PLUGINS: join(directory, 'plugins') }
    const { status, stderr } = await this.#toolchain.run(
      tool,
      () => ['pull', `--destination=${directory}`, ...args],
      env,
    )
    const archiveName = readdirSync(directory).find((name) => name !== '.keep')
    if (status !== 'succeeded' || archiveName === undefined) return stderr.trim()
    const archive = readFileSync(join(directory, archiveName))
    this.#toolchain.setCached(cacheKey, archive)
    return archive
  }
}

function createPullArgs(repository: string, { name, version, isPlainHttp }: RemoteChart): string[] {
  const options = [...(version ? [`--version=${version}`] : []), ...(isPlainHttp ? ['--plain-http'] : [])]
  if (repository.startsWith('http')) return [...options, `--repo=${repository}`, '--', name]
  return [...options, '--', `${repository.replace(/^(@|alias:)|\/+$/g, '')}/${name}`]
}
