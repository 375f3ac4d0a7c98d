// When Flux Operator installs Flux, it adds its own kinds to two enums of Flux's CRDs. Only a repository that uses the
// operator names those kinds, so the lookup always accepts them.
import { getValueAtPath } from '@crdkit/runtime/internal'
import type { InputContext } from '../input/context.ts'
import type { IndexedCrd } from '../input/crd-index.ts'

const OPERATOR_KINDS = ['FluxInstance', 'ResourceSet', 'ResourceSetInputProvider']

/** By CRD name, the list in `spec` whose items have the enum as `kind`. */
const PATCHED_LISTS = new Map([
  ['alerts.notification.toolkit.fluxcd.io', 'eventSources'],
  ['receivers.notification.toolkit.fluxcd.io', 'resources'],
])

/** Returns `crd` as Flux Operator installs it, which for any other CRD is `crd` itself. */
export function addFluxOperatorKinds({ cache }: InputContext, crd: IndexedCrd): IndexedCrd {
  const list = PATCHED_LISTS.get(crd.head.name)
  if (list === undefined) return crd
  const enumPath = `schema.openAPIV3Schema.properties.spec.properties.${list}.items.properties.kind.enum`
  return cache.memoize(
    'fluxOperator',
    crd,
    [],
    (): IndexedCrd => ({
      ...crd,
      contentKey: `${crd.contentKey}/flux-operator`,
      read() {
        const document = crd.read()
        const value = structuredClone(document.value)
        for (const index of crd.head.versions.keys()) {
          const kinds = getValueAtPath(getValueAtPath(value, ['spec', 'versions', index]), enumPath)
          if (Array.isArray(kinds)) kinds.push(...OPERATOR_KINDS.filter((kind) => !kinds.includes(kind)))
        }
        return { ...document, value }
      },
    }),
  )
}
