// Every directory here is a test. README.md describes how to write one.
import { join } from 'node:path'
import { test } from 'vitest'
import { root } from '../../scripts/workspace.mjs'
import '../support/cli.ts'
import { listFilesRecursively } from '../support/files.ts'
import { describeWithRenderers } from '../support/renderers.ts'
import { runScenario, SCENARIOS } from './run-scenario.ts'

const { rendering = [], plain = [] } = Object.groupBy(SCENARIOS, (name) =>
  listFilesRecursively(join(import.meta.dirname, name)).some((path) => /(kustomization|Chart)\.yaml$/.test(path))
    ? 'rendering'
    : 'plain',
)
const defineTests = (names: string[]) => test.each(names)('%s', (name) => runScenario(name, join(root, 'node_modules')))

defineTests(plain)
describeWithRenderers('scenarios with a kustomization or a chart', () => defineTests(rendering))
