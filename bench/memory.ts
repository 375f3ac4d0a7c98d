// Compares the in-memory API server to a real one, then measures it with many objects and watchers.
// CRDKIT_RUNS is the number of rounds, and the object count scales with it.
import { join } from 'node:path'
import type { Connection } from '@crdkit/client'
import { type MemoryServer, startMemoryServer, startServer } from '@crdkit/testing'
import { BackupKind, createBackupClient } from '@crdkit/yugabyte'
import { createBackup } from './client.ts'
import { measureMilliseconds } from './growth.ts'
import {
  formatInteger,
  formatMilliseconds,
  formatRatio,
  formatSeconds,
  getMedian,
  measureHeapAfterGc,
  type Row,
} from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 1000)
const OBJECT_COUNT = ROUNDS * 100
const WATCHER_COUNT = 100
const START_COUNT = 3
const BATCH_COUNT = 7

const CRD = join(import.meta.dirname, '../schemas/yugabyte/backups.yaml')
const WATCH = { path: `/apis/${BackupKind.apiVersion}/${BackupKind.plural}`, query: { watch: true } }

interface RunningServer {
  cluster: Connection
  stop(): Promise<void>
}

const startBackupMemoryServer = (): Promise<MemoryServer> =>
  startMemoryServer({ kinds: [BackupKind], logRequests: false })

async function runRounds(backups: ReturnType<typeof createBackupClient>): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    await backups.create(createBackup(`b${round}`))
    await backups.patch(`b${round}`, { spec: { timeBeforeDelete: round } })
    await backups.delete(`b${round}`)
  }
}

/**
 * Times several server starts, and batches of rounds on the last server. For the in-memory server, the first start also
 * loads the code, and the first batch runs before V8 has optimised it, so each has its own row.
 */
async function measureServer(start: () => Promise<RunningServer>): Promise<{ starts: number[]; batches: number[] }> {
  const starts: number[] = []
  for (;;) {
    const startTime = performance.now()
    const server = await start()
    try {
      const backups = createBackupClient(server.cluster)
      await backups.create(createBackup('first'))
      if (starts.push(performance.now() - startTime) < START_COUNT) continue
      const batches: number[] = []
      while (batches.length < BATCH_COUNT) batches.push(await measureMilliseconds(() => runRounds(backups)))
      return { starts, batches }
    } finally {
      await server.stop()
    }
  }
}

async function compareWithRealServer(): Promise<Row[]> {
  const inMemoryTimes = await measureServer(startBackupMemoryServer)
  const realTimes = await measureServer(() => startServer({ crds: CRD }))
  const createRow = (work: string, inMemoryMs: number, peer: number): Row => ({
    workload: work,
    crdkit: formatMilliseconds(inMemoryMs),
    peer: `startServer ${formatMilliseconds(peer)}`,
    ratio: `${formatRatio(peer / inMemoryMs)} as fast`,
  })
  const rounds = `${formatInteger(ROUNDS)} rounds of create, patch and delete`
  return [
    createRow(
      'Start to first create, the first time in a process',
      inMemoryTimes.starts[0] as number,
      getMedian(realTimes.starts),
    ),
    createRow('Start to first create', getMedian(inMemoryTimes.starts), getMedian(realTimes.starts)),
    createRow(
      `${rounds}, the first time in a process`,
      inMemoryTimes.batches[0] as number,
      realTimes.batches[0] as number,
    ),
    createRow(rounds, getMedian(inMemoryTimes.batches), getMedian(realTimes.batches)),
  ]
}

/** Reads a watch until it has `expectedCount` events. They are only counted, because parsing is the client's cost. */
async function countEvents(chunks: AsyncIterable<Uint8Array>, expectedCount: number): Promise<void> {
  let events = 0
  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)
    for (let index = bytes.indexOf('\n'); index >= 0; index = bytes.indexOf('\n', index + 1)) events++
    if (events >= expectedCount) return
  }
  throw new Error(`A watch ended after ${events} of ${expectedCount} events`)
}

/** Creates objects, ten at a time, while every watcher reads every event, and one more watcher reads nothing. */
async function measureWatchFanOut(
  objectCount: number,
): Promise<{ ms: number; megabytes: number; isStalledDropped: boolean }> {
  const heap = measureHeapAfterGc()
  const server = await startBackupMemoryServer()
  const backups = createBackupClient(server.cluster)
  const stalled = await server.transport.send({
    method: 'GET',
    path: `${WATCH.path}?watch=true`,
    headers: {},
    signal: server.cluster.closed,
  })
  const ms = await measureMilliseconds(() => {
    const watchers = Array.from({ length: WATCHER_COUNT }, () => countEvents(server.cluster.stream(WATCH), objectCount))
    let created = 0
    const writers = Array.from({ length: 10 }, async () => {
      while (created < objectCount) await backups.create(createBackup(`b${created++}`))
    })
    return Promise.all([...watchers, ...writers])
  })
  const megabytes = (measureHeapAfterGc() - heap) / 2 ** 20
  const isStalledDropped = await countEvents(stalled.chunks(), 1).then(
    () => false,
    () => true,
  )
  await server.stop()
  return { ms, megabytes, isStalledDropped }
}

export async function benchmarkMemoryServer(): Promise<Row[]> {
  const rows = await compareWithRealServer()
  for (const objectCount of [OBJECT_COUNT / 4, OBJECT_COUNT]) {
    const { ms, megabytes, isStalledDropped } = await measureWatchFanOut(objectCount)
    rows.push({
      workload: `${formatInteger(objectCount)} creates seen by ${WATCHER_COUNT} watchers; one that never reads is ${isStalledDropped ? 'dropped' : 'kept'}`,
      crdkit: `${formatSeconds(ms)}, ${formatInteger(megabytes)} MB of heap`,
      peer: '',
      ratio: `${formatInteger((ms * 1000) / objectCount)} µs and ${formatInteger((megabytes * 2 ** 20) / objectCount)} bytes for each`,
    })
  }
  return rows
}
