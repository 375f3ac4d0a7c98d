// Release versions, and the tags that name them.
import type { CatalogProject, CrdRange } from './entry.ts'

const VERSION_PLACEHOLDER = '{version}'
const DEFAULT_TAG = `v${VERSION_PLACEHOLDER}`

/** Returns the tag of `version`, which may start with a `v`. */
export function formatTag({ tag = DEFAULT_TAG }: Pick<CatalogProject, 'tag'>, version: string): string {
  return tag.replace(VERSION_PLACEHOLDER, () => version.replace(/^v/, ''))
}

/** Returns the version that `name` is the tag of, or undefined if it is another tag or that of a prerelease. */
export function parseTag({ tag = DEFAULT_TAG }: Pick<CatalogProject, 'tag'>, name: string): string | undefined {
  const pattern = tag.split(VERSION_PLACEHOLDER).map(RegExp.escape).join(String.raw`(\d+\.\d+\.\d+)`)
  return new RegExp(`^${pattern}$`).exec(name)?.[1]
}

/** Compares the major, minor and patch numbers, so a prerelease equals its release. */
export function compareVersions(left: string, right: string): number {
  const [leftNumbers, rightNumbers] = [parseVersionNumbers(left), parseVersionNumbers(right)]
  return leftNumbers.map((number, index) => number - (rightNumbers[index] ?? 0)).find(Boolean) ?? 0
}

function parseVersionNumbers(version: string): number[] {
  const [major = 0, minor = 0, patch = 0] = (/\d+(\.\d+)*/.exec(version)?.[0] ?? '').split('.').map(Number)
  return [major, minor, patch]
}

/** Returns the range of `project.crds` that includes `version`, or undefined if `version` precedes them all. */
export function findCrdRange({ crds }: Pick<CatalogProject, 'crds'>, version: string): CrdRange | undefined {
  return crds
    .toSorted((left, right) => compareVersions(right.since, left.since))
    .find(({ since }) => compareVersions(version, since) >= 0)
}
