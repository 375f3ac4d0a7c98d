// Loads the entry points of `@crdkit/kubernetes`. In the CLI's bundle, scripts/build-cli.mjs replaces this file with one
// that loads each kind when its export is first read.
import { createRequire } from 'node:module'
import type { Kind, UnknownResource } from '@crdkit/runtime'

/** The exports of an entry point. `DeploymentKind` is the kind `Deployment`. */
export type KindExports = { readonly [name: `${string}Kind`]: Kind<UnknownResource> | undefined }

/** `import()` is asynchronous, and this package is compiled before `@crdkit/kubernetes` is generated. */
function requireSubpath<T>(subpath: string): T {
  return createRequire(import.meta.url)(`@crdkit/kubernetes/${subpath}`)
}

/** Returns subpaths such as `core/v1` and `rbac/v1`. */
export function listEntryPoints(): string[] {
  return Object.keys(requireSubpath<{ exports: object }>('package.json').exports).flatMap(
    (subpath) => /^\.\/(\w+\/v\d\w*)$/.exec(subpath)?.[1] ?? [],
  )
}

export function loadEntryPoint(entryPoint: string): KindExports {
  return requireSubpath(entryPoint)
}
