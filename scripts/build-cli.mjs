// Bundles the CLI into packages/crdkit/dist/cli, with our packages, the built-in kinds and the dependencies inlined.
// Each source file and each dependency is a chunk, which src/launcher loads when one of its exports is first read. A run
// therefore pays only for the files that it uses, whatever they import, and no file may rely on the side effects of an
// import.
import { globSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { build } from 'rolldown'
import { copyLicenses, DEFINES, DEPENDENCY_PATH } from './bundle.mjs'
import { packChunks } from './pack-chunks.mjs'
import { readManifest, root } from './workspace.mjs'

const PACKAGE_DIRECTORY = join(root, 'packages/crdkit')
const OUTPUT_DIRECTORY = join(PACKAGE_DIRECTORY, 'dist/cli')
const KINDS_DIRECTORY = join(root, 'generated/kubernetes')

/** The dependencies that are loaded from the installed package. ts-morph is several times the size of the bundle. */
const EXTERNAL = ['ts-morph']

/** What src/launcher/chunk-loader.ts passes to a chunk. */
const CHUNK_PARAMETERS = 'module, exports, require, requireLazily, __filename, __dirname'

const REQUIRE_DECLARATION = /^(?:const|let) ([\w$]+) = require\(("[^"]+")\);$/gm
const REQUIRE_STATEMENT = /^require\("[^"]+"\);\n/gm
const EXPORT_GETTER =
  /^Object\.defineProperty\(exports, "([\w$]+)", \{\s+enumerable: true,\s+get: function\(\) \{\s+return ([\w$]+);\s+\}\s+\}\);$/gm

/** Returns the source that replaces `built-in-modules.ts`, from the committed files of `@crdkit/kubernetes`. */
function printBuiltInModules() {
  const files = globSync('*/v*/[A-Z]*.ts', { cwd: KINDS_DIRECTORY }).map((file) => file.replaceAll(sep, '/'))
  const kinds = files.map((file, index) => ({ file, name: `${basename(file, '.ts')}Kind`, alias: `kind${index}` }))
  // The order of a module's exports.
  kinds.sort((a, b) => (`${dirname(a.file)} ${a.name}` < `${dirname(b.file)} ${b.name}` ? -1 : 1))
  const imports = kinds.map(
    ({ file, name, alias }) => `import { ${name} as ${alias} } from ${JSON.stringify(join(KINDS_DIRECTORY, file))}`,
  )
  const entries = [...Map.groupBy(kinds, ({ file }) => dirname(file))].map(
    ([entryPoint, group]) =>
      `'${entryPoint}': { ${group.map(({ name, alias }) => `get ${name}() { return ${alias} }`)} }`,
  )
  return `${imports.join('\n')}
    const ENTRY_POINTS = { ${entries} }
    export const listEntryPoints = () => Object.keys(ENTRY_POINTS)
    export const loadEntryPoint = (entryPoint) => ENTRY_POINTS[entryPoint]`
}

/** Replaces the files that resolve a package at run time. */
const replacementsPlugin = {
  name: 'replacements',
  load: {
    filter: { id: /(built-in-modules|crdkit[\\/]src[\\/]version)\.ts$/ },
    handler: (id) =>
      basename(id) === 'version.ts'
        ? `export const VERSION = ${JSON.stringify(readManifest(PACKAGE_DIRECTORY).version)}`
        : printBuiltInModules(),
  },
}

/** Defers each `require` whose result `code` uses only to read properties. */
function deferRequires(code) {
  return code.replace(REQUIRE_STATEMENT, '').replace(REQUIRE_DECLARATION, (declaration, name, specifier) => {
    const otherUses = code.match(new RegExp(`(?<![\\w$])${RegExp.escape(name)}(?![\\w$.])`, 'g'))
    if (otherUses.length > 1) return declaration
    return `let ${name} = requireLazily(${specifier}, (exports) => ${name} = exports);`
  })
}

/** Exports each constant as a data property, so that V8 can inline a call across chunks. */
function replaceExportGetters(code) {
  return code.replace(EXPORT_GETTER, (getter, exportName, name) =>
    code.includes(`\nlet ${name}`) ? getter : `exports.${exportName} = ${name};`,
  )
}

const lazyChunksPlugin = {
  name: 'lazy-chunks',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      // A dependency may assign to an exported `var`.
      const isDependency = chunk.moduleIds.some((id) => DEPENDENCY_PATH.test(id))
      const body = deferRequires(isDependency ? chunk.code : replaceExportGetters(chunk.code))
      chunk.code = `({'${chunk.fileName}': function (${CHUNK_PARAMETERS}) {${body}\n}})\n`
    }
  },
}

/** Returns a name such as `validate-input-cache` or `js-yaml` for the module `id`. */
function getChunkName(id) {
  const name = DEPENDENCY_PATH.exec(id)?.[2] ?? relative(root, id).replace(/^\w+|[\\/]src\b|\.ts$/g, '')
  return name.replace(/^\W+/, '').replace(/\W/g, '-')
}

export async function bundleCli() {
  const sharedOptions = { cwd: PACKAGE_DIRECTORY, platform: 'node', tsconfig: join(root, 'tsconfig.json') }
  rmSync(OUTPUT_DIRECTORY, { recursive: true, force: true })
  const { output } = await build({
    ...sharedOptions,
    input: { program: 'src/program/program.ts' },
    external: EXTERNAL,
    plugins: [replacementsPlugin, lazyChunksPlugin],
    preserveEntrySignatures: 'allow-extension',
    // The CLI must be able to generate the built-in kinds again when the committed ones import a name that is gone.
    shimMissingExports: true,
    transform: { define: DEFINES },
    output: {
      format: 'cjs',
      strict: true,
      dir: OUTPUT_DIRECTORY,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: getChunkName, debugName: 'files' }] },
      dynamicImportInCjs: false,
      comments: false,
    },
  })
  writeFileSync(join(OUTPUT_DIRECTORY, 'packs.json'), '{}')
  copyLicenses(output, readManifest(PACKAGE_DIRECTORY), join(OUTPUT_DIRECTORY, 'licenses'))
  await build({ ...sharedOptions, input: 'src/cli.ts', output: { file: 'dist/cli.js' } })
}

if (import.meta.main) {
  await bundleCli()
  packChunks(OUTPUT_DIRECTORY)
}
