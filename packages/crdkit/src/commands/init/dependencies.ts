// A project's dependencies on crdkit. As tarballs in the project, they also resolve in CI and in an image build.
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { InputError } from '@crdkit/schema/internal/read'
import { createSync as createTarball } from 'tar'
import { VERSION } from '../../version.ts'

/** npm specifiers by package name, and the tarballs that they refer to by path in the project. */
export interface ProjectDependencies {
  readonly dependencies: Record<string, string>
  readonly devDependencies: Record<string, string>
  readonly tarballs: ReadonlyMap<string, Uint8Array>
}

interface InstalledPackage {
  readonly directory: string
  readonly files: readonly string[]
}

const RUNTIME_PACKAGES = ['@crdkit/cel', '@crdkit/client', '@crdkit/kubernetes', '@crdkit/operator', '@crdkit/runtime']
const DEVELOPMENT_PACKAGES = ['@crdkit/testing', 'crdkit']

export function getRegistryDependencies(): ProjectDependencies {
  const createRanges = (names: string[]) => Object.fromEntries(names.map((name) => [name, `^${VERSION}`]))
  return {
    dependencies: createRanges(RUNTIME_PACKAGES),
    devDependencies: createRanges(DEVELOPMENT_PACKAGES),
    tarballs: new Map(),
  }
}

/** Packs the installed packages. Transitive ones become direct dependencies, so that npm asks no registry for them. */
export async function createVendoredDependencies(): Promise<ProjectDependencies> {
  const runtimePackages = findInstalledPackages(RUNTIME_PACKAGES)
  const allPackages = findInstalledPackages([...RUNTIME_PACKAGES, ...DEVELOPMENT_PACKAGES])
  const createSpecifiers = (names: Iterable<string>) =>
    Object.fromEntries([...names].sort().map((name) => [name, `file:${getTarballPath(name)}`]))
  const tarballs = allPackages
    .entries()
    .map(async ([name, installed]) => [getTarballPath(name), await packPackage(installed)] as const)
  return {
    dependencies: createSpecifiers(runtimePackages.keys()),
    devDependencies: createSpecifiers(allPackages.keys().filter((name) => !runtimePackages.has(name))),
    tarballs: new Map(await Promise.all(tarballs)),
  }
}

/** Returns the path of a tarball, with the file name that `npm pack` gives it. */
function getTarballPath(name: string): string {
  return `vendor/${name.replace('@', '').replace('/', '-')}-${VERSION}.tgz`
}

/** Returns the packages `rootNames` and their transitive dependencies in the scope `@crdkit`. */
function findInstalledPackages(rootNames: readonly string[]): Map<string, InstalledPackage> {
  const packages = new Map<string, InstalledPackage>()
  const names = new Set(rootNames)
  for (const name of names) {
    const manifestPath = findManifestPath(name)
    const { files, dependencies = {} } = JSON.parse(readFileSync(manifestPath, 'utf8'))
    packages.set(name, { directory: dirname(manifestPath), files })
    for (const dependency of Object.keys(dependencies)) if (dependency.startsWith('@crdkit/')) names.add(dependency)
  }
  return packages
}

function findManifestPath(name: string): string {
  try {
    return realpathSync(findPackageJSON(name, import.meta.url) as string)
  } catch {
    throw new InputError({
      message: `cannot copy ${name} to vendor/, because it is not installed with crdkit`,
      hint: 'Install it, or pass --no-vendor if crdkit came from an npm registry.',
    })
  }
}

/** Compression is most of the time of `init`, so it runs in Node's thread pool, beside the other work. */
function packPackage({ directory, files }: InstalledPackage): Promise<Uint8Array> {
  const paths = ['package.json', 'README.md', 'LICENSE', ...files].filter((path) => existsSync(join(directory, path)))
  const options = { cwd: directory, prefix: 'package', portable: true, filter: includeAsRegularFile }
  const archive = Buffer.concat([...createTarball(options, paths)])
  // The main thread starts each output chunk, and is busy with the next package.
  return promisify(gzip)(archive, { chunkSize: archive.length })
}

/** pnpm installs equal files as hard links, whose entries npm would skip when it extracts the tarball. */
function includeAsRegularFile(_path: string, stats: object): boolean {
  Object.assign(stats, { nlink: 1 })
  return true
}
