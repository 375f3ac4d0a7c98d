// Holds the layers of docs/architecture.md: `npx depcruise packages/*/src`. Type-only and dynamic imports count too.

/** The packages of ours that each one may import, by folder. One that is not listed may import none. */
const MAY_IMPORT = {
  cel: ['runtime'],
  client: ['runtime'],
  schema: ['runtime', 'cel'],
  generator: ['runtime', 'cel', 'schema'],
  diff: ['runtime', 'cel', 'schema'],
  // It loads `generated/kubernetes` by name at run time. An import would make the build need its own output.
  apiserver: ['runtime', 'cel', 'schema'],
  validate: ['runtime', 'cel', 'schema', 'apiserver'],
  // `crdkit/define` imports only the types of `generated/kubernetes`.
  crdkit: ['runtime', 'cel', 'client', 'schema', 'generator', 'diff', 'apiserver', 'validate', 'kubernetes'],
  operator: ['runtime', 'client', 'kubernetes'],
  testing: ['runtime', 'client', 'schema', 'apiserver'],
}

const anyOf = (names) => `(${names.join('|')})`

const packageRules = Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
  name: `imports-of-${name}`,
  from: { path: `^packages/${name}/` },
  to: { path: '^(packages|generated)/', pathNot: `^(packages|generated)/${anyOf([name, ...allowed])}/` },
}))

const rules = [
  ...packageRules,
  {
    name: 'imports-of-other-packages',
    from: { path: '^packages/([^/]+)/', pathNot: `^packages/${anyOf(Object.keys(MAY_IMPORT))}/` },
    to: { path: '^(packages|generated)/', pathNot: '^packages/$1/' },
  },
  { name: 'circle-of-files', from: {}, to: { circular: true } },
  // A folder counts as part of the folder that holds it, so those two may import each other.
  { name: 'circle-of-folders', scope: 'folder', from: { path: '^packages/[^/]+/src/' }, to: { circular: true } },
  {
    name: 'node-in-a-portable-package',
    from: { path: '^packages/(runtime|cel)/' },
    to: { dependencyTypes: ['core'] },
  },
  // An import that leads nowhere would pass every other rule.
  { name: 'unresolved-import', from: {}, to: { couldNotResolve: true } },
]

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
}
