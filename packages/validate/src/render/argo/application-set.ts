// Generates the Applications of an ApplicationSet from its lists and from the directories and files of the repository.
import { posix } from 'node:path'
import { deepEqual, getValueAtPath, isObject, stringifyJson } from '@crdkit/runtime/internal'
import type { SourceDocument } from '@crdkit/schema/internal/read'
import picomatch from 'picomatch'
import { toRecord } from '../../manifests/manifest.ts'
import type { ValidationFinding } from '../../report/report.ts'
import type { BuildOptions, Expansion } from '../cluster.ts'
import { getItems, getString, getSubdocument } from '../documents.ts'
import { createMissingReferenceError, createOmission, createStaticPlan, type RenderedObject } from '../plan.ts'
import type { RenderSession } from '../session.ts'
import type { SourceFile } from '../source-file.ts'
import { matchGlob } from '../source-root.ts'
import { expandApplication } from './application.ts'
import { fillTemplate, normalizeName, type Parameters } from './template.ts'

/** A matrix multiplies its generators, and may be nested. */
const MAX_APPLICATION_COUNT = 10_000

interface Generated {
  readonly parameters: Parameters
  /** The files that the parameters come from. */
  readonly files: readonly SourceFile[]
  /** True if further parameters come from a cluster or a service. */
  readonly isOpen?: boolean
}

interface GeneratorContext {
  readonly session: RenderSession
  readonly isGoTemplate: boolean
  readonly findings: ValidationFinding[]
}

const UNKNOWN_OUTPUT: readonly Generated[] = [{ parameters: {}, files: [], isOpen: true }]

/** Returns the roots of the Applications of the ApplicationSet `definition`. */
export function expandApplicationSet(
  session: RenderSession,
  definition: RenderedObject,
  clusterName: string,
): Expansion {
  const spec = getSubdocument(definition.document, 'spec')
  const template = getSubdocument(spec, 'template')
  const context: GeneratorContext = { session, isGoTemplate: toRecord(spec.value).goTemplate === true, findings: [] }
  const builds: BuildOptions[] = []
  for (const generator of getItems(spec, 'generators')) {
    const overrides = Object.values(toRecord(generator.value)).map((settings) => toRecord(settings).template)
    const fields = [template.value, ...overrides].reduce(mergeMaps, { kind: 'Application' })
    for (const { parameters, files, isOpen } of runGenerator(context, generator, {})) {
      const document = { ...template, value: fillTemplate(fields, parameters, context.isGoTemplate) }
      const { source, sources } = toRecord(toRecord(document.value).spec)
      const isUnresolved =
        stringifyJson([source ?? null, sources ?? null]).includes('{{') ||
        /source/.test(getString(spec, 'templatePatch') ?? '')
      if (isUnresolved) {
        const plan = createStaticPlan({ omissions: [createOmission('generators', generator)] })
        builds.push({ root: undefined, plan, definition })
        continue
      }
      const dependent: RenderedObject = {
        ...definition,
        dependsOn: (predicate) => definition.dependsOn(predicate) || files.some(predicate),
      }
      const expansion = expandApplication(session, dependent, document, clusterName)
      builds.push(...expansion.builds)
      // A selector or another generator may discard this Application.
      if (!isOpen) context.findings.push(...expansion.findings)
    }
  }
  return { builds, findings: context.findings }
}

/** `outer` are the parameters of the preceding generator of a matrix, which `generator` may use. */
function runGenerator(context: GeneratorContext, raw: SourceDocument, outer: Parameters): readonly Generated[] {
  const generator = { ...raw, value: fillTemplate(raw.value, outer, context.isGoTemplate) }
  const { list, git, matrix, merge, selector } = toRecord(generator.value)
  let output = UNKNOWN_OUTPUT
  if (isObject(list) && !list.elementsYaml)
    output = getItems(generator, 'list', 'elements').map(({ value }) => ({ parameters: toRecord(value), files: [] }))
  else if (git) output = runGitGenerator(context, getSubdocument(generator, 'git'))
  else if (matrix) output = runMatrixGenerator(context, getItems(generator, 'matrix', 'generators'), outer)
  else if (merge) output = runMergeGenerator(context, getSubdocument(generator, 'merge'), outer)
  return selector ? output.map((generated) => ({ ...generated, isOpen: true })) : output
}

