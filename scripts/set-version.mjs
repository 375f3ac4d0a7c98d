// Sets the version of every package. The next build propagates it to generated/.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listPublishedPackages, readPackage, root, writeManifest } from './workspace.mjs'

const version = process.argv[2]
if (!/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version ?? '')) throw new Error('Usage: npm run set-version 1.2.3')

const workspace = readPackage(root)
const previous = workspace.manifest.version
const packageNames = new Set(listPublishedPackages().map(({ manifest }) => manifest.name))

for (const { directory, manifest } of [workspace, ...listPublishedPackages()]) {
  manifest.version &&= version
  for (const ranges of [manifest.dependencies ?? {}, manifest.devDependencies ?? {}]) {
    for (const name of Object.keys(ranges))
      if (packageNames.has(name)) ranges[name] = ranges[name].replace(previous, version)
  }
  writeManifest(directory, manifest)
}

const config = join(root, 'crdkit.config.yaml')
writeFileSync(config, readFileSync(config, 'utf8').replaceAll(`version: ${previous}`, `version: ${version}`))
