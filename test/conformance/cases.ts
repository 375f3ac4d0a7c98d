// The recorded cases. docs/conformance.md describes their format.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A server response. A rejection has `causes` if its `code` is 422, and otherwise a `message`. */
export interface RecordedResponse {
  accepted: boolean
  object?: unknown
  code?: number
  causes?: { reason: string; message: string; field?: string }[]
  message?: string
  warnings?: string[]
}

/** One write, as a dry run. */
export interface Request {
  name: string
  op: 'create' | 'update' | 'updateStatus'
  old?: any
  object: any
  answer: RecordedResponse
}

/** A CRD, the server's response to it, and the writes to its first version. */
export interface Suite {
  suite: string
  crd: any
  answer: RecordedResponse
  requests: Request[]
}

/** The content of a file, and the documents or the error that kubectl read from it. */
export interface Text {
  name: string
  text: string
  encoding?: 'utf-16le' | 'utf-16be' | 'latin1'
  answer: { documents?: unknown[]; error?: string }
}

export const CASES_DIRECTORY: string = import.meta.dirname
export const TEXTS_FILE = 'yaml.jsonl'

/** Returns the relative paths of the suite files, such as `cel/core.jsonl`. */
export function listSuiteFiles(): string[] {
  return ['schema', 'cel'].flatMap((area) => readdirSync(join(CASES_DIRECTORY, area)).map((name) => `${area}/${name}`))
}

export function readLines(file: string): any[] {
  return readFileSync(join(CASES_DIRECTORY, file), 'utf8')
    .split('\n')
    .filter((line) => line !== '')
    .map((line) => JSON.parse(line))
}

export function readSuites(file: string): Suite[] {
  const suites: Suite[] = []
  for (const line of readLines(file)) {
    if ('suite' in line) suites.push({ ...line, requests: [] })
    else suites.at(-1)!.requests.push(line)
  }
  return suites
}

export function readTexts(): Text[] {
  return readLines(TEXTS_FILE)
}

export function encodeText({ text, encoding }: Text): Buffer {
  return encoding === 'utf-16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding)
}

/** Returns each cause as `field: part`, sorted, because the server reports sibling fields in random order. */
export function formatCauses({ causes = [] }: Pick<RecordedResponse, 'causes'>, part: 'reason' | 'message'): string[] {
  return causes.map((cause) => `${cause.field ?? ''}: ${cause[part]}`).sort()
}
