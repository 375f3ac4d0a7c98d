import { createClient } from '@crdkit/client'
import { type MemoryServer, type MemoryServerOptions, startMemoryServer } from '@crdkit/testing'
import { onTestFinished } from 'vitest'
import { GadgetKind, WidgetKind } from '../../client/support/kinds.ts'

/**
 * Starts a server that stops when the test ends. It serves Widget and Gadget unless `options` has `crds` or `kinds`.
 */
export async function startTestFixture(options: MemoryServerOptions = {}) {
  const server: MemoryServer = await startMemoryServer({
    ...(!options.crds && { kinds: [WidgetKind, GadgetKind] }),
    ...options,
    connection: { retries: 0, ...options.connection },
  })
  onTestFinished(() => server.stop())
  return { server, widgets: createClient(WidgetKind, server.cluster) as any }
}

/** Opens a watch of `path`, and collects its raw events. */
export async function openWatch({ cluster }: MemoryServer, path: string, query = {}) {
  const events: any[] = []
  const { promise: opened, resolve: onOpen } = Promise.withResolvers<void>()
  const ended = (async () => {
    for await (const chunk of cluster.stream({ path, query: { watch: true, ...query }, onOpen })) {
      for (const line of Buffer.from(chunk).toString().trim().split('\n')) events.push(JSON.parse(line))
    }
  })().then(
    () => 'ended',
    (error) => error.name,
  )
  await Promise.race([opened, ended])
  return {
    events,
    ended,
    summarizeEvents: () =>
      events.map(({ type, object }) => `${type} ${object.metadata.name ?? object.code ?? ''}`.trim()),
  }
}
