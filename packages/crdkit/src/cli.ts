#!/usr/bin/env node
import { ChunkLoader } from './launcher/chunk-loader.ts'
// Runs the program that scripts/build-cli.mjs bundles into dist/cli.
import { CodeCache } from './launcher/code-cache.ts'

const { join } = process.getBuiltinModule('node:path')

const codeCache = new CodeCache(
  process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : join(import.meta.dirname, '../.cache'),
)
const loader = new ChunkLoader(join(import.meta.dirname, 'cli'), codeCache)
const { runProgram } = loader.require('./program.cjs') as typeof import('./program/program.ts')
await runProgram(process.argv.slice(2))
