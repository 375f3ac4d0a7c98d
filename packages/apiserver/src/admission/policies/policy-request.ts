// One request as policies see it. The values of its CEL variables are built once, for all policies.
// Upstream: apiserver's pkg/admission/plugin/cel/condition.go and webhook/predicates.
import {
  type ActivationInputs,
  type AuthorizationCheck,
  AuthorizerValue,
  type CelResult,
  toCelValue,
  toPartialValue,
  Unknown,
} from '@crdkit/cel/internal/policy'
import type { Kind } from '@crdkit/runtime'
import type { ResourceJson } from '@crdkit/runtime/internal'
import { omitUndefined, setMetadata } from '../../json.ts'
import { createIdentifier } from '../../kinds/served-kind.ts'
import { type LabelRequirement, matchesRequirements } from '../../label-selector.ts'
import type { ObjectIdentifier } from '../../status.ts'
import type { Task } from '../../task.ts'
import type { AdmissionPlugin, AdmissionRequest } from '../plugin.ts'
import { authorize, createServiceAccountUser } from '../rbac.ts'
import {
  combineUnknowns,
  createUnknownField,
  createUnknownNamespace,
  createUnknownVariable,
  findServerSetFields,
  isUnknown,
  type ObjectStage,
  type UnknownValue,
} from './unknown-inputs.ts'
import { getObjectType, type ObjectType, toSerializedObject, toVersionedObject } from './versioned-object.ts'

const NAME_LABEL = 'kubernetes.io/metadata.name'
const OPTIONS_KINDS = { CREATE: 'CreateOptions', UPDATE: 'UpdateOptions', DELETE: 'DeleteOptions' }

const UNKNOWN_AUTHORIZER = createUnknownVariable('authorizer')
const UNKNOWN_USER = createUnknownField('request', 'userInfo')
const UNKNOWN_OPTIONS = createUnknownField('request', 'options')
const UNKNOWN_NAME = createUnknownField('request', 'name')
const UNKNOWN_NAMESPACE = createUnknownField('request', 'namespace')

/** The objects of a request in one version, and the variables of the expressions that see them. */
export interface VersionedRequest {
  readonly type: ObjectType
  readonly object: ResourceJson | undefined
  readonly old: ResourceJson | undefined
  readonly inputs: ActivationInputs
  /** Server quirk: match conditions see no Namespace, and see the `request.resource` that was sent. */
  readonly conditionInputs: ActivationInputs
}

export class PolicyRequest {
  readonly attributes: AdmissionRequest
  /** Empty if the server has not generated it yet. Server quirk: also in a `deletecollection`. */
  readonly name: string
  /** Empty for a cluster-scoped object. Server quirk: that of a Namespace is its name. */
  readonly namespace: string | UnknownValue
  readonly #stage: ObjectStage
  #namespaceObject: ResourceJson | UnknownValue | undefined

  constructor(attributes: AdmissionRequest, phase: AdmissionPlugin['phase']) {
    const { name = '', namespace } = ((attributes.object ?? attributes.old) as ResourceJson).metadata
    const { kind, collection } = attributes.served
    this.attributes = attributes
    this.name = attributes.isDeleteCollection ? '' : name
    this.namespace =
      kind.scope === 'Namespaced'
        ? namespace || (UNKNOWN_NAMESPACE.value as UnknownValue)
        : collection === 'namespaces'
          ? name
          : ''
    this.#stage = attributes.old ? 'stored' : phase === 'mutating' ? 'received' : 'prepared'
  }

  /** Identifies the object in a rejection. */
  get identifier(): ObjectIdentifier {
    const { served, object } = this.attributes
    return createIdentifier(served.kind, this.name || object?.metadata.generateName || 'Unknown')
  }

  /** Returns true if the new or the old labels match. A `Scale` has none. */
  matchesObjectSelector(requirements: readonly LabelRequirement[]): boolean | UnknownValue {
    const { object, old, subresource, undecidedFields = [] } = this.attributes
    if (requirements.length === 0 || subresource === 'scale') return matchesRequirements(requirements, undefined)
    if (old && matchesRequirements(requirements, old.metadata.labels)) return true
    const findUnknown = ({ key }: LabelRequirement): unknown =>
      undecidedFields.find(({ path }) => path.every((segment, index) => segment === ['metadata', 'labels', key][index]))
        ?.value
    const known = requirements.filter((requirement) => !findUnknown(requirement))
    if (!object || !matchesRequirements(known, object.metadata.labels)) return false
    return combineUnknowns(...requirements.map(findUnknown)) ?? true
  }

  /** A Namespace is matched by its own labels, and any other cluster-scoped object always matches. */
  matchesNamespaceSelector(requirements: readonly LabelRequirement[]): boolean | UnknownValue {
    if (requirements.length === 0) return true
    const { served, object, old, subresource } = this.attributes
    const namespace = served.collection === 'namespaces' ? (subresource ? old : (object ?? old)) : this.#findNamespace()
    if (!isUnknown(namespace)) return !namespace || matchesRequirements(requirements, namespace.metadata.labels)
    if (isUnknown(this.namespace)) return namespace
    const nameRequirements = requirements.filter(({ key }) => key === NAME_LABEL)
    if (!matchesRequirements(nameRequirements, { [NAME_LABEL]: this.namespace })) return false
    return nameRequirements.length === requirements.length || namespace
  }

