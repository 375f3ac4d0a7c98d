// Runs kustomize on staged directories, and caches the results.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { InputError, readSource } from '@crdkit/schema/internal/read'
import { catchInputError } from '../source-file.ts'
import type { Tool, Toolchain } from '../toolchain.ts'
import { formatMarker, isBatchable, MAX_BATCH_SIZE, splitBatchOutput } from './batch.ts'
import { isComponent } from './load.ts'
import { needsBuiltInSchema } from './openapi.ts'
import { listDirectories, type StagedDirectory } from './stage.ts'

export interface BuiltObject {
  readonly text: string
  /** The parsed `text`, which is cached with it. Undefined if Flux may substitute variables before it is parsed. */
  readonly value: unknown
  /** The staged directory that lists or generates the object. Undefined if a patch has removed that information. */
  readonly directoryId: string | undefined
  /** Undefined also if a generator created the object. */
  readonly fileId: string | undefined
}

export type BuildResult = { readonly objects: readonly BuiltObject[] } | { readonly errorMessage: string }

interface BuildRequest {
  readonly root: StagedDirectory
  readonly needsSchema: boolean
  resolve(result: BuildResult): void
  reject(error: unknown): void
}

const ORIGIN_ANNOTATION =
  /^ {4}config\.kubernetes\.io\/origin: \|\n {6}\w+: \.\.\/(dir-[\da-f]+)\/(file-[\da-f]+)?.*\n(?: {6}.*\n)*/m
const EMPTY_ANNOTATIONS = /(?<=^metadata:\n) {2}annotations:\n(?! {4})/m

const EMPTY_SCHEMA_FILE = 'schema.json'

const ENVIRONMENT = {
  // No staged file has a URL. If one had, git would reject it.
  GIT_ALLOW_PROTOCOL: 'none',
  // With Go's default of 100, garbage collection takes a quarter of the time of a build.
  GOGC: '400',
}

export class KustomizeBuilder {
  readonly #toolchain: Toolchain
  readonly #results = new Map<string, Promise<BuildResult>>()
  #queue: BuildRequest[] = []

  constructor(toolchain: Toolchain) {
    this.#toolchain = toolchain
  }

  /** Builds `root`, together with the other roots that are requested in the same turn of the event loop. */
  async build(root: StagedDirectory): Promise<BuildResult> {
    const tool = await this.#toolchain.findTool('kustomize', root.node.document.file)
    return this.#results.getOrInsertComputed(root.id, async () => {
      const cacheKey = [tool, root.id]
      const cached = this.#toolchain.getCached<BuildResult>(cacheKey)
      if (cached) return cached
      const { promise, resolve, reject } = Promise.withResolvers<BuildResult>()
      const request = { root, needsSchema: needsBuiltInSchema(root), resolve, reject }
      if (this.#queue.push(request) === 1) void this.#flushQueue(tool)
      const result = await promise
      if ('objects' in result) this.#toolchain.setCached(cacheKey, result)
      return result
    })
  }

  async #flushQueue(tool: Tool): Promise<void> {
    await setImmediate()
    const requests = this.#queue
    this.#queue = []
    try {
      const { batchable = [], single = [] } = Object.groupBy(requests, ({ root }) =>
        isBatchable(root) ? 'batchable' : 'single',
      )
      const batches = Map.groupBy(batchable, ({ needsSchema }) => needsSchema)
        .values()
        .flatMap((group) => {
          const batchCount = Math.max(Math.ceil(group.length / MAX_BATCH_SIZE), this.#toolchain.concurrency)
          return Map.groupBy(group, (_, index) => index % batchCount).values()
        })
      await Promise.all([...batches, ...single.map((request) => [request])].map((batch) => this.#runBatch(tool, batch)))
    } catch (error) {
      for (const { reject } of requests) reject(error)
    }
  }

  async #runBatch(tool: Tool, batch: readonly BuildRequest[]): Promise<void> {
    const command = tool.program === 'kubectl' ? 'kustomize' : 'build'
    const name = `run-${randomUUID()}`
    const prepare = (): string[] => [command, this.#writeBatch(tool, batch, name)]
    const { status, stdout, stderr } = await this.#toolchain.run(tool, prepare, ENVIRONMENT)
    this.#toolchain.discardFiles(name)
    const texts = stdout.split(/^---\n/m).filter((text) => text !== '')
    if (batch.length === 1) {
      const errorMessage = stderr.replaceAll(join(this.#toolchain.directory, name), '')
      return batch[0]?.resolve(status === 'succeeded' ? { objects: texts.map(createBuiltObject) } : { errorMessage })
    }
    const outputs = status === 'succeeded' ? splitBatchOutput(texts, batch.length) : []
    const unresolved = batch.filter((request, index) => {
      const output = outputs[index]
      if (output) request.resolve({ objects: output.map(createBuiltObject) })
      return !output
    })
    // Bisection finds the roots that fail.
    const retries = Map.groupBy(unresolved, (_, index) => (status === 'failed' ? index % 2 : index)).values()
    await Promise.all(retries.map((retry) => this.#runBatch(tool, retry)))
  }

  /** Writes the roots of `batch` and a kustomization that includes them into the directory `runName`, and returns the directory of that kustomization. */
  #writeBatch(tool: Tool, batch: readonly BuildRequest[], runName: string): string {
    const roots = batch.map(({ root }) => root)
    const stageFiles: Toolchain['stageFiles'] = (name, files) => this.#toolchain.stageFiles(join(runName, name), files)
    for (const { id, kustomization, files } of new Map(
      roots.flatMap(listDirectories).map((directory) => [directory.id, directory]),
    ).values()) {
      const contents = [...files].map((file) => [file.id, file.bytes] as const)
      stageFiles(id, [['kustomization.yaml', kustomization], ...contents])
    }
    const name = 'batch'
    const writeKustomization = (directoryName: string, fields: object): string =>
      stageFiles(directoryName, [['kustomization.yaml', JSON.stringify(fields)]])
    const paths = roots.map(({ id }, index) => {
      if (roots.length === 1) return `../${id}`
      writeKustomization(`${name}-${index}`, { resources: [`../${id}`], nameSuffix: formatMarker(index) })
      return `../${name}-${index}`
    })
    const field = roots.some(({ node }) => isComponent(node.document)) ? 'components' : 'resources'
    const fields = { [field]: paths, buildMetadata: ['originAnnotations'] }
    // Before version 5, kustomize has no `sortOptions`, and may take the scope of a kind from the schema.
    if (/\bv[34]\.\d/.test(tool.version)) return writeKustomization(name, fields)
    const openapi = batch.some(({ needsSchema }) => needsSchema) ? undefined : { path: EMPTY_SCHEMA_FILE }
    if (openapi) stageFiles(name, [[EMPTY_SCHEMA_FILE, '{}']])
    // The default order takes 40% of the time of a batch.
    return writeKustomization(name, { ...fields, openapi, sortOptions: { order: 'fifo' } })
  }
}

function createBuiltObject(output: string): BuiltObject {
  const [annotation = '', directoryId, fileId] = ORIGIN_ANNOTATION.exec(output) ?? []
  const text = output.replace(annotation, '').replace(EMPTY_ANNOTATIONS, '')
  return { text, value: text.includes('${') ? undefined : parseObject(text), directoryId, fileId }
}

/** Returns the object in `text`, or `undefined` if it exceeds a limit of the parser. */
export function parseObject(text: string): unknown {
  const documents = catchInputError(() => readSource('', text))
  return documents instanceof InputError ? undefined : documents[0]?.value
}
