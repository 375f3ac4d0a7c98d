// The workspace pins its dependencies in a lockfile, while a user's install resolves the latest releases in range.
import { join } from 'node:path'
import { beforeAll, test } from 'vitest'
import { runScenario, SCENARIOS } from '../scenarios/run-scenario.ts'
import { createProjectWithPackages, tarballs } from './project.ts'

/** Between them, these reach the libraries that parse, unpack, match, lock and print. `npm test` runs all scenarios. */
const DEPENDENCY_SCENARIOS = SCENARIOS.filter((name) =>
  /^(input-|output-|tree-(duplicate|exact|misspelt)|defaults-(deep|hidden|unrelated)|memory-crd|operator-)/.test(name),
)

let project: string

beforeAll(async () => {
  project = await createProjectWithPackages(['--prefer-online', ...tarballs])
})

test.each(DEPENDENCY_SCENARIOS)('%s passes with freshly resolved dependencies', (name) =>
  runScenario(name, join(project, 'node_modules')),
)
