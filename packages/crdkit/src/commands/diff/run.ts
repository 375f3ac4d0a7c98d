import { isDeepStrictEqual } from 'node:util'
import {
  CounterexampleFinder,
  type DiffFinding,
  type DiffReport,
  diffCrds,
  findAdditions,
  type ReportedFinding,
} from '@crdkit/diff/internal'
import type { KubernetesVersion } from '@crdkit/runtime'
import type { EstimatedVersion } from '@crdkit/schema/internal/crd'
import type { CrdModel } from '@crdkit/schema/internal/model'
import { InputError } from '@crdkit/schema/internal/read'
import {
  CLUSTER_PREFIX,
  compileCrdDocuments,
  createCrdInputs,
  type InputFlags,
  readCrdDocuments,
  selectKubernetesVersion,
} from '@crdkit/validate/internal/input'
import { formatCount } from '@crdkit/validate/internal/text'
import { readBaseline, updateEntries, writeBaseline } from '../../baseline/baseline-file.ts'
import { inputContext, reportedWarnings } from '../../input/context.ts'
import { EXIT_CODE, type ExitCode } from '../../terminal/exit-code.ts'
import { writeJson } from '../../terminal/json.ts'
import { showProgress, stderr, stdout } from '../../terminal/printer.ts'
import { applyBaseline, type IsCompared, toBaselineFinding } from './baseline.ts'
import { toDiffJson } from './json.ts'
import { formatDiffMarkdown } from './markdown.ts'
import { findAffectedObjects, readUserObjects } from './objects.ts'
import { createOverBudgetFindings } from './over-budget.ts'
import { createRejectionFindings } from './rejections.ts'
import { printDiffText } from './text.ts'

interface DiffFlags extends InputFlags {
  readonly format: 'text' | 'json' | 'markdown'
  readonly kubernetesVersion?: string
  readonly failOnWarnings?: boolean
  readonly objects?: readonly string[]
  readonly baseline?: string
  readonly updateBaseline?: boolean
}

interface Upgrade {
  readonly old: readonly CrdModel[]
  readonly next: readonly CrdModel[]
  readonly kubernetesVersion: KubernetesVersion
  readonly findings: readonly DiffFinding[]
}

type BaselineResult = Omit<DiffReport, 'additions'>

export async function run(oldInput: string, newInput: string, flags: DiffFlags): Promise<ExitCode> {
  if ([oldInput, newInput, ...(flags.objects ?? [])].filter((input) => input === '-').length > 1) {
    throw new InputError({ message: 'standard input can be only one of the inputs' })
  }
  if (flags.updateBaseline && flags.baseline === undefined) {
    throw new InputError({ message: '--update-baseline needs --baseline FILE' })
  }
  const upgrade = await compareInputs(oldInput, newInput, flags)
  const baselineResult = await addCounterexamples(resolveBaseline(upgrade, flags), upgrade, flags)
  const report = { ...baselineResult, additions: findAdditions(upgrade.old, upgrade.next) }

  if (flags.format === 'json') writeJson(toDiffJson(report))
  else if (flags.format === 'markdown') stdout.printText(formatDiffMarkdown(report))
  else printDiffText(report)
  const hasInputWarning = flags.failOnWarnings && reportedWarnings.length > 0
  return hasInputWarning || report.findings.some((finding) => isFailingFinding(finding, flags))
    ? EXIT_CODE.findings
    : EXIT_CODE.success
}

async function compareInputs(oldInput: string, newInput: string, flags: DiffFlags): Promise<Upgrade> {
  const [oldSource, newSource] = [createCrdInputs([oldInput], flags), createCrdInputs([newInput], flags)]
  const replaced = await readCrdDocuments(inputContext, oldSource)
  const old = compileCrdDocuments(inputContext, replaced, oldSource)
  const estimates: EstimatedVersion[] = []
  const kubernetesVersion = await selectKubernetesVersion(inputContext, flags, [oldInput, newInput])
  const upgradeOptions = {
    kubernetesVersion,
    replaced,
    onCost: (estimate: EstimatedVersion) => estimates.push(estimate),
  }
  const documents = await readCrdDocuments(inputContext, newSource)
  const next = compileCrdDocuments(
    inputContext,
    documents,
    newSource,
    newInput.startsWith(CLUSTER_PREFIX) ? {} : upgradeOptions,
  )
  const findings = [
    ...diffCrds(old, next, kubernetesVersion),
    ...createOverBudgetFindings(estimates, old, next),
    ...createRejectionFindings(replaced, documents, kubernetesVersion),
  ]
  return { old, next, kubernetesVersion, findings }
}

