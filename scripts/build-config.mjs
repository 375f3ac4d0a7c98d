// Derives the config file's validator (ajv) and types (json-schema-to-typescript) from its JSON Schema.
// Both are committed, so the CLI loads neither library. With --check, fails if they are out of date.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import standaloneCode from 'ajv/dist/standalone/index.js'
import { transform } from 'esbuild'
import { compile } from 'json-schema-to-typescript'

const directory = join(import.meta.dirname, '../packages/crdkit')
const banner = '// Generated from config.schema.json by scripts/build-config.mjs. Do not edit.'

function readSchema() {
  return JSON.parse(readFileSync(join(directory, 'config.schema.json'), 'utf8'))
}

async function generateValidator() {
  // `verbose` gives each error its schema, whose keys "did you mean" chooses from.
  const ajv = new Ajv({ allErrors: true, verbose: true, ownProperties: true, code: { source: true, esm: true } })
  const source = standaloneCode(ajv, ajv.compile(readSchema()))
  if (source.includes('require(')) throw new Error('The schema uses a keyword that needs ajv at run time.')
  const { code } = await transform(source, { format: 'esm', minifySyntax: true })
  return `${banner}\n// @ts-nocheck\n${code}`
}

function generateTypes() {
  const style = { semi: false, singleQuote: true }
  return compile(readSchema(), 'ConfigFile', { bannerComment: banner, ignoreMinAndMaxItems: true, style })
}

for (const [name, text] of Object.entries({ validator: await generateValidator(), types: await generateTypes() })) {
  const path = join(directory, `src/config/${name}.generated.ts`)
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text)
  } else if (readFileSync(path, 'utf8').replaceAll('\r\n', '\n') !== text) {
    console.error(`${path} is out of date. Run node scripts/build-config.mjs.`)
    process.exitCode = 1
  }
}
