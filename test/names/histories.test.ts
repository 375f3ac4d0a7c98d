// Tests the lockfile's guarantees over random histories. Assertions read the generated types, never the lockfile.
// For a long run: CRDKIT_RUNS=5000 CRDKIT_SEED=7 npx vitest run test/names/histories
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { getCompileErrors } from '../generated/compiler.ts'
import { createCrdModel } from '../generated/crds.ts'
import { createTempDirectory } from '../support/files.ts'
import { historyArbitrary, type Snapshot } from './histories.ts'
import { expandNamedType, expandType, generateRelease, getTypesByPath, type Release } from './support.ts'

const numRuns = Number(process.env.CRDKIT_RUNS ?? 80)
const seed = Number(process.env.CRDKIT_SEED ?? 1)

const createCrds = ({ schemas }: Snapshot) =>
  Object.entries(schemas).map(([kind, schema]) => createCrdModel(kind, schema))

function generateReleases(history: readonly Snapshot[]): Release[] {
  const releases: Release[] = []
  for (const snapshot of history) releases.push(generateRelease(createCrds(snapshot), releases.at(-1), snapshot.names))
  return releases
}

/** The paths of a name in the releases so far. */
interface NameHistory {
  /** The path that the name was first assigned to, while that path has a declared type. */
  canonicalPath: string | undefined
  /** The paths that had its type when it was last exported. */
  paths: string[]
}

function expectStableNames(releases: readonly Release[]): void {
  const historyByName = new Map<string, NameHistory>()
  let previousUses: [path: string, name: string][] = []
  for (const [index, current] of releases.entries()) {
    const values = getTypesByPath(current)
    const expandedTypes = new Map([...values].map(([path, type]) => [path, expandType(type)]))
    // If a list became a single value, its element path resolves to that value.
    const getExpandedType = (path: string): string | undefined =>
      expandedTypes.get(path) ?? (path.endsWith('[]') ? getExpandedType(path.slice(0, -2)) : undefined)

    for (const [path, name] of previousUses) {
      if (getExpandedType(path)) expect(current.types.has(name), `${name} is lost, though ${path} remains`).toBe(true)
    }
    for (const [name, { canonicalPath }] of historyByName) {
      if (!canonicalPath || values.get(canonicalPath)?.form !== 'named')
        historyByName.get(name)!.canonicalPath = undefined
      else
        expect(
          current.types.has(name) && expandNamedType(current.types.get(name)!),
          `${name} at ${canonicalPath}`,
        ).toBe(getExpandedType(canonicalPath))
    }
    for (const [name, type] of current.types) {
      const expandedType = expandNamedType(type)
      const paths = [...values.keys()].filter((path) => getExpandedType(path) === expandedType)
      const previous = historyByName.get(name)
      if (previous) expect(previous.paths.map(getExpandedType), `${name} has another type`).toContain(expandedType)
      const canonicalPath = previous
        ? previous.canonicalPath
        : paths.find((path) => path.replaceAll('[]', '') === type.path)
      // A name that belonged to a list's elements may return to them.
      const elements =
        previous?.paths.filter((path) => !values.has(path) && getExpandedType(path) === expandedType) ?? []
      historyByName.set(name, { canonicalPath, paths: [...paths, ...elements] })
    }

    const removed = [...(releases[index - 1]?.exports ?? [])].filter((name) => !current.exports.has(name))
    const reported = current.warnings.flatMap((message) => /^removed .*: (.*)/.exec(message)?.[1]?.split(', ') ?? [])
    expect(reported.sort()).toEqual(removed.sort())
    for (const name of current.types.keys()) expect(removed).not.toContain(`Defaulted${name}`)

    // A kind's own name is bound to that kind, even if its shape occurs elsewhere.
    const kindExportNames = new Set(current.kinds.flatMap(({ names }) => Object.values(names)))
    previousUses = [...values].flatMap(([path, type]) =>
      type.form === 'named' && !kindExportNames.has(type.type.name) ? [[path, type.type.name] as [string, string]] : [],
    )
  }
}

test('a name is exported while its path exists, keeps its type, and its removal warns', { timeout: 0 }, async () => {
  await fc.assert(
    fc.property(historyArbitrary, (history) => expectStableNames(generateReleases(history))),
    { numRuns, seed },
  )
})

test('a second run, with the kinds in another order, changes nothing', { timeout: 0 }, async () => {
  await fc.assert(
    fc.property(historyArbitrary, (history) => {
      for (const [index, first] of generateReleases(history).entries()) {
        const second = generateRelease(createCrds(history[index]!).reverse(), first, history[index]!.names)
        expect(second.lockfile).toBe(first.lockfile)
        expect(second.code).toBe(first.code)
        expect(second.warnings).toEqual([])
      }
    }),
    { numRuns, seed },
  )
})

test('without the lockfile, the same histories have unstable names', async () => {
  const broken = (await fc.sample(historyArbitrary, { numRuns: 20, seed })).filter((history) => {
    try {
      expectStableNames(history.map((snapshot) => generateRelease(createCrds(snapshot), undefined, snapshot.names)))
      return false
    } catch (error) {
      return /is lost|another type| at Widget/.test((error as Error).message)
    }
  })
  expect(broken.length).toBeGreaterThan(0)
})

test('the code at the end of a history compiles', { timeout: 0 }, async () => {
  const files = (await fc.sample(historyArbitrary, { numRuns: Math.min(numRuns / 4, 500), seed })).flatMap(
    (history, index) => {
      return generateReleases(history)
        .at(-1)!
        .files.map(({ path, text }) => [`${index}/${path}`, text])
    },
  )
  expect(getCompileErrors(createTempDirectory(Object.fromEntries(files)))).toEqual([])
})