function runMatrixGenerator(
  context: GeneratorContext,
  [first, second]: SourceDocument[],
  outer: Parameters,
): readonly Generated[] {
  if (!first || !second) return UNKNOWN_OUTPUT
  return runGenerator(context, first, outer)
    .values()
    .flatMap((a) => runGenerator(context, second, { ...outer, ...a.parameters }).map((b) => combine(b, a)))
    .take(MAX_APPLICATION_COUNT)
    .toArray()
}

function runMergeGenerator(context: GeneratorContext, merge: SourceDocument, outer: Parameters): readonly Generated[] {
  const [base = UNKNOWN_OUTPUT, ...others] = getItems(merge, 'generators').map((item) =>
    runGenerator(context, item, outer),
  )
  const overrides = others.flat()
  if (overrides.some(({ isOpen }) => isOpen)) return UNKNOWN_OUTPUT
  const keys = getItems(merge, 'mergeKeys').map(({ value }) => String(value))
  const hasSameKeys = (a: Generated, b: Generated): boolean =>
    keys.every((key) => deepEqual(getValueAtPath(a.parameters, key), getValueAtPath(b.parameters, key)))
  return base.map((generated) =>
    overrides.filter((override) => hasSameKeys(generated, override)).reduce(combine, generated),
  )
}

function runGitGenerator(
  { session, isGoTemplate, findings }: GeneratorContext,
  git: SourceDocument,
): readonly Generated[] {
  const type = toRecord(git.value).files ? 'file' : 'directory'
  const items = getItems(git, type === 'file' ? 'files' : 'directories')
  const { included = [], excluded = [] } = Object.groupBy(items, ({ value }) =>
    toRecord(value).exclude ? 'excluded' : 'included',
  )
  const isExcluded = picomatch(
    excluded.flatMap((item) => getString(item, 'path') ?? []),
    { dot: true },
  )
  const url = getString(git, 'repoURL') ?? ''
  const prefix = getString(git, 'pathParamPrefix')
  return included.flatMap((item): readonly Generated[] => {
    const glob = getString(item, 'path')?.replace(/\/$/, '') ?? ''
    const { base, isGlob } = picomatch.scan(glob)
    if (glob === '' || glob.includes('{{') || !session.ownSources.isOwnSource(url, url, base)) return UNKNOWN_OUTPUT
    const source = { tree: session.repository, directory: session.ownSources.findBaseDirectory(git, base) }
    const matches = matchGlob(source, glob, !isGlob).filter(
      ([path, entry]) => entry.type === type && (type === 'file' || !/(^|\/)\./.test(path)),
    )
    if (matches.length === 0)
      findings.push(
        createMissingReferenceError(getSubdocument(item, 'path'), `${JSON.stringify(glob)} matches no ${type}`),
      )
    return matches
      .filter(([path]) => !isExcluded(path))
      .flatMap(([matchPath, entry]) => {
        const file = entry.type === 'file' ? entry.file : undefined
        const path = createPathParameters(
          file ? posix.dirname(matchPath) : matchPath,
          file && posix.basename(matchPath),
        )
        const contents = file ? file.documents.flatMap(({ value }) => value) : [{}]
        return contents.map((content) => {
          const parameters = { ...toRecord(content), ...(prefix ? { [prefix]: { path } } : { path }) }
          const values = fillTemplate(toRecord(git.value).values, parameters, isGoTemplate)
          return { parameters: values ? { ...parameters, values } : parameters, files: file ? [file] : [] }
        })
      })
  })
}

function createPathParameters(path: string, filename: string | undefined): Parameters {
  const basename = posix.basename(path)
  const fileFields = filename && { filename, filenameNormalized: normalizeName(filename) }
  return { path, basename, basenameNormalized: normalizeName(basename), segments: path.split('/'), ...fileFields }
}

/** Returns the union of `base` and `override`, whose parameters take precedence. */
function combine(base: Generated, override: Generated): Generated {
  return {
    parameters: toRecord(mergeMaps(base.parameters, override.parameters)),
    files: [...base.files, ...override.files],
    isOpen: base.isOpen === true || override.isOpen === true,
  }
}

/** Merges maps at every depth. An empty value of `override` does not count. */
function mergeMaps(base: unknown, override: unknown): unknown {
  if (!isObject(base) || !isObject(override)) return override === '' ? (base ?? override) : (override ?? base)
  return {
    ...base,
    ...Object.fromEntries(Object.entries(override).map(([key, value]) => [key, mergeMaps(base[key], value)])),
  }
}
