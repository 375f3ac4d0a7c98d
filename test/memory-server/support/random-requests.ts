// Random CRDs, and random requests that depend on a server's earlier responses.

import { admit } from '@crdkit/runtime'
import { kindOf, parseCrd } from '@crdkit/schema'
import * as fc from 'fast-check'
import { canBeTested } from '../../apply/random-requests.ts'
import { generateObject, generateUpdate } from '../../support/arbitraries/objects.ts'
import { createArbitrary, type RandomSource } from '../../support/arbitraries/random.ts'
import { crdArbitrary } from '../../support/arbitraries.ts'
import { SERVER_VERSION } from '../../support/server-version.ts'

export interface Request {
  method: string
  path: string
  query?: Record<string, string | undefined>
  contentType?: string
  accept?: string
  body?: unknown
}

/** Every observed state of each object, by name, oldest first. */
export type History = Map<string, any[]>

export const NAMES = ['a', 'a', 'a', 'b']
const MANAGERS = ['one', 'two', 'three']
export const SELECTOR = 'app=web'

/** Metadata that exercises watches, selectors and deletion. */
const METADATA = [
  { labels: { app: 'web' } },
  { labels: { app: 'db', tier: '1' } },
  { labels: null },
  { finalizers: ['example.com/f'] },
  { finalizers: null },
  { annotations: { note: 'n' } },
]

async function sampleOne<T>(arbitrary: fc.Arbitrary<T>, seed: number): Promise<T> {
  return (await fc.sample(arbitrary, { seed, numRuns: 1 }))[0]!
}

/** Returns the random CRD for `seed`. A third of them have a second version. */
export async function generateRandomCrd(group: string, seed: number): Promise<any> {
  const crd: any = await sampleOne(crdArbitrary(group), seed)
  if (seed % 3 === 0) crd.spec.versions.push({ ...crd.spec.versions[0], name: 'v2', storage: false })
  return crd
}

export function getCollectionPath({ spec }: any, version = 'v1'): string {
  return `/apis/${spec.group}/${version}/${spec.scope === 'Namespaced' ? 'namespaces/default/' : ''}widgets`
}

/** Returns a function that generates the request for a seed, from the objects in `history`. */
export function createRequestGenerator(crd: any, history: History): (seed: number) => Promise<Request> {
  const kind = kindOf(parseCrd(crd, { kubernetesVersion: SERVER_VERSION }), 'v1')

  /** Most random objects violate their schema, so this returns the first valid one of up to 8. */
  function generateBody(random: RandomSource, old: any): any {
    const errorRate = random.pickBoolean(0.1) ? 0.05 : 0
    for (let attempt = 1; ; attempt++) {
      const base = old && { ...old, apiVersion: kind.apiVersion }
      const body = base ? generateUpdate(random, crd, base, errorRate) : generateObject(random, crd, errorRate)
      if (errorRate > 0 || attempt === 8 || admit(kind, body, { old: base }).ok) return body
    }
  }

  function generateRequest(random: RandomSource): Request {
    const { name: version, subresources } = random.pick<any>(crd.spec.versions)
    const collection = getCollectionPath(crd, version)
    const name = random.pick(NAMES)
    const path = `${collection}/${name}`
    const states = history.get(name) ?? []
    const old = random.pickBoolean(0.1) ? random.pick([undefined, ...states]) : states.at(-1)
    const pickWithProbability = <T>(chance: number, value: T): T | undefined =>
      random.pickBoolean(chance) ? value : undefined
    const dryRun = pickWithProbability(0.07, 'All')
    const query = {
      fieldManager: random.pick(MANAGERS),
      dryRun,
      fieldValidation: pickWithProbability(0.2, random.pick(['Strict', 'Ignore'])),
    }
    const subresourcePath = random.pickBoolean(subresources.status ? 0.25 : 0.02) ? '/status' : ''
    const selectors = { labelSelector: pickWithProbability(0.5, random.pick([SELECTOR, 'app!=web', 'tier>0', '!app'])) }
    const { uid, resourceVersion } = old?.metadata ?? {}
    const objectPreconditions = {
      uid: pickWithProbability(0.1, uid),
      resourceVersion: pickWithProbability(0.1, resourceVersion),
    }

    const generateObject = (oldObject: any) => {
      const body = generateBody(random, oldObject)
      const metadata = { ...body.metadata, name, ...pickWithProbability(0.4, random.pick(METADATA)) }
      return { ...body, apiVersion: `${crd.spec.group}/${version}`, metadata }
    }
    const generateManifest = () => {
      const { metadata, ...body } = generateObject(pickWithProbability(0.6, old))
      const { labels, annotations, finalizers, ownerReferences } = metadata
      const appliedMetadata = {
        labels: labels ?? undefined,
        annotations,
        finalizers: finalizers ?? undefined,
        ownerReferences,
      }
      return { ...body, metadata: { name, ...appliedMetadata, ...objectPreconditions } }
    }
    const patch = (type: string, body: unknown, suffix = subresourcePath, extraQuery = {}): Request => ({
      method: 'PATCH',
      path: path + suffix,
      query: { ...query, ...extraQuery },
      contentType: `application/${type}`,
      body,
    })
    const create = (): Request => ({ method: 'POST', path: collection, query, body: generateObject(undefined) })
    const apply = () =>
      patch('apply-patch+yaml', generateManifest(), subresourcePath, { force: pickWithProbability(0.5, 'true') })
    if (!states.at(-1) && random.pickBoolean(0.8)) return random.pick([create, apply])()

    const replicas = { spec: { replicas: random.pickInteger(-1, 3) } }
    return random.pick<() => Request>([
      create,
      apply,
      apply,
      apply,
      apply,
      () => ({ method: 'PUT', path: path + subresourcePath, query, body: generateObject(old) }),
      () => ({
        method: 'PUT',
        path: path + subresourcePath,
        query,
        body: random.pickBoolean(0.5) && old ? old : generateObject(old),
      }),
      () => patch('merge-patch+json', generateManifest()),
      () => patch('merge-patch+json', { metadata: { ...random.pick([{}, ...METADATA]), ...objectPreconditions } }),
      () => patch('merge-patch+json', { metadata: { finalizers: null } }),
      () => {
        const field = random.pick(['spec', 'status'])
        const op = random.pick(['add', 'replace', 'remove', 'test'])
        const value = generateObject(old)[field] ?? {}
        return patch('json-patch+json', [
          {
            op: op === 'test' && !canBeTested([value, states.at(-1)?.[field] ?? {}]) ? 'add' : op,
            path: `/${field}`,
            value,
          },
        ])
      },
      () => {
        if (!subresources.scale) return { method: 'GET', path: path + subresourcePath }
        const body = { metadata: { name, ...objectPreconditions }, ...replicas }
        return random.pick<Request>([
          { method: 'GET', path: `${path}/scale` },
          { method: 'PUT', path: `${path}/scale`, query, body },
          patch('merge-patch+json', replicas, '/scale'),
        ])
      },
      () => ({ method: 'GET', path: collection, query: { ...selectors, limit: pickWithProbability(0.4, '1') } }),
      () => {
        const propagationPolicy = pickWithProbability(0.25, random.pick(['Foreground', 'Orphan', 'Background']))
        if (random.pickBoolean(0.2))
          return { method: 'DELETE', path: collection, query: { ...selectors, dryRun, propagationPolicy } }
        return {
          method: 'DELETE',
          path,
          body: { propagationPolicy, preconditions: objectPreconditions, dryRun: dryRun && [dryRun] },
        }
      },
    ])()
  }

  return (seed) => sampleOne(createArbitrary(generateRequest), seed)
}