/** Separates the findings that the baseline accepts. With --update-baseline, first adds the failing findings to it. */
function resolveBaseline(upgrade: Upgrade, flags: DiffFlags): BaselineResult {
  const { baseline, updateBaseline = false } = flags
  const { findings } = upgrade
  if (baseline === undefined) return { findings, accepted: [], stale: [] }
  const entries = readBaseline(baseline, updateBaseline)
  const isCompared = createComparedPredicate(upgrade, flags)
  const baselineResult = applyBaseline(findings, entries, isCompared)
  if (!updateBaseline) return baselineResult

  const added = baselineResult.findings.filter((finding) => isFailingFinding(finding, flags))
  const updated = updateEntries(entries, baselineResult.stale, added.map(toBaselineFinding))
  if (entries.length === 0 || !isDeepStrictEqual(updated, entries)) writeBaseline(baseline, 'diff', updated)
  stderr.printLine(
    `${baseline}: ${formatCount(added.length, 'finding')} added, ${baselineResult.stale.length} stale removed`,
  )
  return applyBaseline(findings, updated, isCompared)
}

/** Returns a predicate that is true for the CRD versions that the --group, --kind and --version filters include. */
function createComparedPredicate({ old, next }: Upgrade, flags: DiffFlags): IsCompared {
  if (!flags.group && !flags.kind && !flags.version) return () => true
  const crdsByName = Map.groupBy([...old, ...next], ({ name }) => name)
  return (crd, version) =>
    (crdsByName.get(crd) ?? []).some(
      ({ versions }) => !flags.version || !version || versions.some(({ name }) => name === version),
    )
}

/** Adds to each breaking finding a counterexample, and the objects of `--objects` that it affects. */
async function addCounterexamples(
  baselineResult: BaselineResult,
  { old, next, kubernetesVersion }: Upgrade,
  flags: DiffFlags,
): Promise<BaselineResult> {
  const counterexampleFinder = new CounterexampleFinder(old, next, kubernetesVersion)
  const objectFindings = [...baselineResult.findings, ...baselineResult.accepted].filter(canAffectObjects)
  const objects = flags.objects && (await readUserObjects(flags.objects, old, objectFindings, flags.kubeconfig))
  const objectsByCrd = objects && Map.groupBy(objects, ({ crd }) => crd)
  const addAffectedObjects = <Finding extends ReportedFinding>(finding: Finding): Finding =>
    objectsByCrd && canAffectObjects(finding)
      ? { ...finding, objects: findAffectedObjects(finding, objectsByCrd.get(finding.crd) ?? [], counterexampleFinder) }
      : finding
  const findings = baselineResult.findings.map((finding) => {
    showProgress(`Looking for examples in ${finding.crd}`)
    const example =
      counterexampleFinder.findCounterexample(finding) ??
      // Every object of a version that is gone is an example, so only a program has a use for one.
      (flags.format === 'json' ? counterexampleFinder.findUnservedExample(finding) : undefined)
    return addAffectedObjects({ ...finding, example })
  })
  return { ...baselineResult, findings, accepted: baselineResult.accepted.map(addAffectedObjects) }
}

/** A CRD that the server rejects does not affect existing objects, nor does a new field that is not stored. */
function canAffectObjects({ severity, check }: DiffFinding): boolean {
  return severity === 'breaking' && !['over-budget', 'refused-by-server', 'field-not-stored'].includes(check)
}

function isFailingFinding({ severity }: DiffFinding, { failOnWarnings = false }: DiffFlags): boolean {
  return severity === 'breaking' || failOnWarnings
}
