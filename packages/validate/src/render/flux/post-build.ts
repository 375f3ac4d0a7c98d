// What Flux does to the output of kustomize: decryption, variable substitution and common metadata.
import { getValueAtPath, isObject, type Path } from '@crdkit/runtime/internal'
import {
  containsSecret,
  InputError,
  type Location,
  readSource,
  type SourceDocument,
} from '@crdkit/schema/internal/read'
import { toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { formatSuggestion } from '../../text/format.ts'
import { getItems, getString, getSubdocument, omitExcerpt } from '../documents.ts'
import type { FilePredicate, RenderedObject, RenderOutput } from '../plan.ts'
import { catchInputError } from '../source-file.ts'
import { type FluxContext, findSettingsObject } from './context.ts'
import { substituteVariables, UNKNOWN, type VariableLookup } from './substitute.ts'

const SUBSTITUTE = 'kustomize.toolkit.fluxcd.io/substitute'

interface Variables {
  /** The fields that define them. The value of a Secret is unknown, so that no message can show it. */
  readonly fields: ReadonlyMap<string, SourceDocument | typeof UNKNOWN>
  /** True if a ConfigMap or Secret is not in the repository, so that any other variable may be set. */
  readonly isOpen: boolean
  readonly sources: readonly RenderedObject[]
}

/** Returns `output` as the Flux Kustomization `definition` applies it. */
export async function applyPostBuild(
  context: FluxContext,
  definition: SourceDocument,
  output: RenderOutput,
): Promise<RenderOutput> {
  const spec = getSubdocument(definition, 'spec')
  const { postBuild, decryption, commonMetadata } = toRecord(spec.value)
  const variables = await resolveVariables(context, definition)
  // Without any variable, Flux does not even apply defaults.
  const substitutes =
    variables.isOpen || variables.fields.size > 0 || toRecord(postBuild).substituteStrategy === 'Always'
  const objects = output.objects.map((raw): RenderedObject => {
    const isText = raw.text !== undefined
    let object = substitutes && isText ? substituteObject(context, raw, variables) : raw
    if (commonMetadata)
      object = { ...object, document: addCommonMetadata(object.document, getSubdocument(spec, 'commonMetadata')) }
    // A generator's encrypted file leaves no `sops` field.
    const isEncrypted = Boolean(decryption) && (raw.text?.includes('ENC[') ?? true)
    return { ...object, hasPlaceholders: object.hasPlaceholders || isEncrypted || !isText || context.isOrphaned }
  })
  // Flux turns the restriction off.
  return { ...output, objects, findings: output.findings.filter(({ reason }) => reason !== 'LoadRestriction') }
}

async function resolveVariables(context: FluxContext, definition: SourceDocument): Promise<Variables> {
  const postBuild = getSubdocument(definition, 'spec', 'postBuild')
  const fields = new Map<string, SourceDocument | typeof UNKNOWN>()
  const sources: RenderedObject[] = []
  let isOpen = context.isOrphaned && postBuild.value !== undefined
  const addFields = (map: SourceDocument, isSecret: boolean): void => {
    for (const [name, value] of Object.entries(toRecord(map.value)))
      fields.set(name, isSecret || /\$\{|^ENC\[/.test(String(value)) ? UNKNOWN : getSubdocument(map, name))
  }
  for (const reference of getItems(postBuild, 'substituteFrom')) {
    const source = await findSettingsObject(context, definition, reference, true)
    isOpen ||= !source
    if (!source) continue
    sources.push(source)
    for (const field of ['data', 'stringData'])
      addFields(getSubdocument(source.document, field), getString(reference, 'kind') === 'Secret')
  }
  addFields(getSubdocument(postBuild, 'substitute'), false)
  return { fields, isOpen, sources }
}

function substituteObject(context: FluxContext, raw: RenderedObject, variables: Variables): RenderedObject {
  const { text = '', document: rawDocument } = raw
  if (!/\$[${]/.test(text) || (text.includes(SUBSTITUTE) && isSubstitutionDisabled(rawDocument.value))) return raw
  const lookUp: VariableLookup = (name) => {
    const field = variables.fields.get(name) ?? (variables.isOpen ? UNKNOWN : undefined)
    return field === undefined || field === UNKNOWN ? field : String(field.value ?? '').replaceAll('\n', '')
  }
  const substitution = substituteVariables(text, lookUp, context.isStrict)
  const dependsOn = (predicate: FilePredicate): boolean =>
    raw.dependsOn(predicate) || variables.sources.some((source) => source.dependsOn(predicate))
  const createFinding = (search: string, message: string, hint?: string): ValidationFinding => ({
    severity: 'error',
    reason: 'Substitution',
    message,
    location: locateText(rawDocument, search),
    hint,
  })
  const escapeHint = `If Flux must not substitute it, write $\${…}, or set the annotation ${SUBSTITUTE}: disabled.`
  const documents = catchInputError(() => readSource(rawDocument.file, substitution.text))
  const parsed = documents instanceof InputError ? undefined : documents[0]
  const { invalidExpression } = substitution
  if (invalidExpression || !parsed) {
    const expression = containsSecret(rawDocument.value) ? 'an expression' : invalidExpression
    const finding = invalidExpression
      ? createFinding(invalidExpression, `Flux cannot parse ${expression} as a variable`, escapeHint)
      : createFinding('${', 'the object is not valid YAML once Flux has substituted its variables')
    return { ...raw, dependsOn, hasPlaceholders: true, findings: [finding] }
  }
  const findings = substitution.unsetNames.map((name): ValidationFinding => {
    const hint = formatSuggestion(name, variables.fields.keys()) ?? escapeHint
    const finding = createFinding(`\${${name}`, `the variable ${name} is not set, and has no default`, hint)
    return context.isStrict ? finding : { ...finding, severity: 'warning' }
  })
  const document: SourceDocument = {
    ...parsed,
    locate(path, part, index) {
      const definition = part === 'key' ? undefined : findCausingVariable(rawDocument.value, path, variables)
      if (!definition) return rawDocument.locate(path, part, index)
      return containsSecret(parsed.value) ? omitExcerpt(definition.locate([], 'value')) : definition.locate([], 'value')
    },
  }
  return {
    document,
    text: substitution.text,
    role: raw.role,
    hasPlaceholders: raw.hasPlaceholders || substitution.hasUnknownValue,
    findings,
    dependsOn,
  }
}

/** Returns the definition of the variable that is the whole value at `path`, or adds a character that no name has. */
function findCausingVariable(rawObject: unknown, path: Path, { fields }: Variables): SourceDocument | undefined {
  const text = getValueAtPath(rawObject, path)
  if (typeof text !== 'string' || text.includes('\n')) return undefined
  const isWhole = /^\$\{\w+([^${}]|\$\{\w+\})*\}$/.test(text)
  return text
    .matchAll(/\$\{(\w+)/g)
    .map(([, name = '']) => fields.get(name))
    .find(
      (field): field is SourceDocument =>
        typeof field === 'object' && (isWhole || /[^a-z\d./-]/.test(String(field.value))),
    )
}

/** Returns the location of the first occurrence of `search` in a string of `document`. */
function locateText(document: SourceDocument, search: string): Location {
  const findPath = (value: unknown, path: Path): Path | undefined => {
    if (typeof value === 'string') return value.includes(search) ? path : undefined
    const children = Array.isArray(value) ? [...value.entries()] : Object.entries(toRecord(value))
    return children
      .values()
      .map(([segment, child]) => findPath(child, [...path, segment]))
      .find(Boolean)
  }
  const path = findPath(document.value, [])
  return path
    ? document.locate(path, 'value', String(getValueAtPath(document.value, path)).indexOf(search))
    : document.locate([])
}

function isSubstitutionDisabled(object: unknown): boolean {
  return ['labels', 'annotations'].some((map) => getValueAtPath(object, ['metadata', map, SUBSTITUTE]) === 'disabled')
}

function addCommonMetadata(document: SourceDocument, common: SourceDocument): SourceDocument {
  const fields = toRecord(document.value)
  const metadata = toRecord(fields.metadata)
  const maps = ['labels', 'annotations'].flatMap((map) => {
    const entries = toRecord(common.value)[map]
    return isObject(entries) && !Array.isArray(metadata[map]) ? [[map, { ...toRecord(metadata[map]), ...entries }]] : []
  })
  return {
    file: document.file,
    value: { ...fields, metadata: { ...metadata, ...Object.fromEntries(maps) } },
    locate: (path, part, index) =>
      path[0] === 'metadata' && path.length === 3 && getValueAtPath(common.value, path.slice(1)) !== undefined
        ? common.locate(path.slice(1), part, index)
        : document.locate(path, part, index),
  }
}
