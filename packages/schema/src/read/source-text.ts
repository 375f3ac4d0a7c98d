import type { Path } from '@crdkit/runtime/internal'
import { splitJsonList } from './list-items.ts'
import { createLocator, createOffsetFinder, type OffsetFinder } from './positions.ts'
import { mayBeSecretDocument, mayContainSecret } from './secrets.ts'
import type { Location, Locator } from './source.ts'
import type { DocumentChunk } from './split.ts'

/** Where an object was read from. It is all that a document retains in order to compute locations. */
export interface ObjectOrigin {
  readonly source: SourceText
  readonly chunk: DocumentChunk
  readonly value: unknown
  /** The index of the object in the `items` of `chunk`, if that is a List. */
  readonly itemIndex: number
  /**
   * What `chunk` holds. `document`: the object. `item`: a sequence of only the object. `list`: a List. `jsonList`: a List
   * that `splitJsonList` can split.
   */
  readonly layout: 'document' | 'item' | 'list' | 'jsonList'
}

/** The text of one file. Computes the locations of its objects, without the lines that may contain a Secret's value. */
export class SourceText {
  readonly file: string
  readonly text: string
  /** Takes offsets in `text`, and hides no line. */
  readonly getLocation: Locator
  readonly findOffsets: OffsetFinder = createOffsetFinder()
  readonly #hiddenChunks = new Set<DocumentChunk>()
  readonly #jsonItems = new Map<DocumentChunk, DocumentChunk[]>()
  readonly #isSecretByOrigin = new Map<ObjectOrigin, boolean>()
  #mayContainSecret: boolean | undefined

  constructor(file: string, text: string) {
    this.file = file
    this.text = text
    this.getLocation = createLocator(file, text)
  }

  /** Makes `lineText` empty in every location of an object in `chunk`. */
  hideLines(chunk: DocumentChunk): void {
    this.#hiddenChunks.add(chunk)
  }

  /** Implements `SourceDocument.locate` for the object of `origin`. */
  locatePath(origin: ObjectOrigin, path: Path, part?: 'key' | 'value', index?: number): Location {
    const [chunk, basePath] = this.#findSmallestChunk(origin)
    const [start, end] = this.findOffsets(chunk, [...basePath, ...path], part, index)
    return this.locateRange(origin, chunk.start + start, end === undefined ? undefined : chunk.start + end)
  }

  /** Returns the location of a range of `text` in the object of `origin`. */
  locateRange(origin: ObjectOrigin, start: number, end?: number): Location {
    const location = this.getLocation(start, end)
    return this.#isSecretLine(origin, location.lineText) ? { ...location, lineText: '' } : location
  }

  /** Returns the smallest text that contains the object of `origin`, and the path of the object in it. */
  #findSmallestChunk({ chunk, itemIndex, layout }: ObjectOrigin): [DocumentChunk, Path] {
    if (layout === 'document') return [chunk, []]
    if (layout === 'item') return [chunk, [0]]
    const items = layout === 'jsonList' ? this.#jsonItems.getOrInsertComputed(chunk, splitJsonList) : []
    const item = items[itemIndex]
    return item ? [item, [0]] : [chunk, ['items', itemIndex]]
  }

  #isSecretLine(origin: ObjectOrigin, lineText: string): boolean {
    const { chunk, value, layout } = origin
    const fileMayContainSecret = (): boolean => (this.#mayContainSecret ??= mayContainSecret(this.text))
    return (
      this.#hiddenChunks.has(chunk) ||
      this.#isSecretByOrigin.getOrInsertComputed(origin, () => mayBeSecretDocument(value, fileMayContainSecret)) ||
      // In flow style, several objects can share a line.
      ((layout !== 'document' || chunk.json !== undefined) && /[{}]/.test(lineText) && fileMayContainSecret())
    )
  }
}
