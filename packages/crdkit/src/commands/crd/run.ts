import type { OutputFile } from '@crdkit/generator/internal/typescript'
import { type EstimatedVersion, toCrdDiagnostic } from '@crdkit/schema/internal/crd'
import { lintCrd } from '@crdkit/schema/internal/lint'
import { dumpYaml, InputError } from '@crdkit/schema/internal/read'
import { type CrdInputs, selectKubernetesVersion, type VersionFlags } from '@crdkit/validate/internal/input'
import { inputContext } from '../../input/context.ts'
import { loadCrdManifests } from '../../input/crd-manifests.ts'
import type { ExitCode } from '../../terminal/exit-code.ts'
import { type OutputFlags, writeTargetFiles } from '../targets.ts'

type CrdFlags = OutputFlags & VersionFlags

export function run(inputs: string[], flags: CrdFlags): Promise<ExitCode> {
  return writeTargetFiles('crd', inputs, flags, async ({ source }) => ({ files: await renderCrds(source, flags) }))
}

export async function renderCrds(source: CrdInputs, flags: CrdFlags): Promise<OutputFile[]> {
  const inputs = source.inputs.map(({ text }) => text)
  const kubernetesVersion = await selectKubernetesVersion(inputContext, flags, inputs)
  const estimates: EstimatedVersion[] = []
  const manifests = await loadCrdManifests(source, {
    kubernetesVersion,
    onCost: (estimate) => estimates.push(estimate),
  })
  const overruns = estimates.flatMap(({ issues, document }) =>
    issues.filter(({ isRedundant }) => !isRedundant).map((issue) => toCrdDiagnostic(issue, document)),
  )
  if (overruns.length > 0) throw new InputError(...overruns)
  const estimatesByCrd = Map.groupBy(estimates, (estimate) => estimate.crd)
  return manifests.map(({ crd, document }) => {
    const { name } = crd.metadata
    lintCrd(document, estimatesByCrd.get(name) ?? []).forEach(inputContext.reportWarning)
    return { path: `${name}.yaml`, text: dumpYaml(crd, { replacer: replaceLoneSurrogates }) }
  })
}

/** A JavaScript string can have half of a character, which YAML cannot hold. The server would store U+FFFD too. */
function replaceLoneSurrogates(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value
}
