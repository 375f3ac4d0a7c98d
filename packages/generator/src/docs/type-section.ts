import type { Schema } from '@crdkit/schema/internal/model'
import {
  escapeMarkdown,
  joinCellParagraphs,
  renderCellDescription,
  renderCodeSpan,
  renderDescription,
  renderLink,
  renderMarkdownTable,
} from '../markdown/index.ts'
import { formatDescriptionPrefix } from '../typescript/types/descriptions.ts'
import type { Description, Field, NamedType, TypeExpression } from '../typescript/types/model.ts'
import { prefixLines, renderConstraints } from './constraints.ts'
import { type DocPage, INDEX_PATH } from './pages.ts'

/** Returns the Markdown blocks of a type that is not a kind. */
export function renderTypeSection(type: NamedType, docPage: DocPage): string[] {
  const referrerLinks = docPage.getReferrers(type).map((referrer) => docPage.renderTypeLink(referrer))
  return [
    `### ${escapeMarkdown(type.name)}`,
    ...renderDescription(type.description ?? ''),
    ...renderReferenceLink(type),
    ...(referrerLinks.length > 0 ? [`Appears in: ${referrerLinks.join(', ')}`] : []),
    ...renderTypeBody(type, docPage),
  ]
}

/** Returns a block that links a built-in `type` to the Kubernetes reference, or no block for any other type. */
export function renderReferenceLink(type: NamedType): string[] {
  return type.link ? [`See the ${renderLink('Kubernetes reference', type.link)}.`] : []
}

/** Returns the field table of an object type, or the target type of an alias. */
export function renderTypeBody({ body, schema }: NamedType, docPage: DocPage): string[] {
  if (body.form === 'alias') {
    const values =
      body.type.form === 'enum'
        ? `, one of ${body.type.values.map((value) => renderCodeSpan(`${value}`)).join(', ')}`
        : ''
    return [`Type: ${renderType(body.type, schema, docPage)}${values}`]
  }
  const rows = body.fields.map((field) => renderFieldRow(field, docPage))
  const fields = rows.length > 0 ? [renderMarkdownTable(['Field', 'Type', 'Description'], rows)] : []
  if (body.open) return [...fields, rows.length > 0 ? 'Unknown fields are preserved.' : 'An object with any fields.']
  return rows.length > 0 ? fields : ['An object with no fields.']
}

function renderFieldRow(field: Field, docPage: DocPage): string[] {
  const { name, type, required, schema, descriptions } = field
  const paragraphs = [...descriptions.map(renderFieldDescription), renderFieldConstraints(field).join('<br>')]
  return [
    `${renderCodeSpan(name)}<br>${required ? '**required**' : '_optional_'}`,
    renderType(type, schema, docPage),
    joinCellParagraphs(paragraphs),
  ]
}

function renderFieldDescription(description: Description): string {
  return formatDescriptionPrefix(description, renderCodeSpan) + renderCellDescription(description.text)
}

function renderFieldConstraints({ type, schema }: Field): string[] {
  const ownConstraints = schema ? renderConstraints(schema) : []
  // A kind's `apiVersion` and `kind` each have one value, which no schema states.
  if (type.form === 'enum' && !schema?.checks.enum)
    return [`Value: ${renderCodeSpan(`${type.values[0]}`)}`, ...ownConstraints]
  if (type.form !== 'runtime' || type.name !== 'ObjectMeta') return ownConstraints
  // These fields have no table of their own.
  return [
    ...ownConstraints,
    ...[...(schema?.properties ?? [])].flatMap(([key, field]) =>
      prefixLines(renderCodeSpan(key), renderConstraints(field)),
    ),
  ]
}

/** Renders `type` with OpenAPI type names, because TypeScript has no integer type. */
function renderType(type: TypeExpression, schema: Schema | undefined, docPage: DocPage): string {
  switch (type.form) {
    case 'named':
      return docPage.renderTypeLink(type.type)
    case 'runtime':
      return type.name === 'ListMeta'
        ? type.name
        : renderLink(type.name, `${docPage.getHref(INDEX_PATH)}#${type.name.toLowerCase()}`)
    case 'nullable':
      return `${renderType(type.of, schema, docPage)}, or null`
    case 'array':
      return `list of ${renderElementType(type.of, schema?.items, docPage)}`
    case 'map': {
      if (type.of.form === 'keyword' && type.of.name === 'never') return 'object with no fields'
      const values = schema?.additionalProperties
      return `map of ${renderElementType(type.of, typeof values === 'object' ? values : undefined, docPage)}`
    }
    case 'enum':
      return schema?.extensions.intOrString ? 'integer or string' : (schema?.type ?? typeof type.values[0])
    case 'keyword':
      return type.name === 'unknown' ? 'any' : (schema?.type ?? type.name)
  }
}

function renderElementType(type: TypeExpression, schema: Schema | undefined, docPage: DocPage): string {
  const rendered = renderType(type, schema, docPage)
  return type.form === 'nullable' ? `(${rendered})` : rendered
}
