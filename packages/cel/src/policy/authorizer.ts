// The variable `authorizer`. Upstream: apiserver's pkg/cel/library/authz.go.
import { OLDEST_VERSION, validateDns1123Label, validateDns1123Subdomain } from '@crdkit/runtime/internal'
import { type Cost, getScanCost } from '../cost/cost.ts'
import type { Library, LibraryDefinition } from '../declarations/library.ts'
import type { Declarations } from '../declarations/overload.ts'
import { createType } from '../declarations/signature.ts'
import { MapValue } from '../values/collections.ts'
import { Opaque, type OpaqueType } from '../values/opaque.ts'
import { CelError, type Result, type Value } from '../values/value.ts'
import { createObjectType } from './variable-types.ts'

/** What an expression asks. It has either a `path` or a `resource`. */
export interface AuthorizationCheck {
  /** The user to check instead of the request's. */
  readonly serviceAccount?: { readonly namespace: string; readonly name: string } | undefined
  readonly verb: string
  readonly path?: string
  readonly group?: string
  readonly resource?: string
  readonly subresource?: string
  readonly namespace?: string
  readonly name?: string
}

export interface AuthorizationDecision {
  readonly allowed: boolean
  readonly reason: string
}

/** The attributes that the calls so far have set, and the function that decides on them. */
interface PendingCheck extends Omit<AuthorizationCheck, 'verb'> {
  readonly authorize: (check: AuthorizationCheck) => AuthorizationDecision
}

const AUTHORIZER = 'kubernetes.authorization.Authorizer'
const PATH_CHECK = defineType<PendingCheck>('PathCheck')
const GROUP_CHECK = defineType<PendingCheck>('GroupCheck')
const RESOURCE_CHECK = defineType<PendingCheck>('ResourceCheck')
const DECISION = defineType<AuthorizationDecision>('Decision')

/** The server declares `authorizer.requestResource` as a variable of its own. Here it is a field. */
export const AUTHORIZER_TYPE = createObjectType(AUTHORIZER, { requestResource: createType(RESOURCE_CHECK.name) })

function defineType<Data>(shortName: string): OpaqueType<Data> {
  const name = `kubernetes.authorization.${shortName}`
  return { name, format: () => name, equals: () => new CelError('no such overload') }
}

export class AuthorizerValue extends MapValue {
  readonly check: PendingCheck
  readonly #requestResource: Omit<AuthorizationCheck, 'verb'>

  /** `requestResource` has the attributes of the request that is being admitted. */
  constructor(check: PendingCheck, requestResource: Omit<AuthorizationCheck, 'verb'> = {}) {
    super()
    this.check = check
    this.#requestResource = requestResource
  }

  override get type(): string {
    return AUTHORIZER
  }

  get goType(): string {
    return AUTHORIZER
  }

  size(): number {
    return 1
  }

  keys(): Value[] {
    return []
  }

  find(key: Value): Result | undefined {
    return key === 'requestResource'
      ? new Opaque(RESOURCE_CHECK, { ...this.check, ...this.#requestResource })
      : undefined
  }

  equals(): CelError {
    return new CelError('no such overload')
  }
}

export const authorizerLibrary: Library = { name: 'authorizer', define }

/** Two checks fit in the cost limit of an expression, and three do not. */
const CHECK_COST: Cost = () => 350_000

/** A list, and 50 units for each requirement that the selector could hold, at two characters each. */
const SELECTOR_COST: Cost = (sizes, _check, selector) =>
  10 + getScanCost(sizes.size(selector)) + 50 * Math.ceil(sizes.size(selector) / 2)

function define(): LibraryDefinition {
  const [path, group, resource, decision] = [PATH_CHECK, GROUP_CHECK, RESOURCE_CHECK, DECISION].map(({ name }) => name)
  const createSetter =
    (field: 'subresource' | 'namespace' | 'name') =>
    ({ data }: Opaque<PendingCheck>, value: string): Result =>
      new Opaque(RESOURCE_CHECK, { ...data, [field]: value })
  const check = {
    run: ({ data }: Opaque<PendingCheck>, verb: string): Result =>
      new Opaque(DECISION, data.authorize({ ...data, verb })),
    cost: CHECK_COST,
  }
  // RBAC ignores selectors.
  const selector = {
    run: (pending: Opaque<PendingCheck>): Result => pending,
    cost: SELECTOR_COST,
    since: '1.32',
  } as const
  const functions: Declarations = {
    [`(${AUTHORIZER}).path(string): ${path}`]: ({ check }: AuthorizerValue, value: string) =>
      value.trim() ? new Opaque(PATH_CHECK, { ...check, path: value }) : new CelError('path must not be empty'),
    [`(${AUTHORIZER}).group(string): ${group}`]: ({ check }: AuthorizerValue, value: string) =>
      new Opaque(GROUP_CHECK, { ...check, group: value }),
    [`(${AUTHORIZER}).serviceAccount(string, string): ${AUTHORIZER}`]: selectServiceAccount,
    [`(${group}).resource(string): ${resource}`]: ({ data }: Opaque<PendingCheck>, value: string) =>
      value.trim()
        ? new Opaque(RESOURCE_CHECK, { ...data, resource: value })
        : new CelError('resource must not be empty'),
    [`(${resource}).subresource(string): ${resource}`]: createSetter('subresource'),
    [`(${resource}).namespace(string): ${resource}`]: createSetter('namespace'),
    [`(${resource}).name(string): ${resource}`]: createSetter('name'),
    [`(${resource}).fieldSelector(string): ${resource}`]: selector,
    [`(${resource}).labelSelector(string): ${resource}`]: selector,
    [`(${path}).check(string): ${decision}`]: check,
    [`(${resource}).check(string): ${decision}`]: check,
    [`(${decision}).allowed(): bool`]: ({ data }: Opaque<AuthorizationDecision>) => data.allowed,
    [`(${decision}).reason(): string`]: ({ data }: Opaque<AuthorizationDecision>) => data.reason,
    // Only a webhook authorizer can fail.
    [`(${decision}).errored(): bool`]: () => false,
    [`(${decision}).error(): string`]: () => '',
  }
  return { since: OLDEST_VERSION, functions }
}

function selectServiceAccount({ check }: AuthorizerValue, namespace: string, name: string): Result {
  if (validateDns1123Subdomain(name).length > 0) return new CelError('Invalid service account name')
  if (validateDns1123Label(namespace).length > 0) return new CelError('Invalid service account namespace')
  return new AuthorizerValue({ ...check, serviceAccount: { namespace, name } })
}
