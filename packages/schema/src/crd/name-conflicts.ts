// The server stores a CRD whose names conflict with another CRD of its group, and does not serve it.
// See apiextensions-apiserver's pkg/controller/status/naming_controller.go.
import type { Issue } from '@crdkit/runtime'
import { createInvalidIssue, type Path } from '@crdkit/runtime/internal'
import type { CrdSummary } from './summary.ts'

type NamedCrd = Pick<CrdSummary, 'name' | 'group' | 'names'>

interface NameClaim {
  /** Resource names share one namespace, and kind names another. */
  readonly namespace: 'resource' | 'kind'
  readonly label: string
  /** Relative to `spec.names`. */
  readonly path: Path
  readonly name: string
}

/** A name that a CRD requests, with the claim of the CRD `owner` that already has it. */
export interface NameConflict extends NameClaim {
  readonly existing: NameClaim & { readonly owner: string }
}

/** The names that some CRDs have. Checking another CRD takes constant time, however many there are. */
export class ClaimedNames {
  readonly #claims = new Map<string, NameConflict['existing'][]>()

  constructor(crds: readonly NamedCrd[] = []) {
    for (const crd of crds) this.add(crd)
  }

  add(crd: NamedCrd): void {
    for (const claim of listClaims(crd))
      this.#claims.getOrInsert(getClaimKey(crd, claim), []).push({ ...claim, owner: crd.name })
  }

  /** Returns the names of `crd` that another CRD already has, in the order in which the server checks them. */
  findConflicts(crd: NamedCrd): NameConflict[] {
    return listClaims(crd).flatMap((claim) => {
      const existing = this.#claims.get(getClaimKey(crd, claim))?.find(({ owner }) => owner !== crd.name)
      return existing ? [{ ...claim, existing }] : []
    })
  }

  /** Returns an error for each result of {@link findConflicts}. */
  validate(crd: NamedCrd): Issue[] {
    return toIssues(this.findConflicts(crd))
  }
}

/** Returns the names of `crd` that one of `others` already has, in the order in which the server checks them. */
export function findNameConflicts(crd: NamedCrd, others: readonly NamedCrd[]): NameConflict[] {
  return new ClaimedNames(others.filter(({ group }) => group === crd.group)).findConflicts(crd)
}

/** Returns an error for each result of {@link findNameConflicts}. */
export function validateNameConflicts(crd: NamedCrd, others: readonly NamedCrd[]): Issue[] {
  return toIssues(findNameConflicts(crd, others))
}

function getClaimKey({ group }: NamedCrd, { namespace, name }: NameClaim): string {
  return `${group} ${namespace} ${name}`
}

function toIssues(conflicts: readonly NameConflict[]): Issue[] {
  // The singular and the list kind default from the kind, so a conflict of kinds implies theirs.
  const kindConflicts = conflicts.filter(({ label }) => label === 'kind')
  return (kindConflicts.length > 0 ? kindConflicts : conflicts).map(({ path, name, existing }) =>
    createInvalidIssue(
      ['spec', 'names', ...path],
      name,
      `is already in use as the ${existing.label} of ${existing.owner}; the server would store this CRD and not accept its names`,
    ),
  )
}

function listClaims({ names }: NamedCrd): NameClaim[] {
  return [
    { namespace: 'resource', label: 'plural', path: ['plural'], name: names.plural },
    { namespace: 'resource', label: 'singular', path: ['singular'], name: names.singular },
    ...names.shortNames.map(
      (name, index): NameClaim => ({ namespace: 'resource', label: 'short name', path: ['shortNames', index], name }),
    ),
    { namespace: 'kind', label: 'kind', path: ['kind'], name: names.kind },
    { namespace: 'kind', label: 'list kind', path: ['listKind'], name: names.listKind },
  ]
}
