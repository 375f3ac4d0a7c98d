import type { KubernetesVersion } from '@crdkit/runtime/internal'
import { type EstimatedVersion, EXPRESSION_BUDGET, SCHEMA_BUDGET } from '@crdkit/schema/internal/crd'
import {
  createCrdInputs,
  type InputFlags,
  loadCrds,
  selectKubernetesVersion,
  type VersionFlags,
} from '@crdkit/validate/internal/input'
import { inputContext } from '../../input/context.ts'
import { EXIT_CODE, type ExitCode } from '../../terminal/exit-code.ts'
import { writeJson } from '../../terminal/json.ts'
import { printCostText } from './text.ts'

type CostFlags = InputFlags & VersionFlags & { readonly format: 'text' | 'json' }

export async function run(inputs: string[], flags: CostFlags): Promise<ExitCode> {
  const kubernetesVersion = await selectKubernetesVersion(inputContext, flags, inputs)
  const estimates: EstimatedVersion[] = []
  const onCost = (estimate: EstimatedVersion): void => {
    estimates.push({ ...estimate, expressions: estimate.expressions.toSorted((a, b) => b.cost - a.cost) })
  }
  await loadCrds(inputContext, createCrdInputs(inputs, flags), { kubernetesVersion, isInstalled: true, onCost })
  const ok = estimates.every(({ issues }) => issues.length === 0)
  if (flags.format === 'json') printCostJson(estimates, ok, kubernetesVersion)
  else printCostText(estimates, kubernetesVersion)
  return ok ? EXIT_CODE.success : EXIT_CODE.findings
}

function printCostJson(
  estimates: readonly EstimatedVersion[],
  ok: boolean,
  kubernetesVersion: KubernetesVersion,
): void {
  const schemas = estimates.map(({ crd, version, document, total, expressions, issues }) => ({
    crd,
    version,
    file: document.file,
    ok: issues.length === 0,
    total,
    expressions: expressions.map(({ field, key, text, path, each, times, cost }) => {
      return { field, key, text, line: document.locate(path).line, each, times, cost }
    }),
    issues: issues.map(({ field, reason, message }) => ({ field, reason, message })),
  }))
  writeJson({ ok, kubernetesVersion, budgets: { expression: EXPRESSION_BUDGET, schema: SCHEMA_BUDGET }, schemas })
}
