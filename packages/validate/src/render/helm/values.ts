// The layers of values that a deployer gives a chart.
import { resolve } from 'node:path'
import { isObject, stringifyJson } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import type { ValidationFinding } from '../../report/report.ts'
import { getString, parseEmbeddedDocuments } from '../documents.ts'
import { createMissingReferenceError } from '../plan.ts'
import { describeUnusableEntry, type SourceTree } from '../repository.ts'
import { SourceFile } from '../source-file.ts'

export interface ValuesFiles {
  readonly files: readonly SourceFile[]
  readonly findings: readonly ValidationFinding[]
  /** True if a file is a URL, which is not read. */
  readonly hasRemoteFile: boolean
}

/** Returns the files that the string `fields` name, relative to `directory`. */
export function findValuesFiles(tree: SourceTree, directory: string, fields: readonly SourceDocument[]): ValuesFiles {
  const result = { files: [] as SourceFile[], findings: [] as ValidationFinding[], hasRemoteFile: false }
  for (const field of fields) {
    const text = getString(field)
    if (text === undefined) continue
    const entry = tree.find(resolve(directory, text))
    if (entry.type === 'file') result.files.push(entry.file)
    else if (text.includes('://')) result.hasRemoteFile = true
    else
      result.findings.push(
        createMissingReferenceError(field, `the values file ${describeUnusableEntry(tree, text, entry)}`),
      )
  }
  return result
}

/** Returns the layer for `field`, which is a map or a string of YAML, or no layer if it is absent. */
export function createInlineValues(field: SourceDocument): SourceFile[] {
  const text = getString(field)
  if (text !== undefined) return [SourceFile.fromText(field.file, text, parseEmbeddedDocuments(field))]
  return isObject(field.value) ? [SourceFile.fromText(field.file, stringifyJson(field.value), [field])] : []
}
