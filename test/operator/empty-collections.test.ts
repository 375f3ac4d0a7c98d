// The server rejects an apply that removes the last entry from a map or a list. The operator works around that.

import { createClient } from '@crdkit/client'
import { createOperator } from '@crdkit/operator'
import { startOperator } from '@crdkit/operator/testing'
import { expect, it, onTestFinished } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { waitUntil } from '../support/wait-until.ts'
import { buildGadget, buildWidget, CRDS, GadgetKind, WidgetKind } from './support/kinds.ts'
import { createRecordingLogger } from './support/memory-fixture.ts'

describeWithServer('an operator on a real server', { crds: CRDS }, (server) => {
  it("empties a child's spec, a map and a list in a status, and a whole status", async () => {
    const logs: any[] = []
    const operator = createOperator(server().cluster, { name: 'gadgets', logger: createRecordingLogger(logs) })
    operator.control(GadgetKind, {
      owns: [GadgetKind],
      async reconcile({ metadata, spec }: any, { apply }) {
        if (metadata.name !== 'parent') return undefined
        await apply(buildGadget('child', { colour: spec.colour }))
        return { status: { message: spec.colour } }
      },
    })
    operator.control(WidgetKind, {
      reconcile: ({ spec: { parts } }: any) => ({
        status: {
          members: Object.fromEntries(parts.map((part: string) => [part, 'up'])),
          conditions: parts.map((type: string) => ({ type, status: 'True' })),
        },
      }),
    })
    const running = await startOperator(operator)
    onTestFinished(() => running.stop())
    const [gadgets, widgets] = [GadgetKind, WidgetKind].map((kind): any => createClient(kind, server().cluster))

    await gadgets.create(buildGadget('parent', { colour: 'red' }))
    await widgets.create(buildWidget('a', { parts: ['x'] }))
    await gadgets.waitFor('parent', ({ status }: any) => status)
    await widgets.waitFor('a', ({ status }: any) => status)
    await gadgets.patch('parent', { spec: { colour: null } })
    await widgets.patch('a', { spec: { parts: [] } })

    await waitUntil(async () => {
      expect(logs.filter(({ level }) => level === 'error')).toEqual([])
      expect((await gadgets.get('child')).spec).toEqual({})
      expect((await gadgets.get('parent')).status).toEqual({})
      expect((await widgets.get('a')).status).toEqual({ members: {}, observedGeneration: 2 })
    })
  })
})
