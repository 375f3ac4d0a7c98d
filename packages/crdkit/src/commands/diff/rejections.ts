// Finds CRD updates that the server rejects. These checks need `status` and the conversion settings, which CrdModel
// lacks, so they read the source documents.

import type { DiffFinding } from '@crdkit/diff/internal'
import type { Issue, KubernetesVersion } from '@crdkit/runtime'
import { stringifyJson } from '@crdkit/runtime/internal'
import {
  type CrdSummary,
  getStoredVersions,
  summarizeCrd,
  validateCaBundleUpdate,
  validateNameConflicts,
} from '@crdkit/schema/internal/crd'
import type { SourceDocument } from '@crdkit/schema/internal/read'

/** Returns findings for the CRD updates that the server would reject, or whose names it would not accept. */
export function createRejectionFindings(
  old: readonly SourceDocument[],
  next: readonly SourceDocument[],
  kubernetesVersion: KubernetesVersion,
): DiffFinding[] {
  const oldCrdsByName = new Map(old.map(({ value }) => [summarizeCrd(value).name, value]))
  const summaries = next.map(({ value }) => summarizeCrd(value))
  const summariesByName = Map.groupBy(summaries, ({ name }) => name)
  const [oldNames, earlierNames] = [new NameIndex(), new NameIndex()]
  for (const oldCrd of oldCrdsByName.values()) oldNames.add(summarizeCrd(oldCrd))
  const findings = next.flatMap(({ value }, index): DiffFinding[] => {
    const summary = summaries[index] as CrdSummary
    const oldCrd = oldCrdsByName.get(summary.name)
    const existingConflicts = oldCrd ? oldNames.findConflicts(summarizeCrd(oldCrd)).map(({ message }) => message) : []
    const newConflicts = earlierNames
      .findConflicts(summary)
      .filter(({ message }) => !existingConflicts.includes(message))
    earlierNames.add(summary)
    const issues = [...newConflicts, ...(oldCrd ? validateCaBundleUpdate(value, oldCrd, kubernetesVersion) : [])]
    const rejection = { severity: 'breaking', check: 'refused-by-server', crd: summary.name } as const
    // The versions of one CRD may be in several files. Removing a served or storage version has its own finding.
    const newVersions = (summariesByName.get(summary.name) ?? []).flatMap(({ versions }) => versions)
    const inUse = summarizeCrd(oldCrd).versions.filter(({ served, storage }) => served || storage)
    const droppedVersions = getStoredVersions(oldCrd).filter(
      (name) => ![...newVersions, ...inUse].some((candidate) => candidate.name === name),
    )
    return [
      ...issues.map(
        ({ field, message }): DiffFinding => ({
          ...rejection,
          message: `${field}: ${message}`,
          identity: [field, message],
        }),
      ),
      ...droppedVersions.map((version) => ({
        ...rejection,
        version,
        message:
          'the server rejects the removal of this version until a migration removes it from status.storedVersions',
      })),
    ]
  })
  return [...new Map(findings.map((finding) => [stringifyJson(finding), finding])).values()]
}

/** Indexes CRDs by the names that they claim, so that a CRD is compared only with those that share a name. */
class NameIndex {
  readonly #claimants = new Map<string, { readonly crd: CrdSummary; readonly index: number }[]>()
  #crdCount = 0

  add(crd: CrdSummary): void {
    const claimant = { crd, index: this.#crdCount++ }
    for (const key of getNameKeys(crd)) this.#claimants.getOrInsert(key, []).push(claimant)
  }

  /** Returns the conflicts of `crd`. Each names the first CRD that was added with the name. */
  findConflicts(crd: CrdSummary): Issue[] {
    const claimants = getNameKeys(crd).flatMap((key) => this.#claimants.get(key) ?? [])
    const others = claimants.sort((a, b) => a.index - b.index).map((claimant) => claimant.crd)
    return validateNameConflicts(crd, others)
  }
}

function getNameKeys({ group, names }: CrdSummary): string[] {
  return [names.plural, names.singular, names.kind, names.listKind, ...names.shortNames].map(
    (name) => `${group} ${name}`,
  )
}
