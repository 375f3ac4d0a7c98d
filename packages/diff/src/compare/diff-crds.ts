import { DEFAULT_VERSION, type KubernetesVersion, runWithVersion } from '@crdkit/runtime/internal'
import type { CrdModel, CrdNames } from '@crdkit/schema/internal/model'
import {
  CHECKS,
  type CheckId,
  type Difference,
  type DifferenceReporter,
  type DiffFinding,
  describeChange,
} from '../findings/finding.ts'
import { reportUnhandledChanges } from './compare-checks.ts'
import { compareVersions } from './compare-versions.ts'
import { compareUnstoredFields, compareWithStored } from './storage.ts'

const HANDLED_PROPERTIES: ReadonlySet<string> = new Set<keyof CrdModel>(['scope', 'names', 'versions'])

/**
 * Returns the effects of replacing the CRDs `old` with `next` on stored objects, writers and readers. If no finding is
 * `breaking`, the new CRDs accept every create that the old ones did, on a server of `kubernetesVersion`.
 */
export function diffCrds(
  old: readonly CrdModel[],
  next: readonly CrdModel[],
  kubernetesVersion: KubernetesVersion = DEFAULT_VERSION,
): DiffFinding[] {
  return runWithVersion(kubernetesVersion, () => diffCrdLists(old, next))
}

function diffCrdLists(old: readonly CrdModel[], next: readonly CrdModel[]): DiffFinding[] {
  const successors = new Map(next.map((crd) => [crd.name, crd]))
  const oldCrdFindings = old.flatMap((crd) => {
    const successor = successors.get(crd.name)
    successors.delete(crd.name)
    return successor ? diffCrd(crd, successor) : toFindings([describeCrdRemoval(crd, next)], crd)
  })
  const addedCrdFindings = [...successors.values()].flatMap((crd) =>
    crd.versions.flatMap((version) => toFindings(compareUnstoredFields(undefined, crd, version), crd, version.name)),
  )
  return [...oldCrdFindings, ...addedCrdFindings]
}

function diffCrd(old: CrdModel, next: CrdModel): DiffFinding[] {
  const differences: Difference[] = []
  const report: DifferenceReporter = (check, message, details) => differences.push({ check, message, ...details })
  if (old.scope !== next.scope) reportChange('scope-changed', 'scope', old.scope, next.scope, report)
  compareNames(old.names, next.names, report)
  reportUnhandledChanges(old, next, HANDLED_PROPERTIES, report)

  const versionNames = new Set([...old.versions, ...next.versions].map(({ name }) => name))
  const versionFindings = [...versionNames].flatMap((name) => {
    const [before, after] = [old, next].map(({ versions }) => versions.find((version) => version.name === name))
    const found = [
      ...(after ? compareWithStored(old, next, after) : []),
      ...(before ? compareVersions(before, after) : []),
      ...(after ? compareUnstoredFields(old, next, after) : []),
    ]
    return toFindings(found, old, name)
  })
  return [...toFindings(differences, old), ...versionFindings]
}

function describeCrdRemoval({ group, names }: CrdModel, next: readonly CrdModel[]): Difference {
  const renamed = next.find((crd) => crd.group === group && crd.names.kind === names.kind)
  const changeText = renamed
    ? `${describeChange('the plural', names.plural, renamed.names.plural)}, which makes it another CRD`
    : 'the CRD was removed'
  return { check: 'crd-removed', message: `${changeText}; deleting a CRD deletes its objects` }
}

function compareNames(old: CrdNames, next: CrdNames, report: DifferenceReporter): void {
  if (old.kind !== next.kind) {
    // The other names default to forms of the kind, so they need no separate findings.
    reportChange('kind-changed', 'kind', old.kind, next.kind, report)
    return
  }
  if (old.listKind !== next.listKind) reportChange('kind-changed', 'listKind', old.listKind, next.listKind, report)
  if (old.singular !== next.singular) reportChange('name-removed', 'singular', old.singular, next.singular, report)
  for (const [list, noun] of [
    ['shortNames', 'the short name'],
    ['categories', 'the category'],
  ] as const) {
    for (const name of old[list].filter((oldName) => !next[list].includes(oldName))) {
      report('name-removed', `${noun} ${name} was removed, so kubectl commands that use it miss this kind`, {
        identity: [list, name],
      })
    }
  }
}

function reportChange(check: CheckId, name: string, before: string, after: string, report: DifferenceReporter): void {
  report(check, describeChange(`the ${name}`, before, after), { identity: [name, before, after] })
}

/** Converts `differences` to findings, merging duplicates such as those from a missing and a null value. */
function toFindings(differences: readonly Difference[], crd: CrdModel, version?: string): DiffFinding[] {
  const distinct = new Map(differences.map((found) => [`${found.check} ${found.path} ${found.message}`, found]))
  return [...distinct.values()].map((found) => ({ ...found, severity: CHECKS[found.check], crd: crd.name, version }))
}
