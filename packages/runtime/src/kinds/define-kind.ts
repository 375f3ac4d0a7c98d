import type { KindDescriptor } from '../model/descriptor.ts'
import { assertKnownFormat, formatApiVersion } from '../model/descriptor-access.ts'
import type { Kind, KindTraits } from '../model/kind.ts'
import type { Resource } from '../model/meta.ts'
import { admit } from '../write/admit.ts'

/**
 * Creates a kind from the `descriptor` in generated code. The schema is not read until its first use.
 *
 * @throws if the code was generated for a newer runtime; the message says which version to install.
 */
export function defineKind<
  Written extends Resource = Resource,
  Defaulted extends Resource = Written,
  Traits extends KindTraits = KindTraits,
>(descriptor: KindDescriptor): Kind<Written, Defaulted, Traits> {
  assertKnownFormat(descriptor)
  const { group, version, subresources } = descriptor
  const kind: Kind<Written, Defaulted, Traits> = {
    group,
    version,
    apiVersion: formatApiVersion(descriptor),
    kind: descriptor.kind,
    listKind: descriptor.listKind,
    plural: descriptor.plural,
    singular: descriptor.singular,
    shortNames: descriptor.shortNames ?? [],
    categories: descriptor.categories ?? [],
    scope: descriptor.scope,
    subresources: { status: subresources?.status ?? false, scale: subresources?.scale },
    printerColumns: descriptor.printerColumns ?? [],
    selectableFields: descriptor.selectableFields ?? [],
    ...(descriptor.verbs && { verbs: descriptor.verbs }),
    ...(descriptor.builtIn && { builtIn: true }),
    schema: descriptor,
    '~standard': {
      version: 1,
      vendor: 'crdkit',
      validate(value) {
        const result = admit<Defaulted>(kind, value, { stored: true })
        return result.ok ? { value: result.value } : { issues: result.issues }
      },
    },
  }
  return kind
}
