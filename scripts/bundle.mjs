// What the bundles of the libraries and of the CLI share.
import { createHash } from 'node:crypto'
import { cpSync, globSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './workspace.mjs'

/** Matches a file of an installed package, and captures that package's directory and name. */
export const DEPENDENCY_PATH = /^(.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+))/

/** Part of crdkit's cache key, because a commit can change the cached data without changing the version. */
const sourceHash = globSync(['packages/*/src/**/*.ts', 'generated/kubernetes/*/v*/*.ts'], { cwd: root })
  .filter((path) => !path.endsWith('.test.ts'))
  .sort()
  .reduce((hash, path) => hash.update(readFileSync(join(root, path))), createHash('sha256'))
  .digest('hex')

/** The expressions that a bundle replaces with constants. */
export const DEFINES = { 'process.env.CRDKIT_SOURCE_HASH': JSON.stringify(sourceHash) }

/** Copies the license of each dependency that `output` inlines. */
export function copyLicenses(output, manifest, outputDirectory) {
  const matches = output.flatMap(({ moduleIds = [] }) => moduleIds).map((id) => DEPENDENCY_PATH.exec(id))
  for (const [dependencyDirectory, name] of new Map(matches.filter(Boolean).map((match) => match.slice(1)))) {
    const license = readdirSync(dependencyDirectory).find((file) => /^licen[cs]e/i.test(file))
    if (!license) throw new Error(`${name} is copied into ${manifest.name}, but has no license file`)
    cpSync(join(dependencyDirectory, license), join(outputDirectory, `${name}.txt`))
  }
}
