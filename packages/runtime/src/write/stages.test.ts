import { kindOf, parseCrd } from '@crdkit/schema'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  crdArbitrary,
  createWidgetCrd,
  objectArbitrary,
  updateArbitrary,
} from '../../../../test/support/arbitraries.ts'
import type { Kind } from '../model/kind.ts'
import { admit } from './admit.ts'
import { decodeBody, decodeStored } from './decode.ts'
import { prepareWrite } from './prepare.ts'
import { IssueCollector, type Operation, type ResourceJson } from './request.ts'
import { getStrategy } from './strategy-cache.ts'
import { validateWrite } from './validate.ts'

interface Request {
  operation: Operation
  object: unknown
  old?: unknown
}

/** Runs the stages without an `InlineValidator`, calls `mutateObject` before validation, and returns the issues. */
function runStagesSeparately(kind: Kind, request: Request, mutateObject = (_: ResourceJson) => {}) {
  const strategy = getStrategy(kind)
  const collector = new IssueCollector()
  const body = decodeBody(strategy, request.object, { unknownFields: 'warn' }, collector)
  const old = body && request.old ? decodeStored(strategy, request.old, collector) : undefined
  const write = body && prepareWrite(strategy, { operation: request.operation, object: body.value, old }, collector)
  if (write) {
    mutateObject(write.object)
    validateWrite(strategy, write, collector)
  }
  return collector.issues
}

it('validates what was changed between two stages', () => {
  const schema = { type: 'object', properties: { size: { type: 'integer', maximum: 3 } } } as const
  const kind = kindOf(parseCrd(createWidgetCrd(schema)), 'v1')
  const object = { apiVersion: kind.apiVersion, kind: kind.kind, metadata: { name: 'a' }, size: 3 }
  expect(runStagesSeparately(kind, { operation: 'create', object })).toEqual([])
  const issues = runStagesSeparately(kind, { operation: 'create', object }, (prepared) => {
    prepared.size = 4
  })
  expect(issues.map(({ field }) => field)).toEqual(['size'])
})

it('finds the same issues with and without inline validation', async () => {
  const numRuns = Number(process.env.CRDKIT_RUNS ?? 150)
  const seed = Number(process.env.CRDKIT_SEED ?? 1)
  const outcomes = new Set<boolean>()
  for (const [index, crd] of (await fc.sample(crdArbitrary(), { seed, numRuns })).entries()) {
    const kind = kindOf(parseCrd(crd), 'v1')
    const sampleValues = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) =>
      fc.sample(arbitrary, { seed: seed + index, numRuns })
    for (const old of [
      ...(await sampleValues(objectArbitrary(crd, 0), 4)),
      ...(await sampleValues(objectArbitrary(crd, 0.03), 4)),
    ]) {
      const [object] = await sampleValues(updateArbitrary(crd, old, 0.02), 1)
      const requests: Request[] = [
        { operation: 'create', object: old },
        { operation: 'read', object: old },
        { operation: 'update', object, old },
      ]
      if (kind.subresources.status) requests.push({ operation: 'updateStatus', object, old })
      for (const request of requests) {
        const result = admit(kind, request.object, {
          old: request.old,
          stored: request.operation === 'read',
          subresource: request.operation === 'updateStatus' ? 'status' : undefined,
          unknownFields: 'warn',
        })
        expect(result.ok ? [] : result.issues, JSON.stringify({ crd, request })).toEqual(
          runStagesSeparately(kind, request),
        )
        outcomes.add(result.ok)
      }
    }
  }
  expect(outcomes.size).toBe(2)
})
