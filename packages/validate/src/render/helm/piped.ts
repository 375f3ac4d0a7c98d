// Locates the objects in the output of `helm template` on standard input by its `# Source:` comments.
import { dirname } from 'node:path'
import type { Location, SourceDocument } from '@crdkit/schema/internal/read'
import { toRecord } from '../../manifests/manifest.ts'
import type { Repository } from '../repository.ts'
import { type LocalChart, loadChart } from './chart.ts'
import { createChartDocument, indexSourceComments } from './locate.ts'
import { findChartTemplate } from './renderer.ts'

/**
 * Returns a function that gives a document of `output` the locations of its template. If the chart is not in
 * `repository`, the file is the path in the comment, and lines count from that comment.
 */
export function createPipedLocator(
  repository: Repository,
  output: string,
): (document: SourceDocument) => SourceDocument {
  const findComment = indexSourceComments(output)
  const charts = new Map<string, LocalChart | undefined>()

  function findChart(name: string): LocalChart | undefined {
    const files = [...repository.walk(repository.root, /^Chart\.yaml$/)].filter(
      ({ documents }) => toRecord(documents[0]?.value).name === name,
    )
    return files.length === 1 && files[0] ? loadChart(repository, dirname(files[0].path)) : undefined
  }

  return (document) => {
    const comment = findComment(document.locate([]).line)
    if (!comment) return document
    const locateInOutput: SourceDocument['locate'] = (...args) => shiftLocation(document.locate(...args), comment)
    return {
      ...document,
      // The chart is searched only for an object that has a finding.
      locate(...args) {
        const chart = charts.getOrInsertComputed(comment.path.split('/')[0] ?? '', findChart)
        const template = chart && findChartTemplate(chart.files, comment.path)
        if (!template) return locateInOutput(...args)
        const values = chart.files.get('values.yaml')?.documents ?? []
        return createChartDocument(document, { template, values, release: document }).locate(...args)
      },
    }
  }
}

function shiftLocation(location: Location, comment: { path: string; line: number }): Location {
  const { line, end } = location
  return {
    ...location,
    file: comment.path,
    line: line - comment.line,
    end: end && { ...end, line: end.line - comment.line },
  }
}
