// Maintains the catalog of vendors' CRDs; see docs/catalog.md. Needs a build, and access to the projects' repositories.
//
//   node scripts/catalog.ts check   [NAME…]            compares each entry with its repository
//   node scripts/catalog.ts update  [NAME…]            also records the newest release and the kinds in releases.ts and resources.ts
//   node scripts/catalog.ts compile [NAME[@VERSION]…]  generates and type-checks; by default the newest and oldest release
//   node scripts/catalog.ts pack    [NAME…]            builds the npm packages in release/catalog/
import { execFileSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { CATALOG } from '../packages/validate/src/catalog/entries.ts'
import type { CatalogEntry } from '../packages/validate/src/catalog/entry.ts'
import { RELEASES } from '../packages/validate/src/catalog/releases.ts'
import { getProject } from '../packages/validate/src/input/catalog/projects.ts'
import { createInputContext } from '../packages/validate/src/input/create-context.ts'
import { generateRelease, typeCheckReleases } from './catalog/compile.ts'
import { inspectProject } from './catalog/inspect.ts'
import { buildPackage, isRedistributable } from './catalog/package.ts'
import { writeResources } from './catalog/resources.ts'
import { root } from './workspace.mjs'

const RELEASES_PATH = join(root, 'packages/validate/src/catalog/releases.ts')

const context = createInputContext({ rootDirectory: root, cacheDirectory: join(root, '.cache/catalog/downloads') })
const [command, ...requests] = process.argv.slice(2)
const selection = (requests.length > 0 ? requests : CATALOG.map(({ name }) => name)).map((request) => {
  const [name = '', version] = request.split('@')
  return { entry: getProject(CATALOG, name), version }
})

/** Runs `task`, and prints its result or its error after `label`. An error sets the exit code, and the script continues. */
async function runTask(label: string, task: () => Promise<string>): Promise<void> {
  try {
    console.log(`${label}: ${await task()}`)
  } catch (error) {
    console.error(`${label}: FAILED: ${(error as Error).message}`)
    process.exitCode = 1
  }
}

async function checkEntry(entry: CatalogEntry): Promise<string> {
  const releases = await inspectProject(context, entry)
  if (isDeepStrictEqual(releases, RELEASES[entry.name])) return 'up to date'
  throw new Error(`releases.ts is stale; the newest release is ${releases.latest}. Run update`)
}

async function updateEntries(): Promise<void> {
  const releases = Object.fromEntries(CATALOG.map(({ name }) => [name, RELEASES[name]]))
  for (const { entry } of selection) {
    await runTask(entry.name, async () => {
      const inspected = await inspectProject(context, entry)
      releases[entry.name] = inspected
      return `${inspected.latest}, kinds: ${Object.values(inspected.kinds).flat().length}`
    })
  }
  const source = `// Written by scripts/catalog.ts from the projects' repositories. Do not edit.
import type { CatalogReleases } from './entry.ts'

export const RELEASES: { readonly [name: string]: CatalogReleases } = ${JSON.stringify(releases)}`
  writeFileSync(RELEASES_PATH, source)
  execFileSync('npx', ['biome', 'format', '--write', RELEASES_PATH], { cwd: root, stdio: 'inherit' })
  await writeResources(
    context,
    selection.map(({ entry }) => ({ ...entry, ...releases[entry.name] })),
  )
}

async function compileEntries(): Promise<void> {
  const outputDirectory = join(root, '.cache/catalog/generated')
  rmSync(outputDirectory, { recursive: true, force: true })
  for (const { entry, version: requestedVersion } of selection) {
    for (const version of new Set(
      requestedVersion ? [requestedVersion] : [entry.latest, entry.crds.at(-1)?.since ?? ''],
    )) {
      const label = `${entry.name}@${version}`
      await runTask(label, () => generateRelease(context, `catalog:${label}`, join(outputDirectory, label)))
    }
  }
  await runTask('tsc', async () => typeCheckReleases(outputDirectory))
}

async function packEntries(): Promise<void> {
  const outputDirectory = join(root, 'release/catalog')
  rmSync(outputDirectory, { recursive: true, force: true })
  for (const { entry } of selection) {
    await runTask(entry.name, async () =>
      isRedistributable(entry) ? buildPackage(context, entry, outputDirectory) : `no package under ${entry.license}`,
    )
  }
}

if (command === 'check') for (const { entry } of selection) await runTask(entry.name, () => checkEntry(entry))
else if (command === 'update') await updateEntries()
else if (command === 'compile') await compileEntries()
else if (command === 'pack') await packEntries()
else throw new Error('Usage: node scripts/catalog.ts check|update|compile|pack [NAME…]')
