// The directories of a package's two module formats, and the package.json fields that select one for each tool.
//
//   dist/       ES modules. Node and bundlers load these for `require` too, so that a program has one copy
//   dist/cjs/   CommonJS, for loaders that cannot `require` an ES module, such as Jest
//
// Types are declared once, in dist/cjs/, because both kinds of module may import CommonJS.
// crdkit's own packages have the same layout, from scripts/manifest.mjs.
import { posix } from 'node:path'
import type { CompiledFiles, OutputFile } from '@crdkit/generator/internal/typescript'

const ESM_DIRECTORY = 'dist'
const CJS_DIRECTORY = 'dist/cjs'

/** Returns the package.json `exports` for the entry points in `directories`. The root entry point is `.`. */
export function createExportsField(directories: readonly string[]): object {
  return {
    exports: {
      ...Object.fromEntries(
        directories.map((directory) => [directory === '.' ? '.' : `./${directory}`, createExportConditions(directory)]),
      ),
      './package.json': './package.json',
    },
  }
}

/** Returns each of `compiledFiles` in the directory of its format. */
export function createDistFiles(compiledFiles: readonly CompiledFiles[]): OutputFile[] {
  return compiledFiles.flatMap(({ esm, commonjs, declarations }) => [
    { ...esm, path: `${ESM_DIRECTORY}/${esm.path}` },
    { ...commonjs, path: `${CJS_DIRECTORY}/${commonjs.path}` },
    { ...declarations, path: `${CJS_DIRECTORY}/${declarations.path}` },
  ])
}

/** Returns `dist/cjs/package.json`, and the declarations for an `import` of the entry points in `directories`. */
export function createModuleInteropFiles(directories: readonly string[]): OutputFile[] {
  const declarations = directories.map((directory) => {
    const esmDirectory = posix.join(ESM_DIRECTORY, directory)
    const cjsSpecifier = posix.relative(esmDirectory, getIndexPath(CJS_DIRECTORY, directory, 'js'))
    return {
      path: `${esmDirectory}/index.d.ts`,
      text: `export * from '${directory === '.' ? './' : ''}${cjsSpecifier}'\n`,
    }
  })
  const cjsPackageJson = `${JSON.stringify({ type: 'commonjs', sideEffects: false }, null, 2)}\n`
  return [{ path: `${CJS_DIRECTORY}/package.json`, text: cjsPackageJson }, ...declarations]
}

function createExportConditions(directory: string): object {
  const esm = getIndexPath(ESM_DIRECTORY, directory, 'js')
  return { 'module-sync': esm, module: esm, require: getIndexPath(CJS_DIRECTORY, directory, 'js'), default: esm }
}

function getIndexPath(formatDirectory: string, directory: string, extension: string): string {
  return `./${posix.join(formatDirectory, directory)}/index.${extension}`
}
