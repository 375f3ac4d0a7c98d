// Records the names and versions of each project's newest release, so that `explain` and completion need no download
// to list them.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CatalogEntry } from '../../packages/validate/src/catalog/entry.ts'
import { RESOURCES } from '../../packages/validate/src/catalog/resources.ts'
import type { InputContext } from '../../packages/validate/src/input/context.ts'
import { root } from '../workspace.mjs'
import { summarizeRelease } from './inspect.ts'

const RESOURCES_PATH = join(root, 'packages/validate/src/catalog/resources.ts')

/** Replaces the rows of `entries` in `resources.ts`. */
export async function writeResources(context: InputContext, entries: readonly CatalogEntry[]): Promise<void> {
  const resources = { ...RESOURCES }
  for (const entry of entries) {
    const crds = await summarizeRelease(context, entry, entry.latest)
    const rows = crds.map(({ group, names: { kind, plural, shortNames }, versions }) => {
      const servedVersions = versions.filter(({ served }) => served).map(({ name }) => name)
      return [group, kind, plural, servedVersions.join(), shortNames.join()].join(' ').trimEnd()
    })
    resources[entry.name] = [...new Set(rows)].sort()
  }
  const source = `// Written by scripts/catalog.ts from the projects' repositories. Do not edit.

/** The kinds of each project's newest release, as \`GROUP KIND PLURAL VERSION,… SHORT_NAME,…\`. */
export const RESOURCES: { readonly [name: string]: readonly string[] } = ${JSON.stringify(resources)}`
  writeFileSync(RESOURCES_PATH, source)
  execFileSync('npx', ['biome', 'format', '--write', RESOURCES_PATH], { cwd: root, stdio: 'inherit' })
}
