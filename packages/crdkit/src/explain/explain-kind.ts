// The result of `crdkit explain`, which is also its JSON output.
import type { JsonValue } from '@crdkit/runtime'
import { formatApiVersion, NUMBER_KEYWORDS, SIZE_KEYWORDS } from '@crdkit/runtime/internal'
import type { Schema } from '@crdkit/schema/internal/model'
import { InputError } from '@crdkit/schema/internal/read'
import type { KindIndex, KindSchema } from '@crdkit/validate/internal/kinds'
import { formatSuggestion, formatTruncatedList } from '@crdkit/validate/internal/text'
import { describeField, type FieldDescription } from './describe-field.ts'
import { createRootField, type Field, formatTypeName, getElement, getField, listFields } from './fields.ts'
import type { KindMatch } from './select-kind.ts'

/** It also has the scalar keywords of its schema, such as `minimum`. */
export interface ExplainedField extends FieldDescription {
  readonly default: JsonValue | undefined
  readonly rules: readonly { readonly rule: string; readonly message: string | undefined }[] | undefined
  /** Of a list or map: those of its items or values. Absent beyond the requested depth, and where a type recurs. */
  readonly fields: readonly ExplainedField[] | undefined
}

export interface Explanation extends Omit<KindSchema, 'schema' | 'locate'>, ExplainedField {
  /** The names of the fields from the object down to this one. */
  readonly path: readonly string[]
}

const COPIED_KEYWORDS = ['enum', 'format', ...NUMBER_KEYWORDS, ...SIZE_KEYWORDS] as const
const MAX_LISTED_FIELDS = 30

/** Describes the field of `match`, and `depth` levels below it. @throws InputError if it does not exist. */
export async function explainKind(index: KindIndex, match: KindMatch, depth: number): Promise<Explanation> {
  const { schema, locate: _, ...kind } = await resolveVersion(index, match)
  const path: string[] = []
  let field = createRootField(kind.kind, schema)
  for (let names = match.fieldNames; names.length > 0;) {
    const { child, nameCount } = findChild(field, names, [kind.kind, ...path].join('.'))
    path.push(names.slice(0, nameCount).join('.'))
    names = names.slice(nameCount)
    field = child
  }
  return { ...kind, path, ...explainField(field, depth, []) }
}

/** Returns the version of `match`, or else the preferred one. @throws InputError if it is not served. */
export async function resolveVersion(index: KindIndex, { summary, version }: KindMatch): Promise<KindSchema> {
  const { origin, group, kind } = summary
  // The repository may select another release than the catalog's newest.
  const versions = origin === 'catalog' ? await index.listCrdVersions(group, kind) : summary.versions
  const apiVersions = versions.map((each) => formatApiVersion({ group, version: each }))
  const apiVersion = version === undefined ? apiVersions[0] : formatApiVersion({ group, version })
  const resolved = apiVersion === undefined ? undefined : await index.resolveKind(apiVersion, kind)
  if (resolved) return resolved
  const fallbackHint =
    origin === 'catalog' ? 'The selected release lacks it. Pass another with --crds catalog:NAME@VERSION.' : undefined
  throw new InputError({
    message: `${kind} is not served in ${apiVersion ?? `any version of ${group}`}`,
    hint: apiVersions.length > 0 ? `It is served in ${apiVersions.join(', ')}.` : fallbackHint,
  })
}

/** Returns the field that `names` starts with. As in kubectl, lists and maps are passed through. */
function findChild(parent: Field, names: readonly string[], parentName: string): { child: Field; nameCount: number } {
  const element = getElement(parent)
  // The name of a field may have dots.
  for (let nameCount = 1; nameCount <= names.length; nameCount++) {
    const child = getField(element, names.slice(0, nameCount).join('.'))
    if (child) return { child, nameCount }
  }
  const [name = ''] = names
  const knownNames = listFields(element).map((field) => field.name)
  const fallbackHint =
    knownNames.length > 0
      ? `Its fields are ${formatTruncatedList(knownNames, MAX_LISTED_FIELDS)}.`
      : `It has the type ${formatTypeName(parent.schema)}, and declares no fields.`
  throw new InputError({
    message: `${parentName} has no field ${JSON.stringify(name)}`,
    hint: formatSuggestion(name, knownNames) ?? fallbackHint,
  })
}

function explainField(field: Field, depth: number, ancestors: readonly Schema[]): ExplainedField {
  const { checks, extensions } = field.schema
  const element = getElement(field)
  const isExpanded = depth > 0 && !ancestors.includes(element.schema)
  return {
    ...describeField(field),
    default: field.schema.default,
    ...Object.fromEntries(COPIED_KEYWORDS.map((keyword) => [keyword, checks[keyword]])),
    ...(checks.pattern && { pattern: checks.pattern.source }),
    rules: extensions.rules?.map(({ rule, message }) => ({ rule, message })),
    fields: isExpanded
      ? listFields(element).map((child) => explainField(child, depth - 1, [...ancestors, element.schema]))
      : undefined,
  }
}
