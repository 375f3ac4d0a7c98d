// Runs recorded cases through crdkit, and reports how its results differ from the recorded ones.

import { isDeepStrictEqual } from 'node:util'
import { admit, CrdError, InputError, type Kind, type KubernetesVersion, kindOf, parseCrd, readDocuments } from 'crdkit'
import { encodeText, formatCauses, type Request, type Suite, type Text } from './cases.ts'
import { formatCrdkitCauses, formatServerCauses } from './crd-causes.ts'

/** How a result differs. For an object this is the first level of comparison that fails. */
export type DifferenceKind = 'acceptance' | 'outcome' | 'message' | 'laxer' | 'stricter' | 'misread'

export interface Difference {
  readonly name: string
  readonly category: DifferenceKind
  readonly expected: unknown
  readonly actual: unknown
}

export function compareSuite(
  { suite, crd, answer, requests }: Suite,
  kubernetesVersion: KubernetesVersion,
): Difference[] {
  let kind: Kind
  try {
    kind = kindOf(parseCrd(deepFreeze(crd), { kubernetesVersion }), crd.spec.versions[0].name)
  } catch (error) {
    if (!(error instanceof CrdError)) throw error
    if (answer.accepted) return [{ name: suite, category: 'stricter', expected: answer, actual: error.message }]
    const [expected, actual] = [formatServerCauses(answer, crd), formatCrdkitCauses(error.issues)]
    return isDeepStrictEqual(actual, expected) ? [] : [{ name: suite, category: 'outcome', expected, actual }]
  }
  if (!answer.accepted) return [{ name: suite, category: 'laxer', expected: answer, actual: 'accepted' }]
  return requests.flatMap((request) => compareRequest(kind, `${suite} / ${request.name}`, request))
}

function compareRequest(kind: Kind, name: string, { op, old, object, answer }: Request): Difference[] {
  const subresource = op === 'updateStatus' ? 'status' : undefined
  const actual = admit(kind, deepFreeze(object), { old: deepFreeze(old), subresource, unknownFields: 'warn' })
  const createDifference = (category: DifferenceKind): Difference[] => [{ name, category, expected: answer, actual }]
  // A 400 has no causes to compare.
  const hasSameCauses = (part: 'reason' | 'message'): boolean =>
    actual.ok ||
    !answer.causes ||
    isDeepStrictEqual(formatCauses({ causes: actual.issues }, part), formatCauses(answer, part))

  if (actual.ok !== answer.accepted) return createDifference('acceptance')
  if (actual.ok ? !isDeepStrictEqual(actual.value, answer.object) : !hasSameCauses('reason'))
    return createDifference('outcome')
  const hasSameWarnings = isDeepStrictEqual(actual.warnings.toSorted(), (answer.warnings ?? []).toSorted())
  return hasSameCauses('message') && hasSameWarnings ? [] : createDifference('message')
}

export function compareText(text: Text): Difference[] {
  const { name, answer } = text
  try {
    const actual = readDocuments(encodeText(text))
    if (isDeepStrictEqual(actual, answer.documents)) return []
    return [{ name, category: answer.documents ? 'misread' : 'laxer', expected: answer, actual }]
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return answer.documents ? [{ name, category: 'stricter', expected: answer, actual: error.message }] : []
  }
}

/** Freezes `value` recursively, so that mutating an argument throws. */
function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}
