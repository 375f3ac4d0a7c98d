// Checks that the CRD's schema and rules cannot express, since they depend on the user, other objects or a deletion.
import { ConfigMapKind } from '@crdkit/kubernetes/core/v1'
import type { Operator } from '@crdkit/operator'
import { alphaConversion } from './conversion.ts'
import { StoreKind } from './generated/example.com/v1/index.ts'

const CREATOR_ANNOTATION = 'example.com/created-by'
const PROTECTED_ANNOTATION = 'example.com/protected'

export function addWebhooks(operator: Operator): void {
  operator.convert(alphaConversion)

  operator.mutate(StoreKind, ({ metadata }, { old, user }) => {
    const creator = old ? old.metadata.annotations?.[CREATOR_ANNOTATION] : user.username
    if (creator) metadata.annotations = { ...metadata.annotations, [CREATOR_ANNOTATION]: creator }
  })

  const configMaps = operator.cache(ConfigMapKind)
  operator.validate(
    StoreKind,
    ({ metadata: { name = '', namespace, annotations }, spec }, { operation, old, deny, warn }) => {
      if (operation === 'DELETE') {
        if (annotations?.[PROTECTED_ANNOTATION]) deny(`remove the annotation ${PROTECTED_ANNOTATION} first`)
        return
      }
      // A Service's name must start with a letter, and a StatefulSet puts its name plus 11 characters in a label.
      if (!/^[a-z][a-z0-9-]{0,51}$/.test(name))
        deny('must be a letter and up to 51 letters, digits or dashes', 'metadata.name')
      const { settings } = spec
      if (settings && settings !== old?.spec.settings && !configMaps.get(settings, { namespace })) {
        warn(`there is no ConfigMap ${settings} yet`)
      }
    },
    { operations: ['CREATE', 'UPDATE', 'DELETE'] },
  )
}
