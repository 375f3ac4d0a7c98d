// Packs every built package into release/, each with the repository's licence.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { listPublishedPackages, readManifest, root } from './workspace.mjs'

const { version } = readManifest(root)
const packages = listPublishedPackages()
const mismatchedPackages = packages.filter(({ manifest }) => manifest.version !== version)
if (mismatchedPackages.length > 0) {
  const names = mismatchedPackages.map(({ manifest }) => manifest.name).join(', ')
  throw new Error(`Not at version ${version}: ${names}. Run: npm run set-version ${version}`)
}

const releaseDirectory = join(root, 'release')
rmSync(releaseDirectory, { recursive: true, force: true })
mkdirSync(releaseDirectory)
const licences = packages.map(({ directory }) => join(directory, 'LICENSE'))
try {
  for (const licence of licences) copyFileSync(join(root, 'LICENSE'), licence)
  const directories = packages.map(({ directory }) => directory)
  execFileSync('npm', ['pack', '--loglevel=warn', '--pack-destination', releaseDirectory, ...directories], {
    cwd: releaseDirectory,
    stdio: 'inherit',
  })
} finally {
  for (const licence of licences) rmSync(licence, { force: true })
}
