import type { Connection, RawRequest } from '@crdkit/client'
import { jsonLogger, type Operator, type OperatorOptions } from '@crdkit/operator'
import { startOperator } from '@crdkit/operator/testing'
import { expect } from 'vitest'
import { createStoreOperator } from '../src/operator.ts'

/** Runs the operator on `connection`, and records its writes. Calls `beforeStart` with each operator instance. */
export async function runStoreOperator(
  connection: Connection,
  options: Partial<OperatorOptions>,
  beforeStart: (operator: Operator) => void = () => {},
) {
  const writes: string[] = []
  function request<T>(raw: RawRequest): Promise<T> {
    if (raw.method && !/leases|accessreviews/.test(raw.path)) writes.push(`${raw.method} ${raw.path}`)
    return connection.request<T>(raw)
  }
  async function start() {
    const operator = createStoreOperator(
      { ...connection, request },
      { logger: jsonLogger('warn'), probes: undefined, ...options },
    )
    beforeStart(operator)
    return { operator, ...(await startOperator(operator)) }
  }

  let running = await start()
  return {
    getWebhookPort: () => running.ports.webhooks,
    stop: () => running.stop(),
    async restart(): Promise<string[]> {
      await running.stop()
      writes.length = 0
      running = await start()
      await expect.poll(() => running.operator.metrics(), { timeout: 60_000 }).toMatch(/result="success"} [1-9]/)
      return [...writes]
    },
  }
}
