// Builds type declarations from shapes and their assigned names.

import type { NamedShapes } from './lockfile/apply-lockfile.ts'
import { getRequestKinds } from './names/assign.ts'
import type { ShapeGroup } from './names/requests.ts'
import { findEmbeddedType } from './types/built-in-copies.ts'
import { getCommonDescription, getFieldDescriptions } from './types/descriptions.ts'
import { mapReference } from './types/expression.ts'
import type { KindNames, NamedType, TypeBody } from './types/model.ts'
import { formatOccurrencePath, type Occurrence } from './types/shapes.ts'

/** Types reference each other, so each body is set after all types exist. */
type TypeDraft = Omit<NamedType, 'body'> & { body: TypeBody }

const PENDING: TypeBody = { form: 'object', fields: [], open: false }

/** Returns one declaration per name, in alphabetical order of path, and the declared type of each occurrence. */
export function declareTypes(
  { shapes, names }: NamedShapes,
  kindNames: ReadonlyMap<string, KindNames>,
): { types: NamedType[]; typeByOccurrence: ReadonlyMap<Occurrence, NamedType> } {
  const drafts = shapes.flatMap((shape) => {
    let declaration: TypeDraft | undefined
    return shape.requests.map((request) => {
      // The first name is the declaration, so it also covers the occurrences of its aliases.
      const occurrences = declaration ? [request.canonical, ...request.occurrences] : shape.occurrences
      const name = names.get(request)?.name ?? request.preferredName
      const type: TypeDraft = {
        name,
        defaultedName: request.canonical.hasDefaults
          ? getDefaultedName(name, kindNames.get(request.canonical.kind))
          : undefined,
        body: declaration ? { form: 'alias', type: { form: 'named', type: declaration } } : PENDING,
        description: getCommonDescription([request.canonical, ...request.occurrences]),
        path: formatOccurrencePath(request.canonical),
        schema: request.canonical.schema,
        embeddedType: declaration ? undefined : findEmbeddedType(shape.occurrences, name),
        kinds: getRequestKinds({ ...request, occurrences }),
      }
      declaration ??= type
      return { shape, request, type }
    })
  })

  const typeByOccurrence = new Map(
    drafts.flatMap(({ request, type }) => request.occurrences.map((occurrence) => [occurrence, type] as const)),
  )
  for (const { shape, type } of drafts) if (type.body === PENDING) type.body = createTypeBody(shape, typeByOccurrence)
  drafts.sort((a, b) => a.request.canonical.order - b.request.canonical.order)
  return { types: drafts.map(({ type }) => type), typeByOccurrence }
}

function getDefaultedName(name: string, kindNames: KindNames | undefined): string {
  if (name === kindNames?.type) return kindNames.defaulted
  if (name === kindNames?.spec) return kindNames.defaultedSpec
  return name === kindNames?.status ? kindNames.defaultedStatus : `Defaulted${name}`
}

function createTypeBody({ occurrences }: ShapeGroup, typeByOccurrence: ReadonlyMap<Occurrence, NamedType>): TypeBody {
  const resolveType = (occurrence: Occurrence): NamedType => {
    const type = typeByOccurrence.get(occurrence)
    if (!type) throw new Error(`No type was declared for the path ${formatOccurrencePath(occurrence)}`)
    return type
  }
  const [{ content, open }] = occurrences
  if (!Array.isArray(content)) return { form: 'alias', type: mapReference(content, resolveType) }
  const fields = content.map(({ name, type, required, schema }, index) => {
    return {
      name,
      type: mapReference(type, resolveType),
      required,
      schema,
      descriptions: getFieldDescriptions(occurrences, index),
    }
  })
  return { form: 'object', fields, open }
}
