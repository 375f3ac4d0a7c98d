// The result of one Pod Security check, and the phrases that its messages share.
import { compareCodePoints, type Path } from '@crdkit/runtime/internal'
import type { PodField, PodFields } from './pod-fields.ts'

export interface Violation {
  readonly reason: string
  readonly detail: string
  /** The first offending field, from the pod. */
  readonly path: Path
}

/** `minor` is the minor number of the version of the Pod Security Standards. */
export type PodCheck = (pod: PodFields, minor: number) => Violation | undefined

/** Returns `undefined` if there are no `offendingFields`. */
export function createViolation(
  offendingFields: readonly PodField<unknown>[],
  reason: string,
  detail: string,
): Violation | undefined {
  const [first] = offendingFields
  return first && { reason, detail, path: first.path }
}

export function pluralize(noun: string, items: readonly unknown[]): string {
  return items.length === 1 ? noun : `${noun}s`
}

/** Server quirk: the quotes escape nothing. */
export function quoteList(items: readonly string[]): string {
  return items.map((item) => `"${item}"`).join(', ')
}

/** Such as `volumes "a", "b"`. */
export function formatNamedList(noun: string, names: readonly string[]): string {
  return `${pluralize(noun, names)} ${quoteList(names)}`
}

/** Such as `container "a" uses`. */
export function formatUsers(noun: string, names: readonly string[]): string {
  return `${formatNamedList(noun, names)} ${names.length === 1 ? 'uses' : 'use'}`
}

/** Returns the distinct values of `fields` as sorted strings. */
export function listValues(fields: readonly PodField<unknown>[]): string[] {
  return [...new Set(fields.map(({ value }) => String(value)))].sort(compareCodePoints)
}

export function listContainerNames(fields: readonly PodField<unknown>[]): string[] {
  return [...new Set(fields.flatMap(({ containerName }) => containerName ?? []))]
}

/** Names the owners of `fields`, such as `pod and containers "a", "b"`. */
export function formatOwners(fields: readonly PodField<unknown>[]): string {
  const names = listContainerNames(fields)
  const hasPodField = fields.some(({ containerName }) => containerName === undefined)
  return [hasPodField && 'pod', names.length > 0 && formatNamedList('container', names)].filter(Boolean).join(' and ')
}
