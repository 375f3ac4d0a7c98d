// Compares the peak memory of the CLI with the figure in docs/limits.md, so that the page does not understate it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'

const OBJECT_COUNT = 100_000
/** The peak depends on when the garbage collector runs. */
const MARGIN = 1.3
const REPORT_PEAK = 'process.on("exit", () => process.stderr.write("peak " + process.resourceUsage().maxRSS))'

const page = readFileSync(join(import.meta.dirname, '../../docs/limits.md'), 'utf8')
const documentedMultiple = Number(/up to about (\d+) times its size/.exec(page)?.[1])

const crd = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'widgets.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: 'object',
            properties: { spec: { type: 'object', properties: { size: { type: 'integer' } } } },
          },
        },
      },
    ],
  },
}

const formatListItem = (index: number, size: number | string): string =>
  `- apiVersion: example.com/v1\n  kind: Widget\n  metadata:\n    name: widget-${index}\n  spec:\n    size: ${size}\n`

test.each([
  ['One `List` of 100,000 objects of 100 bytes', 1, 0],
  ['The same with a finding, which needs a line number', 'big', 1],
])('%s uses no more memory than the manual states', { timeout: 120_000 }, async (_label, lastSize, status) => {
  const items = Array.from({ length: OBJECT_COUNT }, (_, index) =>
    formatListItem(index, index < OBJECT_COUNT - 1 ? index : lastSize),
  )
  const list = `apiVersion: v1\nkind: List\nitems:\n${items.join('')}`
  const cwd = createTempDirectory({ 'crd.json': JSON.stringify(crd), 'list.yaml': list, 'peak.cjs': REPORT_PEAK })
  const env = { NODE_OPTIONS: '--require ./peak.cjs' }

  const run = await runCrdkit(['validate', 'list.yaml', '--crds', 'crd.json'], { cwd, env })

  expect(run.status).toBe(status)
  const peakBytes = Number(/peak (\d+)/.exec(run.stderr)?.[1]) * 1024
  expect(peakBytes / list.length).toBeLessThan(documentedMultiple * MARGIN)
})
