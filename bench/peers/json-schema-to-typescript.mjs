// json-schema-to-typescript reads schemas, not CRDs, so this is the minimal wrapper that a user would write.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { loadAll } from 'js-yaml'
import { compile } from 'json-schema-to-typescript'

const [input, out] = process.argv.slice(2)
mkdirSync(out, { recursive: true })
for (const { metadata, spec } of loadAll(readFileSync(input, 'utf8'))) {
  for (const { name, schema } of spec.versions.filter((version) => version.served)) {
    const options = { ignoreMinAndMaxItems: true, additionalProperties: false }
    writeFileSync(`${out}/${metadata.name}.${name}.ts`, await compile(schema.openAPIV3Schema, spec.names.kind, options))
  }
}
