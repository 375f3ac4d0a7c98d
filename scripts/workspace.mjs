import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const root = join(import.meta.dirname, '..')

export function readManifest(directory) {
  return JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'))
}

export function writeManifest(directory, manifest) {
  const path = join(directory, 'package.json')
  const text = `${JSON.stringify(manifest, null, 2)}\n`
  // CI's installation tests read the manifests during a build.
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text)
}

export function readPackage(path) {
  return { directory: path, manifest: readManifest(path) }
}

/** Returns the directory and manifest of each package in the top-level directories `parents`. */
export function listPackages(...parents) {
  return parents
    .flatMap((parent) => readdirSync(join(root, parent), { withFileTypes: true }))
    .filter((entry) => entry.isDirectory())
    .map((entry) => readPackage(join(entry.parentPath, entry.name)))
}

/** Returns the packages that are published to npm. */
export function listPublishedPackages() {
  return listPackages('packages', 'generated')
}

/** Returns the path of the tarball that `npm run pack` writes for a package. */
export function getTarballPath({ name, version }) {
  return join(root, 'release', `${name.replace('@', '').replace('/', '-')}-${version}.tgz`)
}
