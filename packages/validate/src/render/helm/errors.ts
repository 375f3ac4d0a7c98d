// Locates the errors of `helm template`, in the formats of Helm 3 and Helm 4.
import { getValueAtPath, type Path } from '@crdkit/runtime/internal'
import type { Location, SourceDocument } from '@crdkit/schema/internal/read'
import { isPlaceholder } from '../../checks/unrendered/placeholders.ts'
import type { ValidationFinding } from '../../report/report.ts'
import { countExistingSegments, omitExcerpt } from '../documents.ts'
import { createRenderError } from '../plan.ts'
import { collectScalars, redactMessage } from '../redact.ts'
import type { SourceFile } from '../source-file.ts'

const SCHEMA_FAILURE = "values don't meet the specifications of the schema"
/** `- at '/a/b': CAUSE`, or before Helm 3.18.5 `- a.b: CAUSE`. */
const SCHEMA_VIOLATION = /^- (?:at '([^']*)'|(\S+)): (.*)/
const ADDITIONAL_PROPERTY = /^additional propert(?:y|ies) '?([^\s',]+)/i
const TEMPLATE_POSITION = /([^\s"(]+\/templates\/[^\s:)"]+)(?::(\d+))?/g
/** The keys of values that are not printed. */
const SECRET_KEY = /secret|passw|passphrase|token|credential|key$/i

/** The failures by which a chart asks for values: `required`, `fail`, an absent map and its schema. */
export const MISSING_VALUES: RegExp = /execution error at|nil pointer|values don't meet the specifications/

export interface FailedRelease {
  readonly values: readonly SourceDocument[]
  readonly release: SourceDocument
  /** Returns the file of a path in Helm's output, which starts with the name of the chart. */
  findTemplate(path: string): SourceFile | undefined
}

/** Returns the findings for `stderr`. A schema violation by a placeholder is none. */
export function createHelmErrors(stderr: string, failed: FailedRelease): ValidationFinding[] {
  const secretValues = failed.values.flatMap(({ value }) => collectScalars(value, SECRET_KEY))
  const output = stderr
    .slice(Math.max(stderr.search(/^Error: /m), 0))
    .replace(/^Error: |\s*Use --debug flag to render out invalid YAML/g, '')
    .trim()
  const problems =
    output.includes(SCHEMA_FAILURE) && /^- /m.test(output)
      ? listSchemaViolations(output, failed)
      : [{ message: `helm cannot render this: ${output}`, location: locateTemplateError(output, failed) }]
  return problems.map(({ message, location }) =>
    createRenderError({ message: redactMessage(message, secretValues), location }),
  )
}

function listSchemaViolations(
  output: string,
  { values, release }: FailedRelease,
): { message: string; location: Location }[] {
  let chartName = ''
  return output.split(/\n(?! )/).flatMap((text) => {
    chartName = /^(\S+):$/.exec(text)?.[1] ?? chartName
    const [, pointer, dottedPath = '', cause = ''] = SCHEMA_VIOLATION.exec(text) ?? []
    if (cause === '') return []
    const keys = pointer?.split('/').slice(1) ?? dottedPath.split('.').filter((key) => key !== '(root)')
    const extraKey = ADDITIONAL_PROPERTY.exec(cause)?.[1]
    const path: Path = [...keys, ...(extraKey ? [extraKey] : [])].map((key) =>
      /^\d+$/.test(key) ? Number(key) : key.replaceAll('~1', '/').replaceAll('~0', '~'),
    )
    // The paths of a subchart are relative to its name.
    const [entry] = [path, [chartName, ...path]]
      .flatMap((candidate) =>
        values.toReversed().map((document) => {
          const depth = countExistingSegments(document.value, candidate)
          return { document, path: candidate, missingCount: candidate.length - depth }
        }),
      )
      .sort((a, b) => a.missingCount - b.missingCount)
    if (!extraKey && entry && isPlaceholder(getValueAtPath(entry.document.value, entry.path))) return []
    const location = entry?.document.locate(entry.path, 'key') ?? release.locate([])
    const isSecret = path.some((key) => SECRET_KEY.test(String(key)))
    const message = `the values.schema.json of ${chartName} rejects the values: ${text.slice(2)}`
    return [{ message, location: isSecret ? omitExcerpt(location) : location }]
  })
}

function locateTemplateError(output: string, { findTemplate, release }: FailedRelease): Location {
  const positions = [...output.matchAll(TEMPLATE_POSITION)].flatMap(([, path = '', line = '1']) => {
    const template = findTemplate(path)
    return template ? [{ file: template.name, line: Number(line), column: 1, lineText: '' }] : []
  })
  return positions.at(-1) ?? omitExcerpt(release.locate([]))
}
