// Runs before each test file. Files share a process, so each must leave it as it was.
import { afterAll, vi } from 'vitest'
import { removeTempDirectories } from './files.ts'

afterAll(() => {
  vi.unstubAllEnvs()
  vi.useRealTimers()
  vi.restoreAllMocks()
  removeTempDirectories()
})
