import { InputError, type SourceDocument } from '@crdkit/schema/internal/read'
import { omitChartTemplates } from './charts.ts'
import type { Input, InputContext, ReadOptions } from './context.ts'
import { parseOrSkip } from './file-category.ts'
import { getScheme, isCatalogInput, isGitInput } from './schemes.ts'
import type { Source } from './source.ts'

/** The prefix of a cluster as an input, and of the name of each source that is read from it. */
export const CLUSTER_PREFIX = 'cluster:'

export function createArgumentInputs(texts: readonly string[]): Input[] {
  return texts.map((text) => ({ text, base: '.' }))
}

/** Returns the sources of `inputs`. A file that several inputs include is returned once. */
export async function findSources(
  context: InputContext,
  inputs: readonly Input[],
  options: ReadOptions,
): Promise<Source[]> {
  // Fetches run in parallel, and the first error in the order of `inputs` is thrown.
  const fetches = inputs.map((input) =>
    isGitInput(input.text) || isCatalogInput(input.text) ? findInputSources(context, input, options) : undefined,
  )
  await Promise.allSettled(fetches)
  const sources = new Map<string, Source>()
  for (const [index, input] of inputs.entries()) {
    for (const source of await (fetches[index] ?? findInputSources(context, input, options))) {
      const key = context.files.getAbsolutePath(source.name)
      if (source.named || !sources.has(key)) sources.set(key, source)
    }
  }
  return [...sources.values()]
}

/** Reads every document of `inputs`. */
export async function readInputs(
  context: InputContext,
  inputs: readonly Input[],
  options: ReadOptions,
): Promise<SourceDocument[]> {
  return (await findSources(context, inputs, options)).flatMap((source) => parseOrSkip(context, source, source.read))
}

/** An error without a location gets that of `input` in the config file. */
async function findInputSources(context: InputContext, input: Input, options: ReadOptions): Promise<readonly Source[]> {
  try {
    if (input.text === '') throw new InputError({ message: 'an input is empty', hint: 'Is a shell variable unset?' })
    const sources = await getScheme(context, input.text).findSources(context, input, options)
    return options.keepsTemplates ? sources : omitChartTemplates(context, sources, options.onlyCrds ?? false)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(...error.problems.map((problem) => ({ location: input.location, ...problem })))
  }
}