  /** Converts `object` and the old object for the policies that match `kind`. */
  *toVersion(kind: Kind, object = this.attributes.object): Task<VersionedRequest | UnknownValue> {
    const { served, old, reader } = this.attributes
    const isConverted = kind.apiVersion !== served.kind.apiVersion
    if (isConverted && !reader.isComplete && reader.findKind(kind.apiVersion, kind.kind)?.kindVersions.needsWebhook)
      return createUnknownVariable(`object in ${kind.apiVersion}`)
    const versioned = object && (yield* toVersionedObject(this.attributes, kind, object))
    return this.createVersion(kind, versioned, old && (yield* toVersionedObject(this.attributes, kind, old)))
  }

  /** Like `toVersion`, for objects that are already converted. */
  createVersion(kind: Kind, object: ResourceJson | undefined, old: ResourceJson | undefined): VersionedRequest {
    const { served, subresource, kubernetesVersion: version } = this.attributes
    const type = getObjectType(kind, subresource)
    const inputs: ActivationInputs = {
      version,
      object: this.#createObjectValue('object', type, object),
      oldObject: this.#createObjectValue('oldObject', type, old),
      request: this.#createRequestValue(type, kind),
      namespaceObject: this.#createNamespaceValue(),
      authorizer: this.#createAuthorizer(),
      sharedResults: new Map(),
    }
    const request = kind === served.kind ? inputs.request : this.#createRequestValue(type, served.kind)
    return { type, object, old, inputs, conditionInputs: { ...inputs, request, namespaceObject: null } }
  }

  #findNamespace(): ResourceJson | UnknownValue | undefined {
    const { namespace: name, attributes } = this
    if (isUnknown(name)) return name
    if (attributes.served.kind.scope === 'Cluster') return undefined
    this.#namespaceObject ??=
      attributes.reader.get('namespaces', '', name) ??
      (attributes.reader.isComplete ? undefined : new Unknown([{ type: 'object', kind: 'Namespace', name }] as const))
    return this.#namespaceObject
  }

  #createObjectValue(variable: 'object' | 'oldObject', type: ObjectType, object: ResourceJson | undefined): CelResult {
    if (!object) return null
    const { reader, undecidedFields = [] } = this.attributes
    const serverSetFields = reader.isComplete ? [] : findServerSetFields(variable, object, this.#stage, this.attributes)
    const fields = variable === 'object' ? [...undecidedFields, ...serverSetFields] : serverSetFields
    return toPartialValue(toSerializedObject(type, object), fields)
  }

  #createNamespaceValue(): CelResult {
    const namespace = this.#findNamespace()
    if (isUnknown(namespace))
      return isUnknown(this.namespace) ? namespace : createUnknownNamespace(this.namespace, namespace)
    if (!namespace) return null
    const { metadata, spec, status } = setMetadata(namespace, { managedFields: undefined, ownerReferences: undefined })
    return toCelValue({ metadata, spec, status })
  }

  #createRequestValue(type: ObjectType, resource: Kind): CelResult {
    const { served, subresource, operation, user, options, dryRun } = this.attributes
    const toKind = ({ group, version, kind }: Pick<Kind, 'group' | 'version' | 'kind'>): object => ({
      group,
      version,
      kind,
    })
    const toResource = ({ group, version, plural }: Kind): object => ({ group, version, resource: plural })
    const request = omitUndefined({
      uid: '',
      kind: toKind(type),
      resource: toResource(resource),
      subResource: subresource || undefined,
      requestKind: toKind(type.kind === served.kind.kind ? served.kind : type),
      requestResource: toResource(served.kind),
      requestSubResource: subresource || undefined,
      name: this.name || undefined,
      namespace: isUnknown(this.namespace) ? undefined : this.namespace || undefined,
      operation,
      userInfo: user,
      // A caller without options simulates a request that is not a dry run.
      dryRun: dryRun && options !== undefined,
      options: options && { kind: OPTIONS_KINDS[operation], apiVersion: 'meta.k8s.io/v1', ...options },
      object: null,
      oldObject: null,
    })
    const unknownFields = [
      !user && UNKNOWN_USER,
      !options && UNKNOWN_OPTIONS,
      !this.name && this.#stage === 'prepared' && UNKNOWN_NAME,
      isUnknown(this.namespace) && UNKNOWN_NAMESPACE,
    ]
    return toPartialValue(
      request,
      unknownFields.filter((field) => field !== false),
    )
  }

  #createAuthorizer(): CelResult {
    const { served, subresource, reader, user } = this.attributes
    if (!user || !reader.isComplete) return UNKNOWN_AUTHORIZER
    const authorizeCheck = (check: AuthorizationCheck): ReturnType<typeof authorize> => {
      const { serviceAccount: account } = check
      return authorize(reader, account ? createServiceAccountUser(account.namespace, account.name) : user, check)
    }
    const { group, plural: resource } = served.kind
    return new AuthorizerValue(
      { authorize: authorizeCheck },
      { group, resource, subresource, namespace: this.namespace as string, name: this.name },
    )
  }
}
