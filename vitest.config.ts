import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { findPrograms } from './packages/testing/src/real/binaries.ts'

const root = import.meta.dirname
const paths: Record<string, [string]> = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions
  .paths

/** Tests import our packages by name and get the source, as the compiler does. */
const alias = Object.entries(paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name.replace('*', '(.+)')}$`),
  replacement: join(root, source.replace('*', '$1')),
}))

const programs = findPrograms()
/** Such as `Kubernetes v1.34.3`. It is read here, once for all test files. */
const serverRelease = programs ? execFileSync(programs.kubeApiserver, ['--version'], { encoding: 'utf8' }) : ''

// The installation tests have their own tools and command: `npm run test:install`.
const testFiles = globSync('{packages,examples,test}/**/*.test.ts', {
  cwd: root,
  exclude: ['**/node_modules', '**/dist', 'test/install'],
})
const { shared = [], isolated = [] } = Object.groupBy(testFiles, (path) =>
  readFileSync(join(root, path), 'utf8').includes('vi.mock(') ? 'isolated' : 'shared',
)

export default defineConfig({
  resolve: { alias },
  test: {
    // Files share their modules, which are then loaded and optimised once. A mocked module needs a process of its own.
    projects: [
      { extends: true, test: { name: 'shared', include: shared, isolate: false } },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
    setupFiles: ['test/support/setup.ts'],
    env: {
      // No test writes to the cache of whoever runs it.
      CRDKIT_CACHE_DIR: join(root, '.cache/crdkit'),
      // kube-apiserver, etcd, the compiler, kustomize and Helm are Go programs, and collect garbage less often.
      GOGC: '400',
      // Hundreds of tests start the CLI.
      NODE_COMPILE_CACHE: join(root, '.cache/compile'),
      // git reaches only local repositories.
      GIT_ALLOW_PROTOCOL: 'file',
      CRDKIT_SERVER_RELEASE: serverRelease,
    },
    // By default one core stays free, which halves the pace on a machine with two.
    maxWorkers: '100%',
    // Generous, because many tests start a compiler or a server. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
