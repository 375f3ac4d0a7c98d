import { ApiError, createClient } from '@crdkit/client'
import { connect } from '@crdkit/client/node'
import type { JsonObject } from '@crdkit/runtime'
import { type CrdModel, type CrdVersion, createKindFromModel } from '@crdkit/schema/internal/model'
import { InputError } from '@crdkit/schema/internal/read'
import { parseClusterInput } from '../../input/cluster-schemes.ts'
import { inputContext } from '../../input/context.ts'
import { showProgress } from '../../terminal/printer.ts'

export interface ListedObject {
  readonly crd: string
  readonly version: string
  readonly value: JsonObject
}

/** Lists the objects of each of `crdVersions` in all namespaces. */
export async function readClusterObjects(
  input: string,
  crdVersions: readonly { readonly crd: CrdModel; readonly version: CrdVersion }[],
  kubeconfig: string | undefined,
): Promise<ListedObject[]> {
  const throwListError = (error: Error): never => {
    throw new InputError({ message: `cannot list the objects of "${input}": ${error.message}` })
  }
  const connection = await connect(parseClusterInput(input, kubeconfig)).catch(throwListError)
  const lists: ListedObject[][] = []
  for (const { crd, version } of crdVersions) {
    showProgress(`Listing ${crd.name}`)
    try {
      const { items } = await createClient(createKindFromModel(crd, version), connection).list({
        allNamespaces: crd.scope === 'Namespaced',
      })
      lists.push(items.map((value) => ({ crd: crd.name, version: version.name, value: value as JsonObject })))
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 404)) throwListError(error as Error)
      inputContext.reportWarning({ message: `"${input}" does not serve ${crd.name} ${version.name}` })
    }
  }
  return lists.flat()
}
