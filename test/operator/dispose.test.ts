import { createOperator, jsonLogger } from '@crdkit/operator'
import { startOperator } from '@crdkit/operator/testing'
import { startMemoryServer, startServer } from '@crdkit/testing'
import { expect, it } from 'vitest'
import { describeWithBinaries } from '../support/server.ts'

it('`await using` stops an operator and an in-memory server', async () => {
  let probeUrl: string
  let closed: AbortSignal
  {
    await using server = await startMemoryServer()
    const options = { name: 'widgets', logger: jsonLogger('silent'), probes: { port: 0 } }
    await using running = await startOperator(createOperator(server.cluster, options))
    probeUrl = `http://127.0.0.1:${running.ports.probes}/healthz`
    closed = server.cluster.closed
    expect((await fetch(probeUrl)).ok).toBe(true)
  }
  expect(closed.aborted).toBe(true)
  await expect(fetch(probeUrl)).rejects.toThrow()
})

describeWithBinaries('`await using`', () => {
  it('stops a real server', async () => {
    let healthUrl: string
    {
      await using server = await startServer()
      healthUrl = `${server.etcdUrl}/health`
      expect((await fetch(healthUrl)).ok).toBe(true)
    }
    await expect(fetch(healthUrl)).rejects.toThrow()
  })
})
