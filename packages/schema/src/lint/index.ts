// Warnings about a CRD that the server accepts, and that an API review would flag.
import { getUtf8Length, getValueAtPath, type Path, stringifyJson } from '@crdkit/runtime/internal'
import { formatSchemaFieldPath } from '../crd/check/rules.ts'
import type { EstimatedVersion } from '../crd/collect-crds.ts'
import type { JsonSchema } from '../define/json-schema.ts'
import type { Problem } from '../read/input-error.ts'
import type { SourceDocument } from '../read/source.ts'
import { isDeclaredPath } from './json-path.ts'

/** The limit on all annotations of an object. Client-side apply copies the whole object into one. */
const MAX_ANNOTATION_BYTES = 256 * 1024

/** A CRD that was imported from Go can have hundreds of lists without a type. */
const MAX_WARNINGS_PER_CHECK = 10

interface Finding {
  /** In the CRD. */
  readonly path: Path
  readonly message: string
  readonly hint: string
}

interface Version {
  readonly name: string
  readonly path: Path
  readonly schemaPath: Path
  readonly root: JsonSchema
}

/** One node of a version's schema. `keys` lead to it from the root. */
interface SchemaEntry {
  readonly schema: JsonSchema
  readonly keys: readonly string[]
}

/** Returns the warnings for the valid CRD of `document`. `estimates` has the cost of each of its versions. */
export function lintCrd(document: SourceDocument, estimates: readonly EstimatedVersion[]): Problem[] {
  const crd = document.value
  const versions = (getValueAtPath(crd, 'spec.versions') as { name: string }[]).map(({ name }, index): Version => {
    const path = ['spec', 'versions', index]
    const schemaPath = [...path, 'schema', 'openAPIV3Schema']
    return { name, path, schemaPath, root: getValueAtPath(crd, schemaPath) as JsonSchema }
  })
  const checks = [
    versions.flatMap((version) => checkBounds(version, estimates)),
    versions.flatMap(checkListTypes),
    versions.flatMap(checkNestedDefaults),
    versions.flatMap((version) => checkJsonPaths(version, crd)),
    checkSize(crd),
  ]
  return checks.flatMap((findings) => {
    const problems: Problem[] = findings
      .slice(0, MAX_WARNINGS_PER_CHECK)
      .map(({ path, message, hint }) => ({ message, hint, location: document.locate(path) }))
    const omittedCount = findings.length - problems.length
    if (omittedCount > 0)
      problems.push({ message: `${document.file} has ${omittedCount} more warnings like the last one` })
    return problems
  })
}

function createFinding({ name, schemaPath }: Version, keys: readonly string[], detail: string, hint: string): Finding {
  return { path: [...schemaPath, ...keys], message: `${name}: ${formatSchemaFieldPath(keys)} ${detail}`, hint }
}

function* walkSchema(schema: JsonSchema, keys: readonly string[] = []): Generator<SchemaEntry> {
  yield { schema, keys }
  const { properties, items, additionalProperties: values } = schema
  for (const [name, field] of Object.entries(properties ?? {}))
    if (field) yield* walkSchema(field, [...keys, 'properties', name])
  if (items) yield* walkSchema(items, [...keys, 'items'])
  if (values && values !== true) yield* walkSchema(values, [...keys, 'additionalProperties'])
}

function checkBounds(version: Version, estimates: readonly EstimatedVersion[]): Finding[] {
  const bounds = estimates.find((estimate) => estimate.version === version.name)?.findMissingBounds() ?? []
  return bounds
    .filter(
      ({ schemaPath }) => schemaPath.length > 0 && !['metadata', 'apiVersion', 'kind'].includes(schemaPath[1] ?? ''),
    )
    .map(({ schemaPath, keyword }) =>
      createFinding(
        version,
        schemaPath,
        `is unbounded under a rule: it has no ${keyword}`,
        `Set ${keyword}. The server estimates the rule's cost for 3 MiB of data, and adding a bound later breaks stored objects.`,
      ),
    )
}

function checkListTypes(version: Version): Finding[] {
  const hint = "Set listType: 'atomic' to keep that, or else listType: 'set' or listMapKeys."
  return walkSchema(version.root)
    .filter(({ schema }) => schema.type === 'array' && !schema['x-kubernetes-list-type'])
    .map(({ keys }) =>
      createFinding(version, keys, 'is a list without a list type, so server-side apply replaces it whole', hint),
    )
    .toArray()
}

/** An object with a required field that has no default cannot default to `{}`, so its absence is taken as intended. */
function checkNestedDefaults(version: Version): Finding[] {
  return walkSchema(version.root)
    .flatMap(({ schema: parent, keys }) => {
      const requiredNames = new Set(parent.required)
      return Object.entries(parent.properties ?? {}).flatMap(([name, object]) => {
        const defaulted = Object.keys(object?.properties ?? {}).filter(
          (field) => object.properties?.[field]?.default != null,
        )
        if (defaulted.length === 0 || object.default != null || requiredNames.has(name)) return []
        if (object.required?.some((field) => !defaulted.includes(field))) return []
        const detail = `is optional and has no default, so the default of ${defaulted.join(', ')} never applies when it is absent`
        return [
          createFinding(version, [...keys, 'properties', name], detail, 'Give it default: {}, or make it required.'),
        ]
      })
    })
    .toArray()
}

function checkJsonPaths({ name, path, root }: Version, crd: unknown): Finding[] {
  const columns = (getValueAtPath(crd, [...path, 'additionalPrinterColumns']) ?? []) as unknown[]
  const paths: Path[] = [
    ...columns.map((_, index) => [...path, 'additionalPrinterColumns', index, 'jsonPath']),
    ...['specReplicasPath', 'statusReplicasPath', 'labelSelectorPath'].map((key) => [
      ...path,
      'subresources',
      'scale',
      key,
    ]),
  ]
  return paths.flatMap((valuePath) => {
    const jsonPath = getValueAtPath(crd, valuePath)
    if (typeof jsonPath !== 'string' || isDeclaredPath(root, jsonPath)) return []
    const hint = 'The server accepts the path, and never finds a value there.'
    return [{ path: valuePath, message: `${name}: the path ${jsonPath} is not in the schema`, hint }]
  })
}

function checkSize(crd: unknown): Finding[] {
  const byteCount = getUtf8Length(stringifyJson(crd))
  if (byteCount <= MAX_ANNOTATION_BYTES) return []
  const message = `the CRD has ${Math.ceil(byteCount / 1024)} KiB as JSON, and is too large for client-side apply, whose limit is 256 KiB`
  return [
    {
      path: [],
      message,
      hint: 'Install it with kubectl apply --server-side, or embed fewer fields with .pick() or .omit().',
    },
  ]
}
