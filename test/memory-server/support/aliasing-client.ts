import type { Transport } from '@crdkit/client'
import { serializeApplyBody } from '../../../packages/client/src/calls/apply-body.ts'
import type { Request } from './random-requests.ts'

export interface AliasedResponse {
  code: number
  warnings: string[]
  body: any
}

/** Matches a version 4 UUID, as servers generate. */
const UID = /[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[\da-f]{4}-[\da-f]{12}/g
const VERSION = /(?<="resourceVersion":")\d+/g
const FIRST_ALIAS = 1_000_000

/**
 * A client for one server of a comparison. It numbers UIDs and resourceVersions in order of appearance, in responses
 * and requests, so two servers match only if they generate new ones for the same requests.
 */
export class AliasingClient {
  readonly #transport: Transport
  readonly #aliases = new Map<string, string>()
  readonly #originals = new Map<string, string>()

  constructor(transport: Transport) {
    this.#transport = transport
  }

  async send(request: Request): Promise<AliasedResponse> {
    const response = await this.#sendRequest(request, new AbortController().signal)
    const text = await response.text()
    const body = text.startsWith('{') ? JSON.parse(text) : text
    // The version of a list counts the server's own writes too.
    if (body.items)
      Object.assign(body.metadata, { resourceVersion: undefined, continue: Boolean(body.metadata.continue) })
    const warnings = response.header('warning')?.split(/, (?=299 - )/) ?? []
    return { code: response.status, warnings: warnings.sort(), body: this.#replaceWithAliases(body) }
  }

  /** Watches from the current revision. `waitForEvents` returns all events once there are `count`, or on timeout. */
  async watch(path: string, query: Record<string, string>) {
    const controller = new AbortController()
    const list = await this.#sendRequest({ method: 'GET', path, query: { limit: '1' } }, controller.signal)
    const { resourceVersion } = JSON.parse(await list.text()).metadata
    const request = { method: 'GET', path, query: { ...query, watch: 'true', resourceVersion } }
    const response = await this.#sendRequest(request, controller.signal)
    const decoder = new TextDecoder()
    let text = ''
    void (async () => {
      for await (const chunk of response.chunks()) text += decoder.decode(chunk, { stream: true })
    })().catch(() => {})
    const getLines = () => text.split('\n').slice(0, -1)
    return {
      close: () => controller.abort(),
      waitForEvents: async (count = 0): Promise<any[]> => {
        for (let attempt = 0; attempt === 0 || (attempt < 6000 && getLines().length < count); attempt++) {
          await new Promise((resolve) => setTimeout(resolve, 5))
        }
        return getLines().map((line) => this.#replaceWithAliases(JSON.parse(line)))
      },
    }
  }

  #sendRequest({ method, path, query = {}, contentType = 'application/json', body }: Request, signal: AbortSignal) {
    const parameters = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined)
    const getOriginal = (alias: string) => this.#originals.get(alias) ?? alias
    const text = contentType.includes('apply') ? serializeApplyBody(body as object) : JSON.stringify(body)
    return this.#transport.send({
      method,
      path: `${path}?${new URLSearchParams(parameters)}`,
      headers: { accept: 'application/json', ...(body !== undefined && { 'content-type': contentType }) },
      body: text?.replace(VERSION, getOriginal).replace(/uid-\d+/g, getOriginal),
      signal,
    })
  }

  #replaceWithAliases(value: unknown): any {
    const createAliasReplacer = (prefix: string) => (original: string) => {
      const alias = this.#aliases.getOrInsert(original, `${prefix}${FIRST_ALIAS + this.#aliases.size}`)
      this.#originals.set(alias, original)
      return alias
    }
    return JSON.parse(
      JSON.stringify(value).replace(UID, createAliasReplacer('uid-')).replace(VERSION, createAliasReplacer('')),
    )
  }
}
