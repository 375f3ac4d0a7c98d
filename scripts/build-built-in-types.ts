// Writes the built-in types that a CRD can embed, from schemas/kubernetes: their structure for @crdkit/schema, which is
// compiled before @crdkit/kubernetes is generated, and their TypeScript types for `k8s` of crdkit/define.
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { nameTypes } from '@crdkit/generator/internal/typescript'
import type { Schema, TypeDefinition } from '@crdkit/schema/internal/model'
import { readOpenApi } from '@crdkit/schema/internal/openapi'
import { readSource } from '@crdkit/schema/internal/read'

const root = join(import.meta.dirname, '..')
const BANNER = '// Generated from schemas/kubernetes by scripts/build-built-in-types.ts. Do not edit.'

/** Of types with one name, the one in the earliest of these modules gets it. The others get their module as a prefix. */
const PREFERRED_MODULES = ['core/v1', 'meta/v1', 'apps/v1', 'batch/v1', 'rbac/v1', 'networking/v1', 'autoscaling/v2']

interface NamedStruct {
  readonly module: string
  readonly name: string
  readonly apiVersion: string | undefined
  readonly definition: TypeDefinition
}

function readStructs(): NamedStruct[] {
  const files = globSync(join(root, 'schemas/kubernetes/**/*.{yaml,json}')).sort()
  const openApi = readOpenApi(files.flatMap((file) => readSource(file, readFileSync(file))))
  const apis = nameTypes(openApi.resources.flatMap((resource) => openApi.getKindModel(resource) ?? []))
  const getRank = ({ module }: NamedStruct): number => PREFERRED_MODULES.indexOf(module) + 1 || Infinity
  return apis
    .filter(({ version }) => /^v\d+$/.test(version))
    .flatMap(({ group, groupDirectory, version, kinds, types }) =>
      types
        .filter(({ body }) => body.form === 'object')
        .map((type) => ({
          module: `${groupDirectory}/${version}`,
          name: type.name,
          apiVersion: kinds.some((kind) => kind.type === type) ? `${group}/${version}`.replace(/^\//, '') : undefined,
          definition: type.schema.definition as TypeDefinition,
        })),
    )
    .sort((a, b) => getRank(a) - getRank(b) || 0)
}

/** Returns `hostAlias` for `HostAlias`, and `httpGetAction` for `HTTPGetAction`. */
function toFunctionName(typeName: string): string {
  return typeName.replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (letters) => letters.toLowerCase())
}

function toModuleAlias(module: string): string {
  return module.replace('/v', 'V')
}

const declarations: string[] = []
/** The constant of each struct by id; `undefined` while its fields are being printed. */
const constantNames = new Map<string, string | undefined>()

/** Returns the name of the constant for `definition`, and declares it on the first call. A cycle ends in an open object. */
function declareStruct({ id, schema }: TypeDefinition): string {
  if (constantNames.has(id)) return constantNames.get(id) ?? "{ type: 'object', preserveUnknownFields: true }"
  constantNames.set(id, undefined)
  const fields = [...schema.properties].map(([name, field]) => `  ${printKey(name)}: ${printNode(field)},\n`)
  const name = id.split('.').slice(-3).join('_').replaceAll('-', '_')
  const properties = fields.length > 0 ? [`properties: {\n${fields.join('')}}`] : []
  declarations.push(`const ${name}: SchemaNode = { ${[...printKeywords(schema), ...properties].join(', ')} }`)
  constantNames.set(id, name)
  return name
}

function printNode(schema: Schema): string {
  const { definition, items, additionalProperties, nullable, extensions } = schema
  if (definition) {
    const isAtomic = extensions.mapType === 'atomic' && definition.schema.extensions.mapType !== 'atomic'
    const keywords = [nullable && 'nullable: true', isAtomic && "mapType: 'atomic'"].filter(Boolean)
    return keywords.length > 0
      ? `{ ...${declareStruct(definition)}, ${keywords.join(', ')} }`
      : declareStruct(definition)
  }
  const keywords = printKeywords(schema)
  if (items) keywords.push(`items: ${printNode(items)}`)
  if (typeof additionalProperties === 'object')
    keywords.push(`additionalProperties: ${printNode(additionalProperties)}`)
  return keywords.join() === "type: 'string'" ? 'string' : `{ ${keywords.join(', ')} }`
}

function printKeywords({ type, nullable, default: defaultValue, checks, extensions }: Schema): string[] {
  const { intOrString, preserveUnknownFields, listType, listMapKeys, mapType } = extensions
  return Object.entries({
    type,
    format: checks.format,
    nullable: nullable || undefined,
    default: defaultValue,
    enum: checks.enum,
    required: checks.required,
    intOrString,
    preserveUnknownFields,
    listType: listType === 'atomic' ? undefined : listType,
    listMapKeys,
    mapType: mapType === 'atomic' ? mapType : undefined,
  })
    .filter(([, value]) => value !== undefined)
    .map(([keyword, value]) => `${keyword}: ${JSON.stringify(value).replaceAll('"', "'").replaceAll("','", "', '")}`)
}

function printKey(name: string): string {
  return /^[\w$]+$/.test(name) ? name : `'${name}'`
}

const structs = new Map<string, NamedStruct>()
for (const struct of readStructs()) {
  const name = toFunctionName(struct.name)
  structs.set(structs.has(name) ? toModuleAlias(struct.module) + struct.name : name, struct)
}
const entries = [...structs].map(([functionName, { module, name, apiVersion, definition }]) => {
  const kindKey = apiVersion ? ` apiVersion: '${apiVersion}',` : ''
  return `  ${functionName}: { module: '${module}', name: '${name}',${kindKey} node: ${declareStruct(definition)} },\n`
})
writeFileSync(
  join(root, 'packages/schema/src/built-in/types.generated.ts'),
  `${BANNER}
import type { SchemaNode } from '@crdkit/runtime/internal'
import type { BuiltInType } from './built-in-type.ts'

const string: SchemaNode = { type: 'string' }
${declarations.join('\n')}

/** By the name of its function in \`k8s\`. */
export const BUILT_IN_TYPES: { readonly [functionName: string]: BuiltInType } = {
${entries.join('')}}
`,
)

const imports = [...new Set(structs.values().map(({ module }) => module))].map(
  (module) => `import type * as ${toModuleAlias(module)} from '@crdkit/kubernetes/${module}'\n`,
)
const members = [...structs].map(
  ([functionName, { module, name }]) => `  ${functionName}: ${toModuleAlias(module)}.${name}\n`,
)
writeFileSync(
  join(root, 'packages/crdkit/src/define/built-in-types.generated.ts'),
  `${BANNER}
${imports.join('')}
/** The built-in types, by the name of their function in \`k8s\`. */
export interface BuiltInTypes {
${members.join('')}}
`,
)
