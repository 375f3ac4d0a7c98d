import { Workspace } from '@crdkit/validate'
import type { KindIndex } from '@crdkit/validate/internal/kinds'
import { loadTargets } from '../../config/config.ts'
import { explainKind, resolveVersion } from '../../explain/explain-kind.ts'
import {
  createUnknownKindError,
  findKind,
  type KindMatch,
  type KindQuery,
  parseKindQuery,
} from '../../explain/select-kind.ts'
import { processWorkspaceOptions } from '../../input/context.ts'
import { EXIT_CODE, type ExitCode } from '../../terminal/exit-code.ts'
import { writeJson } from '../../terminal/json.ts'
import type { ValidateFlags } from '../validate/flags.ts'
import { createModulePolicy, getTargetCrdInputs } from '../validate/module-trust.ts'
import { resolveValidateSettings } from '../validate/settings.ts'
import { printExplanation } from './text.ts'

interface ExplainFlags extends Pick<ValidateFlags, 'crds' | 'config' | 'target' | 'kubeconfig' | 'kubernetesVersion'> {
  readonly apiVersion?: string
  readonly recursive?: boolean
  readonly format: 'text' | 'json'
}

export async function run(
  argument: string,
  { apiVersion, recursive = false, format, ...flags }: ExplainFlags,
): Promise<ExitCode> {
  const { index, match } = await selectKind(parseKindQuery(argument, apiVersion), flags)
  const explanation = await explainKind(index, match, recursive ? Infinity : 1)
  if (format === 'json') writeJson(explanation)
  else printExplanation(explanation, recursive)
  return EXIT_CODE.success
}

async function selectKind(query: KindQuery, flags: ValidateFlags): Promise<{ index: KindIndex; match: KindMatch }> {
  const settings = resolveValidateSettings(['.'], flags)
  const { crds, config, target, kubeconfig } = settings
  const workspace = new Workspace({
    ...processWorkspaceOptions,
    getModuleSkipReason: createModulePolicy([], flags, false),
  })
  // A built-in kind takes precedence, so it needs no CRD to be read, unless the query may go on with a CRD's group.
  if (!flags.crds) {
    const index = await workspace.indexKinds({ ...settings, crds: undefined }, false)
    const match = findKind(index.listBuiltInKinds(), query)
    if (match && (await startsWithField(index, match))) return { index, match }
  }
  const targets = crds
    ? undefined
    : loadTargets({ config, target, kubeconfig })?.map((each) => getTargetCrdInputs(each, flags))
  const index = await workspace.indexKinds({ ...settings, targets }, !flags.crds && !target)
  const summaries = await index.listKinds()
  const match = findKind(summaries, query)
  if (!match) throw createUnknownKindError(summaries, query)
  return { index, match }
}

async function startsWithField(index: KindIndex, match: KindMatch): Promise<boolean> {
  const [fieldName] = match.fieldNames
  return fieldName === undefined || (await resolveVersion(index, match)).schema.properties.has(fieldName)
}
