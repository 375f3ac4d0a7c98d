const STAGES = ['', 'beta', 'alpha']

/** Returns a sort key in which lower has priority. Names that are not of the form `v2beta1` sort last. */
function getVersionSortKey(name: string): number[] {
  const [, major, stage = '', minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name) ?? []
  return major === undefined ? [STAGES.length, 0, 0] : [STAGES.indexOf(stage), -Number(major), -Number(minor)]
}

/** Sorts version names in Kubernetes' order of priority: `v2`, `v1`, `v2beta1`, `v1alpha1`, then others by name. */
export function compareVersionNames(a: string, b: string): number {
  const other = getVersionSortKey(b)
  const difference = getVersionSortKey(a)
    .map((part, index) => part - (other[index] as number))
    .find((part) => part !== 0)
  return difference ?? Number(a > b) - Number(a < b)
}
