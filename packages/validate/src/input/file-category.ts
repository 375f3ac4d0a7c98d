// A directory holds other tools' files beside manifests, and some of them are not YAML or JSON that kubectl reads.
// This file distinguishes those from a manifest with a syntax error, by their text and their path.
import { basename, dirname, join, sep } from 'node:path'
import { decodeText, InputError, type Problem } from '@crdkit/schema/internal/read'
import type { InputContext } from './context.ts'
import type { FileCache } from './file-cache.ts'
import type { Source } from './source.ts'

/**
 * `invalid`: a parse error in the file is an error of the run. `template`: a template that renders to manifests.
 * `unrelated`: no manifest, and written in another tool's dialect.
 */
export type FileCategory = 'invalid' | 'template' | 'unrelated'

export const CRD_KIND_LINE: RegExp = /^ *kind: +["']?((Custom|Composite)ResourceDefinition|ConstraintTemplate)\b/m

const JSON_HEADER_KEY = /["'](apiVersion|kind|metadata|spec)["']\s*:/gi
/** One of these lines is enough to identify a manifest, such as a truncated one. */
const HEADER_LINE = /^(apiVersion:\s*["']?([\w.-]+\/)?v\d|kind:\s*["']?[A-Z])/m
const KUBERNETES_JSON = /"apiVersion"\s*:\s*"([\w.-]+\/)?v\d|"io\.k8s\.|x-kubernetes-group-version-kind/

const TEMPLATE_DELIMITER = /\{[{%#]/
const JINJA_STATEMENT = /\{%[-+]?\s*[a-z]/
const TEMPLATE_FILE_NAME = /\.(j2|jinja2?|tmpl|tpl|gotmpl|template)\./i
/** Delimiters of template languages, and a YAML tag such as `!Ref` or `!!python/name:`. */
export const FOREIGN_SYNTAX: RegExp = /\{[{%#]|<%|[$%]\{|@\w[\w.]*@|(^|[\s[,])!!?[A-Za-z]/

/** Classifies `source`, for which parsing threw `error`. A file that the user named is always `invalid`. */
export function classifyUnparsableFile(files: FileCache, source: Source, error: InputError): FileCategory {
  const [problem] = error.problems
  // An error without a location is an I/O error or a size limit, so the content is unknown.
  if (source.named || !source.bytes || !problem?.location) return 'invalid'
  const text = readText(source)
  if (!hasManifestHeader(text)) {
    const isOtherDialect =
      /\.json$/i.test(source.name) || FOREIGN_SYNTAX.test(text) || !problem.message.startsWith('invalid YAML')
    return isOtherDialect ? 'unrelated' : 'invalid'
  }
  // A ConfigMap may hold template text, so the parse error itself must be at a delimiter, or a statement unindented.
  const errorLine = text.split('\n', problem.location.line).at(-1) ?? ''
  const isTemplateFile = JINJA_STATEMENT.test(text) || dirname(source.name).split(sep).includes('templates')
  const isAtDelimiter = TEMPLATE_DELIMITER.test(errorLine) || /^\{[%#]/m.test(text)
  return (isTemplateFile && isAtDelimiter) || isDeclaredTemplate(files, source) ? 'template' : 'invalid'
}

/** Returns true if `source` is a template of manifests by its path: `app.j2.yaml`, or in an Ansible role's `templates/`. */
export function isDeclaredTemplate(files: FileCache, source: Source): boolean {
  if (source.named) return false
  if (!isRoleTemplate(files, source.name) && !TEMPLATE_FILE_NAME.test(basename(source.name))) return false
  const text = readText(source)
  return TEMPLATE_DELIMITER.test(text) && hasManifestHeader(text)
}

/** Returns true if `path` is in the `templates/` directory of an Ansible role. */
export function isRoleTemplate(files: FileCache, path: string): boolean {
  const [roleDirectory, ...rest] = path.split(new RegExp(`(?<=^|\\${sep})templates\\${sep}`))
  return rest.length > 0 && files.exists(join(roleDirectory as string, 'tasks'))
}

/** Returns the warning for the manifest template `file`, which is skipped. */
export function createTemplateWarning(file: string): Problem {
  return {
    message: `${file} is a template, and was skipped`,
    hint: 'Render it and give crdkit the result.',
  }
}

/** Returns the result of `parse`, or an empty array if `source` cannot be parsed and is a template or unrelated. */
export function parseOrSkip<T>(context: InputContext, source: Source, parse: () => T[]): T[] {
  try {
    return parse()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const category = classifyUnparsableFile(context.files, source, error)
    if (category === 'invalid') throw error
    if (category === 'template' && CRD_KIND_LINE.test(readText(source))) {
      context.reportWarning(createTemplateWarning(source.name))
    }
    return []
  }
}

/** NUL characters are removed so that UTF-16 without a byte order mark is recognised as a manifest. */
function readText(source: Source): string {
  return decodeText(source.bytes?.() ?? '').replaceAll('\0', '')
}

/** Returns true if `text` has a Kubernetes `apiVersion` or `kind`, or two of an object's keys, at its top level. */
export function hasManifestHeader(text: string): boolean {
  if (HEADER_LINE.test(text)) return true
  const indentation = /^([ \t]*)(?!---)[^\s#]/m.exec(text)?.[1] ?? ''
  const yamlHeaderKey = new RegExp(
    `(?:^(?:${indentation})?["']?|^\\{|, *)(apiVersion|kind|metadata|spec)["']? *[:=]`,
    'gim',
  )
  const isJson = /^\s*(\{(?![{%#])|\[|\/[/*])/.test(text)
  if (isJson && KUBERNETES_JSON.test(text)) return true
  const matches = [...text.matchAll(yamlHeaderKey), ...(isJson ? text.matchAll(JSON_HEADER_KEY) : [])]
  return new Set(matches.map(([, key = '']) => key.toLowerCase())).size >= 2
}
