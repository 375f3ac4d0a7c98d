// `--policies cluster:` reads the objects that configure admission from a cluster.
import { ApiError, type Connection } from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import type { JsonObject } from '@crdkit/runtime'
import {
  formatLabelSelector,
  getValueAtPath,
  type LabelSelector,
  type ResourceJson,
  stringifyJson,
} from '@crdkit/runtime/internal'
import { InputError, readSource, type SourceDocument } from '@crdkit/schema/internal/read'
import type { InputContext } from '@crdkit/validate/internal/input'
import type { ClusterConnectOptions } from './cluster.ts'

const POLICY_GROUP = 'admissionregistration.k8s.io'
const POLICY_KINDS = ['ValidatingAdmissionPolicy', 'MutatingAdmissionPolicy']
/** In order of preference. */
const POLICY_VERSIONS = ['v1', 'v1beta1', 'v1alpha1']
const PAGE_SIZE = '500'
const API_VERSION = /^([a-z\d][a-z\d.-]*\/)?[a-z\d][a-z\d-]*$/

/** An entry of a discovery APIResourceList, with the `apiVersion` of that list. */
interface ServedResource {
  readonly apiVersion: string
  readonly name: string
  readonly kind: string
}

interface ParamRef {
  readonly name?: string
  readonly namespace?: string
  readonly selector?: LabelSelector
}

/** Returns the Namespaces, LimitRanges, policies and bindings, and the params of the bindings with their CRDs. */
export async function readClusterAdmissionConfig(
  context: InputContext,
  input: string,
  connectOptions: ClusterConnectOptions,
): Promise<SourceDocument[]> {
  let connection: Connection | undefined
  try {
    connection = await connect({ ...connectOptions, onWarning: () => {} })
    return await new AdmissionConfigReader(context, input, connection).read()
  } catch (error) {
    throw new InputError({ message: `cannot read the policies of "${input}": ${(error as Error).message}` })
  } finally {
    connection?.close()
  }
}

class AdmissionConfigReader {
  readonly #context: InputContext
  readonly #input: string
  readonly #connection: Connection
  readonly #discovery = new Map<string, Promise<ServedResource[]>>()
  readonly #lists = new Map<string, Promise<ResourceJson[]>>()
  /** By a file name such as `cluster:/namespaces/shop/limitranges/defaults`. */
  readonly #objects = new Map<string, ResourceJson>()

  constructor(context: InputContext, input: string, connection: Connection) {
    this.#context = context
    this.#input = input
    this.#connection = connection
  }

  async read(): Promise<SourceDocument[]> {
    await Promise.all([
      this.#list({ apiVersion: 'v1', name: 'namespaces', kind: 'Namespace' }),
      this.#list({ apiVersion: 'v1', name: 'limitranges', kind: 'LimitRange' }),
      ...POLICY_KINDS.map((kind) => this.#readPolicies(kind)),
    ])
    return [...this.#objects].flatMap(([file, object]) => readSource(file, stringifyJson(object, 2)))
  }

  async #readPolicies(kind: string): Promise<void> {
    const apiVersions = POLICY_VERSIONS.map((version) => `${POLICY_GROUP}/${version}`)
    const listKind = async (name: string): Promise<ResourceJson[]> => {
      const resource = await this.#findResource(apiVersions, name)
      return resource ? this.#list(resource) : []
    }
    const [policies, bindings] = await Promise.all([listKind(kind), listKind(`${kind}Binding`)])
    const paramKinds = new Map(
      policies.map((policy) => [policy.metadata.name, getValueAtPath(policy, 'spec.paramKind')]),
    )
    for (const binding of bindings) {
      const { policyName, paramRef } = binding.spec as { policyName?: string; paramRef?: ParamRef }
      const paramKind = paramKinds.get(policyName) as { apiVersion: string; kind: string } | undefined
      const resource = paramKind && (await this.#findResource([paramKind.apiVersion], paramKind.kind))
      if (resource && paramRef) await this.#readParams(resource, paramRef)
    }
  }

  /** A `paramRef` without a namespace refers to that of each request, so it is looked up in all. */
  async #readParams(resource: ServedResource, { name, namespace, selector = {} }: ParamRef): Promise<void> {
    const query = name ? selectName(name) : { labelSelector: formatLabelSelector(selector) }
    await this.#list(resource, query, namespace)
    const [group, version] = resource.apiVersion.split('/')
    if (!version || !group?.includes('.')) return
    const crds = {
      apiVersion: 'apiextensions.k8s.io/v1',
      name: 'customresourcedefinitions',
      kind: 'CustomResourceDefinition',
    }
    await this.#list(crds, selectName(`${resource.name}.${group}`))
  }

  /** Returns the resource of `kind` in the first of `apiVersions` that serves it. */
  async #findResource(apiVersions: readonly string[], kind: string): Promise<ServedResource | undefined> {
    for (const apiVersion of apiVersions.filter((candidate) => API_VERSION.test(candidate))) {
      const resources = await this.#discovery.getOrInsertComputed(apiVersion, () => this.#discover(apiVersion))
      const resource = resources.find((candidate) => candidate.kind === kind && !candidate.name.includes('/'))
      if (resource) return resource
    }
    return undefined
  }

  async #discover(apiVersion: string): Promise<ServedResource[]> {
    try {
      const { resources } = await this.#connection.request<{ resources: ServedResource[] }>({
        path: getGroupVersionPath(apiVersion),
      })
      return resources.map(({ name, kind }) => ({ apiVersion, name, kind }))
    } catch (error) {
      if (error instanceof ApiError && error.code === 404) return []
      throw error
    }
  }

  /** Lists and records the objects that `query` selects. After a 403, it warns and returns none. */
  #list(resource: ServedResource, query: Record<string, string> = {}, namespace?: string): Promise<ResourceJson[]> {
    const segments = [...(namespace ? ['namespaces', namespace] : []), resource.name].map(encodeURIComponent)
    const path = `${getGroupVersionPath(resource.apiVersion)}/${segments.join('/')}`
    return this.#lists.getOrInsertComputed(JSON.stringify([path, query]), async () => {
      try {
        const items = await Array.fromAsync(this.#iterateItems(path, query))
        return items.map((item) => this.#record(resource, item))
      } catch (error) {
        if (!(error instanceof ApiError && (error.code === 403 || error.code === 404))) throw error
        this.#context.reportWarning({ message: `"${this.#input}" did not list ${resource.name}: ${error.message}` })
        return []
      }
    })
  }

  async *#iterateItems(path: string, selectors: Record<string, string>): AsyncIterable<ResourceJson> {
    let continueToken: string | undefined
    do {
      const query = { ...selectors, limit: PAGE_SIZE, ...(continueToken && { continue: continueToken }) }
      const page = await this.#connection.request<{ items: ResourceJson[]; metadata: JsonObject }>({ path, query })
      yield* page.items
      continueToken = page.metadata.continue as string | undefined
    } while (continueToken)
  }

  #record({ apiVersion, kind, name: plural }: ServedResource, item: ResourceJson): ResourceJson {
    const { namespace, name } = item.metadata
    // The items of a built-in list have no apiVersion or kind.
    const object = Object.assign(item, { apiVersion, kind })
    const group = apiVersion.includes('/') ? `.${apiVersion.split('/')[0]}` : ''
    this.#objects.set(`${this.#input}/${namespace ? `namespaces/${namespace}/` : ''}${plural}${group}/${name}`, object)
    return object
  }
}

function getGroupVersionPath(apiVersion: string): string {
  return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}`
}

function selectName(name: string): Record<string, string> {
  return { fieldSelector: `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}` }
}
