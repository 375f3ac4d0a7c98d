// The occurrences of one shape may have different descriptions. Each is shown only for the occurrences that have it.
import type { Description } from './model.ts'
import { formatOccurrencePath, type Occurrence } from './shapes.ts'

/** Functions that label an occurrence, shortest label first. */
const LABELERS: readonly ((occurrence: Occurrence) => string)[] = [
  (occurrence) => occurrence.key,
  (occurrence) => occurrence.kind,
  (occurrence) => `${occurrence.parent?.key}.${occurrence.key}`,
]

/** Returns the description of a type, if all its `occurrences` have the same one. */
export function getCommonDescription(occurrences: readonly Occurrence[]): string | undefined {
  const text = occurrences[0]?.schema.description
  return occurrences.every(({ schema }) => schema.description === text) ? text?.trim() || undefined : undefined
}

/** Returns the distinct descriptions of the field at `index` across all `occurrences` of one shape. */
export function getFieldDescriptions(
  occurrences: readonly [Occurrence, ...Occurrence[]],
  index: number,
): Description[] {
  const first = occurrences[0]
  const text = getFieldDescriptionText(first, index)
  for (const occurrence of occurrences) {
    if (occurrence.schema !== first.schema && getFieldDescriptionText(occurrence, index) !== text)
      return groupDescriptions(occurrences, index)
  }
  return text === '' ? [] : [{ text, appliesTo: [] }]
}

function groupDescriptions(occurrences: readonly Occurrence[], index: number): Description[] {
  const occurrencesByText = Map.groupBy(occurrences, (occurrence) => getFieldDescriptionText(occurrence, index))
  const groups = [...occurrencesByText.values()]
  const getLabel = LABELERS.find((candidate) => isDistinguishingLabel(candidate, groups)) ?? formatOccurrencePath
  return [...occurrencesByText]
    .filter(([description]) => description !== '')
    .map(([description, group]): Description => ({ text: description, appliesTo: [...new Set(group.map(getLabel))] }))
}

/**
 * Returns the description of the field at `index`. A list or map without one uses that of its elements, unless they are
 * objects.
 */
function getFieldDescriptionText({ content }: Occurrence, index: number): string {
  const schema = Array.isArray(content) ? content[index]?.schema : undefined
  const element = schema?.items ?? schema?.additionalProperties
  const elementDescription =
    typeof element === 'object' && element.properties.size === 0 ? element.description : undefined
  return (schema?.description || elementDescription || '').trim()
}

/** Returns true if no two of `groups` share a label. */
function isDistinguishingLabel(getLabel: (occurrence: Occurrence) => string, groups: readonly Occurrence[][]): boolean {
  const labels = groups.flatMap((group) => [...new Set(group.map(getLabel))])
  return new Set(labels).size === labels.length
}

const MAX_LABELS_SHOWN = 3

/** Returns the prefix of a description that applies only to some occurrences, such as "In a, b, c and 2 more: ". */
export function formatDescriptionPrefix({ appliesTo }: Description, formatCode: (label: string) => string): string {
  if (appliesTo.length === 0) return ''
  const omittedCount = appliesTo.length - MAX_LABELS_SHOWN
  const labels = appliesTo.slice(0, MAX_LABELS_SHOWN).map(formatCode).join(', ')
  return `In ${labels}${omittedCount > 0 ? ` and ${omittedCount} more` : ''}: `
}
