import { escapeMarkdown, renderCodeBlock, renderCodeSpan, renderDescription } from '@crdkit/generator/internal/markdown'
import { createFunctionNames, MODULES, type RootModule } from '@crdkit/generator/internal/typescript'
import { joinWrappedLines } from '@crdkit/schema/internal/model'
import { getApiGroups, hasBuiltInKind, type KindSummary, type ModuleSummary } from './module-summary.ts'
import type { ResolvedPackageSettings } from './settings.ts'

interface ExampleKind {
  readonly kind: KindSummary
  readonly directory: string
}

/** Returns a package's README. It uses only names from the CRDs, and those cannot contain Markdown markup. */
export function generatePackageReadme(
  modules: readonly ModuleSummary[],
  settings: ResolvedPackageSettings,
  root: readonly RootModule[],
): string {
  const { name, description, describes, docs } = settings
  const rows = modules.flatMap(({ kinds, directory }) =>
    kinds.map((kind) => formatKindRow(kind, `${name}/${directory}`)),
  )
  const example = findExampleKind(modules)
  const isInRoot = root.some(({ directory, selectedExports }) => directory === example?.directory && !selectedExports)
  const sections = [
    `# ${renderCodeSpan(name)}`,
    ...renderDescription(description ?? ''),
    ...(describes ? formatReleaseNotice(describes, settings, modules) : []),
    hasBuiltInKind(modules)
      ? 'Objects are decoded and checked with no cluster. The server has further checks of built-in kinds, so it may reject an object that passes.'
      : 'Objects are defaulted and validated as kube-apiserver would do it, CEL rules included, with no cluster.',
    example && formatUsageSection(example.kind, isInRoot ? name : `${name}/${example.directory}`),
    '## Kinds',
    ['| Kind | Scope | Module |', '|---|---|---|', ...rows].join('\n'),
    root.length > 0 && `\`${name}\` itself exports ${describeRootExports(root, modules)}.`,
    docs && `The [API reference](${encodeURI(docs)}/README.md) describes every field.`,
  ]
  return `${sections.filter(Boolean).join('\n\n')}\n`
}

/** Returns a phrase that describes which of `modules` the package root exports. */
function describeRootExports(root: readonly RootModule[], modules: readonly ModuleSummary[]): string {
  const description =
    root.length === modules.length
      ? 'all of them'
      : `those of ${root.map(({ directory }) => renderCodeSpan(directory)).join(', ')}`
  return root.some(({ selectedExports }) => selectedExports)
    ? `${description}. A name that two modules share refers to the module that exported it first`
    : description
}

/** Returns the kind for the usage example: ConfigMap, which is well known, or else the first that supports create. */
function findExampleKind(modules: readonly ModuleSummary[]): ExampleKind | undefined {
  const examples = modules.flatMap(({ kinds, directory }) => kinds.map((kind): ExampleKind => ({ kind, directory })))
  return (
    examples.find(({ kind }) => kind.resource === 'configmaps') ??
    examples.find(({ kind }) => kind.builtInVerbs?.includes('create') ?? true)
  )
}

/**
 * Returns the paragraphs that name `release` and show how to regenerate the package. The command filters by group, not
 * by kind, because another release may have other kinds.
 */
function formatReleaseNotice(
  release: string,
  { name, catalogProject }: ResolvedPackageSettings,
  modules: readonly ModuleSummary[],
): string[] {
  const notice = `**This package describes ${escapeMarkdown(joinWrappedLines(release))}.**`
  if (hasBuiltInKind(modules)) return [`${notice} Other releases have other fields and kinds.`]
  const groups = getApiGroups(modules)
  const directory = name.slice(name.indexOf('/') + 1)
  const inputs = [
    ...(catalogProject ? [`catalog:${catalogProject}@VERSION`] : []),
    `cluster: --group ${groups.join(',')}`,
  ]
  const catalogPhrase = catalogProject ? "another release in crdkit's catalog, or from " : ''
  return [
    `${notice} Other releases differ: it may reject their examples, ` +
      `or accept what your cluster rejects. To generate it from ${catalogPhrase}the CRDs in your own cluster, ` +
      'with `crdkit` installed:',
    renderCodeBlock(
      'sh',
      inputs.map((input) => `npx crdkit generate ${input} -o ${directory} --package ${name}`).join('\n'),
    ),
    `\`npm install ./${directory}\` then replaces this package with it. Nested types may have other names there.`,
  ]
}

function formatKindRow({ scope, isDeprecated, names }: KindSummary, module: string): string {
  const note = isDeprecated ? ' (deprecated)' : ''
  return `| \`${names.type}\`${note} | ${scope} | \`${module}\` |`
}

function formatUsageSection(kind: KindSummary, module: string): string {
  const { type, defaulted, descriptor } = kind.names
  const functions = createFunctionNames(type)
  return `\`\`\`ts
import { connect } from '${MODULES.client}/node'
import { ${functions.createClient}, ${functions.validate} } from '${module}'

declare const manifest: unknown

const result = ${functions.validate}(manifest)
if (result.ok) {
  const client = ${functions.createClient}(await connect())
  await client.create(result.value)
} else {
  for (const { field, message } of result.issues) console.error(field, message)
}
\`\`\`

\`connect\` needs \`${MODULES.client}\` among your dependencies. Validation does not.

## Exports

Every kind has exports like these:

| Export | Description |
|---|---|
| type \`${type}\` | The object as you write it |
| type \`${defaulted}\` | The object with its defaults filled in |
| \`${functions.build}(fields)\` | The object, with \`apiVersion\` and \`kind\` filled in |
| \`${functions.default}(object)\` | A defaulted copy |
| \`${functions.validate}(value, options?)\` | The server's response to a create, or with \`{ old }\` to an update |
| \`${functions.is}(value)\` | A type guard |
| \`${functions.createClient}(cluster, options?)\` | A typed client |
| \`${descriptor}\` | Names, scope and schema; also a Standard Schema |`
}
