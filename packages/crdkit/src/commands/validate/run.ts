import { Workspace } from '@crdkit/validate'
import type { Report } from '@crdkit/validate/internal/report'
import { loadTargets } from '../../config/config.ts'
import { processWorkspaceOptions } from '../../input/context.ts'
import { EXIT_CODE, type ExitCode } from '../../terminal/exit-code.ts'
import { stderr, stdout } from '../../terminal/printer.ts'
import type { ValidateFlags } from './flags.ts'
import { printGithub } from './formats/github.ts'
import { printValidationJson } from './formats/json.ts'
import { printSarif } from './formats/sarif.ts'
import { printStoredObjects } from './formats/stored.ts'
import { printValidationText } from './formats/text.ts'
import { createModulePolicy, getTargetCrdInputs } from './module-trust.ts'
import { resolveValidateSettings } from './settings.ts'
import { freezeYoungGenerationSize } from './young-generation.ts'

export async function run(inputs: string[], flags: ValidateFlags): Promise<ExitCode> {
  const settings = resolveValidateSettings(inputs, flags)
  const { crds, config, target, kubeconfig } = settings
  const getModuleSkipReason = createModulePolicy(inputs, flags, settings.allowEmpty ?? false)
  const baseline =
    settings.baseline === undefined
      ? undefined
      : (await import('./baseline.ts')).openBaseline(settings.baseline, settings)
  const workspace = new Workspace({
    ...processWorkspaceOptions,
    getModuleSkipReason,
    onManyObjects: () => freezeYoungGenerationSize(),
  })
  const report = await workspace.createReport({
    ...settings,
    isLastRun: true,
    targets: crds
      ? undefined
      : loadTargets({ config, target, kubeconfig })?.map((each) => getTargetCrdInputs(each, flags)),
    includeStoredObjects: settings.print,
    isAccepted: baseline?.isAccepted,
  })
  if (baseline) stderr.printLine(baseline.complete(report))
  printValidationReport(report, settings)
  if (report.hasUnusableInput) return EXIT_CODE.error
  return report.ok ? EXIT_CODE.success : EXIT_CODE.findings
}

function printValidationReport(
  report: Report,
  { format = 'text', print: includeObjects = false }: ValidateFlags,
): void {
  if (includeObjects && format === 'text') printStoredObjects(report)
  if (format === 'text') printValidationText(report, includeObjects ? stderr : stdout)
  else if (format === 'json') printValidationJson(report, includeObjects)
  else if (format === 'github') printGithub(report)
  else printSarif(report)
}
