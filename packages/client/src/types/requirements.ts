// The requirements of a client method on its kind, as the type of `this`. If the kind does not meet one, that type is a
// string literal, so no call compiles and the error gives the reason. The method still exists, so any client is
// assignable to `Client`.
import type { Kind, TraitsOf } from '@crdkit/runtime'
import type { ConditionOf } from './objects.ts'

/** An indexed access type, like `IfNamespaced`, so that a function that is generic in the kind can make every call. */
type Requires<IsMet, Description extends string> = (true extends IsMet
  ? { value: unknown }
  : { value: `a kind with ${Description}` })['value']

/** Whether `K` supports `Verb`. A kind that does not list its verbs supports all of them. */
export type HasVerb<K extends Kind, Verb extends string> =
  TraitsOf<K> extends { verbs: infer Verbs } ? (Verb extends Verbs ? true : false) : true

export type RequiresVerb<K extends Kind, Verb extends string> = Requires<HasVerb<K, Verb>, `the verb ${Verb}`>

export type RequiresStatus<K extends Kind> = Requires<TraitsOf<K>['status'], 'a status subresource'>

export type RequiresScale<K extends Kind> = Requires<TraitsOf<K>['scale'], 'a scale subresource'>

export type RequiresConditions<K extends Kind> = Requires<
  [ConditionOf<K>] extends [never] ? false : true,
  'status.conditions'
>

export type RequiresBuiltIn<K extends Kind> = Requires<
  'builtIn' extends keyof TraitsOf<K> ? TraitsOf<K>['builtIn'] : false,
  'strategic merge, which custom resources lack'
>
