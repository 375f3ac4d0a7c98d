import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

// No aliases here: these tests see only what was packed.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    env: {
      CRDKIT_CACHE_DIR: join(import.meta.dirname, '../../.cache/crdkit'),
      GIT_ALLOW_PROTOCOL: 'file',
      GOGC: '400',
    },
    setupFiles: ['../support/setup.ts'],
    include: ['*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
})
