// Derives documents from the fields of other documents, and keeps their source locations.
import { getValueAtPath, type Path } from '@crdkit/runtime/internal'
import { InputError, type Location, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import type { ValidationFinding } from '../report/report.ts'
import { catchInputError, type SourceFile } from './source-file.ts'

/** Returns the field at `path` of `document` as a document. */
export function getSubdocument(document: SourceDocument, ...path: Path): SourceDocument {
  return {
    value: getValueAtPath(document.value, path),
    file: document.file,
    locate: (innerPath, part, index) =>
      document.locate([...path, ...innerPath], innerPath.length === 0 ? (part ?? 'key') : part, index),
  }
}

/** Returns the items of the list at `path`, or none if it is not a list. */
export function getItems(document: SourceDocument, ...path: Path): SourceDocument[] {
  const list = getValueAtPath(document.value, path)
  return Array.isArray(list) ? list.map((_, index) => getSubdocument(document, ...path, index)) : []
}

/** Returns the string at `path`, if it is one and is not empty. */
export function getString({ value }: Pick<SourceDocument, 'value'>, ...path: Path): string | undefined {
  const text = getValueAtPath(value, path)
  return typeof text === 'string' && text !== '' ? text : undefined
}

/** Parses the YAML in the string `field`. Returns no document if it is invalid, which the program then reports. */
export function parseEmbeddedDocuments(field: SourceDocument): SourceDocument[] {
  const text = getString(field) ?? ''
  const documents = catchInputError(() => readSource(field.file, text))
  if (documents instanceof InputError) return []
  return documents.map((document) => ({
    value: document.value,
    file: field.file,
    locate(path, part, index) {
      const { line, column, lineText } = document.locate(path, part, index)
      const lineStart = text.split('\n', line - 1).reduce((offset, previous) => offset + previous.length + 1, 0)
      const location = field.locate([], 'value', lineStart + column - 1)
      return lineText === '' ? omitExcerpt(location) : location
    },
  }))
}

/** Returns a document for the generated `value`, every field of which has the location of `source`. */
export function createGeneratedDocument(value: unknown, source: SourceDocument): SourceDocument {
  return { value, file: source.file, locate: () => source.locate([], 'value') }
}

/** Returns the number of leading segments of `path` that exist in `value`. */
export function countExistingSegments(value: unknown, path: Readonly<Path>): number {
  return path.findLastIndex((_, index) => getValueAtPath(value, path.slice(0, index + 1)) !== undefined) + 1
}

/** Returns `location` without its source line, which may have the value of a Secret. */
export function omitExcerpt(location: Location): Location {
  return { ...location, lineText: '' }
}

export function isScalar(value: unknown): boolean {
  return value !== undefined && (typeof value !== 'object' || value === null)
}

/** Returns the first document of `file`, or an empty one if it has none. */
export function getDocument(file: SourceFile): SourceDocument {
  const location = { file: file.name, line: 1, column: 1, lineText: '' }
  return file.documents[0] ?? { value: {}, file: file.name, locate: () => location }
}

export function getReadErrors(file: SourceFile | undefined): ValidationFinding[] {
  return (file?.problems ?? []).map((problem) => ({
    ...problem,
    file: file?.name,
    severity: 'error',
    reason: 'Unreadable',
  }))
}
