// Publishes the tarballs in release/, and then any packages in release/catalog/, to npm's configured registry.
// Arguments go to `npm publish`.
import { execFileSync, spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { getTarballPath, listPublishedPackages, readPackage, root } from './workspace.mjs'

const manifests = new Map(listPublishedPackages().map(({ manifest }) => [manifest.name, manifest]))
const visited = new Set()

/** Publishes the tarball or directory at `path`. Skipping a published version lets an interrupted release run again. */
function publishIfAbsent({ name, version }, path, flags = []) {
  const { stdout } = spawnSync('npm', ['view', `${name}@${version}`, 'version'], { encoding: 'utf8' })
  if (stdout.trim() === version) return console.log(`${name}@${version} is published already`)
  const args = ['publish', path, '--access=public', '--loglevel=warn', ...flags, ...process.argv.slice(2)]
  execFileSync('npm', args, { stdio: 'inherit' })
}

/** Publishes the package `name` after its dependencies, so that a version is installable as soon as it is visible. */
function publishPackage(name) {
  const manifest = manifests.get(name)
  if (!manifest || visited.has(name)) return
  visited.add(name)
  for (const dependency of Object.keys(manifest.dependencies ?? {})) publishPackage(dependency)
  publishIfAbsent(manifest, getTarballPath(manifest))
}

for (const name of manifests.keys()) publishPackage(name)

// No package depends on these, so a failure does not stop the others.
for (const { directory, manifest } of globSync(join(root, 'release/catalog/*')).map(readPackage)) {
  try {
    // Their versions have the form of a prerelease, for which npm has no default tag.
    publishIfAbsent(manifest, directory, ['--tag=latest'])
  } catch {
    console.error(`${manifest.name}@${manifest.version} was not published`)
    process.exitCode = 1
  }
}
