// Builds packages/*/dist: each entry point as an ES module and as CommonJS, then declarations and the CLI.
// `--js` only rebuilds the ES modules and the CLI. Plain JavaScript, because it runs before anything can compile TypeScript.
import { execFileSync } from 'node:child_process'
import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { basename, isAbsolute, join, posix } from 'node:path'
import { build } from 'rolldown'
import { bundleCli } from './build-cli.mjs'
import { copyLicenses, DEFINES, DEPENDENCY_PATH } from './bundle.mjs'
import { expandExports, getEntryPoints } from './manifest.mjs'
import { listPackages, root, writeManifest } from './workspace.mjs'

/**
 * Dependencies that Jest cannot `require`. The CommonJS build inlines the code that it uses from them and their
 * dependencies.
 */
const ESM_ONLY = ['@exodus/bytes', 'github-slugger', 'https-proxy-agent', 'socks-proxy-agent', 'tiny-merge-patch']

/**
 * Dependencies with CommonJS code that `require`s Node's modules, which fails in a user's ESM bundle. The ES modules inline them,
 * with each such call replaced by one that works in a bundle of either format.
 */
const USES_REQUIRE = ['@prometheus-io/client', 'https-proxy-agent', 'socks-proxy-agent']

const builtInRequirePlugin = {
  name: 'built-in-require',
  transform: {
    filter: { id: /node_modules/ },
    handler: (code) =>
      code.replaceAll(/\brequire\((['"])([\w:/]+)\1\)/g, (call, _quote, name) =>
        isBuiltin(name) ? `globalThis.process.getBuiltinModule('${name}')` : call,
      ),
  },
}

/** The parts of the runtime that a program with custom kinds alone does not load, and the entry points to them. */
const RUNTIME_EXTRAS = /src[\\/](internal[\\/])?(built-in|checks|kubernetes|apply|patch|yaml)\b/

/** The chunk groups of each package: modules that load together share a chunk, which also includes their imports. */
const CHUNK_GROUPS = {
  '@crdkit/runtime': [
    { name: 'runtime', test: (file) => !RUNTIME_EXTRAS.test(file) },
    { name: 'built-in', test: /built-in[\\/](decode|status-writes|checks[\\/]selector)/ },
  ],
  '@crdkit/cel': [{ name: 'language', test: /built-in[\\/]expressions/ }],
  '@crdkit/client': [{ name: 'connection', test: /connection[\\/]|calls[\\/]guards/ }],
}

const packages = listPackages('packages')

/** Bundles one package. Each module adds to Node's load time. */
function bundlePackage(directory, manifest, { format, dir, inlined = [] }) {
  const names = getEntryPoints(manifest).map(({ name }) => name)
  const isInlined = (specifier) => inlined.some((name) => `${specifier}/`.startsWith(`${name}/`))
  const codeSplitting = { groups: CHUNK_GROUPS[manifest.name] ?? [] }
  return build({
    cwd: directory,
    input: Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
    external: (specifier, importer) =>
      !specifier.startsWith('.') && !isAbsolute(specifier) && !isInlined(specifier) && !DEPENDENCY_PATH.test(importer),
    platform: 'node',
    plugins: format === 'esm' ? [builtInRequirePlugin] : [],
    transform: { define: DEFINES },
    tsconfig: join(root, 'tsconfig.base.json'),
    output: {
      format,
      dir,
      chunkFileNames: 'chunks/[name]-[hash].js',
      minifyInternalExports: false,
      codeSplitting,
      // `import()` fails under Jest, so it becomes `require`.
      dynamicImportInCjs: false,
    },
  })
}

async function bundleModules(directory, manifest) {
  const inlined = USES_REQUIRE.filter((name) => manifest.dependencies?.[name])
  const { output } = await bundlePackage(directory, manifest, { format: 'esm', dir: 'dist', inlined })
  copyLicenses(output, manifest, join(directory, 'dist/licenses'))
}

async function bundleCommonJs(directory, manifest) {
  const inlined = ESM_ONLY.filter((name) => manifest.dependencies?.[name])
  const { output } = await bundlePackage(directory, manifest, { format: 'cjs', dir: 'dist/cjs', inlined })
  writeManifest(join(directory, 'dist/cjs'), { type: 'commonjs', sideEffects: false })
  copyLicenses(output, manifest, join(directory, 'dist/cjs/licenses'))
}

/** Emits the type declarations once, next to the CommonJS build. Each ES module's declaration file re-exports them. */
function emitDeclarations() {
  const outputDirectory = join(root, '.cache/types')
  rmSync(outputDirectory, { recursive: true, force: true })
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', outputDirectory]
  execFileSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '-p', root, ...flags], {
    stdio: 'inherit',
  })
  for (const { directory, manifest } of packages) {
    cpSync(join(outputDirectory, 'packages', basename(directory), 'src'), join(directory, 'dist/cjs'), {
      recursive: true,
    })
    for (const { name } of getEntryPoints(manifest)) {
      const declared = posix.relative(posix.dirname(name), `cjs/${name}.js`)
      const specifier = declared.startsWith('.') ? declared : `./${declared}`
      writeFileSync(join(directory, `dist/${name}.d.ts`), `export * from '${specifier}'\n`)
    }
  }
}

if (process.argv.includes('--js')) {
  await Promise.all(packages.map(({ directory, manifest }) => bundleModules(directory, manifest)))
} else {
  for (const { directory, manifest } of packages) {
    // A stale file would be packed.
    rmSync(join(directory, 'dist'), { recursive: true, force: true })
    writeManifest(directory, expandExports(manifest))
  }
  await Promise.all(
    packages.flatMap(({ directory, manifest }) => [
      bundleModules(directory, manifest),
      bundleCommonJs(directory, manifest),
    ]),
  )
  emitDeclarations()
}
await bundleCli()
