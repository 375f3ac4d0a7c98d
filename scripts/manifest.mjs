// The package.json fields with which Node, bundlers, Jest and TypeScript resolve each entry point.
// packages/crdkit/src/package/layout.ts writes the same for generated packages, and explains the layout.

/** Returns the name in dist/ of the exported `file`, such as `node/index`, or undefined if it is not a script there. */
function getDistName(file) {
  return /dist\/(.*)\.js$/.exec(file)?.[1]
}

/** Returns each entry point's subpath and name in dist/. A new one may use the short form `"./a": "./dist/a.js"`. */
export function getEntryPoints({ exports }) {
  return Object.entries(exports)
    .map(([subpath, target]) => ({ subpath, name: getDistName(target.default ?? target) }))
    .filter(({ name }) => name !== undefined)
}

/** Returns `manifest` with the export conditions of every entry point expanded. */
export function expandExports(manifest) {
  const exports = { ...manifest.exports }
  for (const { subpath, name } of getEntryPoints(manifest)) {
    const esm = `./dist/${name}.js`
    exports[subpath] = { 'module-sync': esm, module: esm, require: `./dist/cjs/${name}.js`, default: esm }
  }
  return { ...manifest, exports }
}
