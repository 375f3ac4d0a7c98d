import type { Check } from '../../model/check.ts'
import type { SchemaNode } from '../../model/descriptor.ts'
import { parseSelector, selectNodes } from './selector.ts'

/** Returns an error for each path in `check` that does not exist under `node`. Such a check would silently pass. */
export function findCheckPathErrors(node: SchemaNode, check: Check): string[] {
  const targets = selectNodes(node, parseSelector(check.for))
  if (targets.includes(undefined)) return [`the "for" path "${check.for}" does not exist in the type`]
  const unknownPath = check.silentUnlessChanged?.find((path) =>
    selectNodes(node, parseSelector(path)).includes(undefined),
  )
  if (unknownPath) return [`the path "${unknownPath}" does not exist in the type`]
  const { required, forbidden, atLeastOne, atMostOne, except, at } = check
  const isUnresolvable = (path: string): boolean =>
    targets.some((target) => selectNodes(target as SchemaNode, parseSelector(path)).includes(undefined))
  return [required, forbidden, atLeastOne, atMostOne, except, at]
    .flatMap((paths) => paths ?? [])
    .filter(isUnresolvable)
    .map((path) => `the path "${path}" does not exist in the checked value`)
}
