import type { OutputFile, RootModule } from '@crdkit/generator/internal/typescript'
import { VERSION } from '../version.ts'
import { createExportsField } from './layout.ts'
import { getApiGroups, hasBuiltInKind, type ModuleSummary } from './module-summary.ts'
import { generatePackageReadme } from './readme.ts'
import type { ResolvedPackageSettings } from './settings.ts'

/** The modules of a package. */
export interface PackageContent {
  readonly modules: readonly ModuleSummary[]
  /** Empty if the package has no root export. */
  readonly root: readonly RootModule[]
}

/** Returns the `package.json` and the README of a package. */
export function generatePackageFiles(content: PackageContent, settings: ResolvedPackageSettings): OutputFile[] {
  const { modules, root } = content
  const resolvedSettings = { ...settings, description: settings.description ?? getDefaultDescription(modules) }
  return [
    { path: 'package.json', text: `${JSON.stringify(createPackageJson(content, resolvedSettings), null, 2)}\n` },
    { path: 'README.md', text: generatePackageReadme(modules, resolvedSettings, root) },
  ]
}

function createPackageJson({ modules, root }: PackageContent, settings: ResolvedPackageSettings): object {
  const { name, version, description, license, docs = 'docs' } = settings
  const { keywords = [], files = [], engines, dependencies, ...otherFields } = settings.fields
  const imports = modules.flatMap((module) => module.imports)
  const importedPackages = imports.map(getPackageName).sort()
  // An `/internal` entry point may change in any release.
  const range = imports.some((module) => module.includes('/internal/')) ? VERSION : `^${VERSION}`
  return {
    name,
    version,
    description,
    keywords: [
      ...new Set(['kubernetes', ...(hasBuiltInKind(modules) ? [] : ['crd']), ...getApiGroups(modules), ...keywords]),
    ],
    license,
    type: 'module',
    sideEffects: false,
    engines: { node: '>=26', ...engines },
    files: [...new Set(['dist', docs, ...files])],
    ...createExportsField([...(root.length > 0 ? ['.'] : []), ...modules.map(({ directory }) => directory)]),
    dependencies: { ...Object.fromEntries(importedPackages.map((dependency) => [dependency, range])), ...dependencies },
    ...otherFields,
  }
}

function getDefaultDescription(modules: readonly ModuleSummary[]): string {
  const kindCategory = hasBuiltInKind(modules) ? 'kinds' : 'custom resources'
  return `Types, validation and clients for the ${kindCategory} of ${getApiGroups(modules).join(', ')}`
}

/** Returns the package name of an import specifier: `@crdkit/runtime` for `@crdkit/runtime/codegen`. */
function getPackageName(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
}
