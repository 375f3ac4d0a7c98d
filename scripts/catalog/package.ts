// Builds the npm package of a catalog project's newest release.
import { execFile } from 'node:child_process'
import { appendFile, cp, mkdtempDisposable, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import type { CatalogEntry } from '../../packages/validate/src/catalog/entry.ts'
import { readRelease } from '../../packages/validate/src/catalog/read-release.ts'
import { formatTag } from '../../packages/validate/src/catalog/versions.ts'
import { createRepositoryReader } from '../../packages/validate/src/input/catalog/release.ts'
import type { InputContext } from '../../packages/validate/src/input/context.ts'
import { listPublishedPackages, readManifest, root } from '../workspace.mjs'
import { FETCH_OPTIONS } from './inspect.ts'
import { LICENSES, readLicenseFiles } from './license.ts'

const CLI_DIRECTORY = join(root, 'packages/crdkit')

export function isRedistributable({ license }: CatalogEntry): boolean {
  return LICENSES[license]?.isRedistributable ?? false
}

/** Returns `@crdkit/NAME`, or `@crdkit/NAME-crds` if a package of this repository has that name. */
export function getPackageName({ name }: Pick<CatalogEntry, 'name'>): string {
  const isTaken = listPublishedPackages().some(({ manifest }) => manifest.name === `@crdkit/${name}`)
  return isTaken ? `@crdkit/${name}-crds` : `@crdkit/${name}`
}

/**
 * Returns a version such as `1.21.1-crdkit.0.2.0`. npm ignores build metadata, so only a prerelease suffix can tell two
 * builds of one release apart. A number in a version may not have a leading zero.
 */
export function formatPackageVersion(release: string, crdkitVersion: string): string {
  return `${release.split('.').map(Number).join('.')}-crdkit.${crdkitVersion}`
}

/** Writes the package to `outputDirectory/NAME`, which exists only if the build succeeds. Returns `PACKAGE@VERSION`. */
export async function buildPackage(
  context: InputContext,
  entry: CatalogEntry,
  outputDirectory: string,
): Promise<string> {
  const { name, title, latest, license } = entry
  const readRepository = createRepositoryReader(context, FETCH_OPTIONS)
  const crdFiles = await readRelease(entry, latest, readRepository)
  const licenseFiles = await readLicenseFiles(entry, latest, readRepository)
  const crdkitManifest = readManifest(CLI_DIRECTORY)
  const manifest = {
    name: getPackageName(entry),
    version: formatPackageVersion(latest, crdkitManifest.version),
    license,
    description: `Types, constructors, validation and clients for the CRDs of ${title} ${latest}`,
    describes: `${title} ${latest}`,
    catalogProject: name,
    keywords: [name],
    files: licenseFiles.map(({ path }) => path),
    // The registry rejects a package whose provenance names another repository than its manifest does.
    repository: crdkitManifest.repository,
  }
  const inputs = crdFiles.map(({ path }, index) => `${index}-${basename(path)}`)
  const config = { targets: { [name]: { inputs, outputs: { code: 'package' }, package: manifest } } }
  await using directory = await mkdtempDisposable(join(tmpdir(), 'crdkit-package-'))
  for (const [index, { bytes }] of crdFiles.entries())
    await writeFile(join(directory.path, inputs[index] as string), bytes)
  await writeFile(join(directory.path, 'crdkit.config.yaml'), JSON.stringify(config))
  await promisify(execFile)(process.execPath, [join(CLI_DIRECTORY, 'dist/cli.js'), 'generate', '--type-check'], {
    cwd: directory.path,
  })

  const packageDirectory = join(directory.path, 'package')
  for (const { path, bytes } of licenseFiles) await writeFile(join(packageDirectory, path), bytes)
  await appendFile(join(packageDirectory, 'README.md'), formatCredit(entry, manifest.files))
  await cp(packageDirectory, join(outputDirectory, name), { recursive: true })
  return `${manifest.name}@${manifest.version}`
}

function formatCredit(entry: CatalogEntry, licensePaths: readonly string[]): string {
  return `
## Credit and licence

crdkit converted the CRDs of ${entry.title} to this code. Their schemas and descriptions are the work of that project's
authors, who do not maintain or endorse this package. The source is at the tag \`${formatTag(entry, entry.latest)}\` of
<${entry.repository}>. The package is under the same licence, ${entry.license}: see ${new Intl.ListFormat('en-GB').format(licensePaths)}.
`
}
