// Queries a real server for the facts of its release. schemas/kubernetes/README.md explains the method.
import { execFileSync } from 'node:child_process'
import { createReadStream, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { ApiError, type Connection, type RawRequest } from '@crdkit/client'
import type { JsonObject } from '@crdkit/runtime'
import { findPrograms, startServer } from '@crdkit/testing'
import { type DecodingFacts, DecodingObservations } from './decoding.ts'
import { createProbes, getGoType } from './probes.ts'
import type { Release, TypeFacts } from './release.ts'
import { type OpenApiTypes, readFeatureGates, readServedApi, type ServedApi, type ServedKind } from './served.ts'

/** At this level the audit log contains each object after decoding and defaulting, even if it is then rejected. */
const AUDIT_POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  omitStages: ['RequestReceived'],
  rules: [{ level: 'Request', users: ['admin'], verbs: ['create'] }],
}

/**
 * The one API that is recorded although it is off by default: mutating policies, until they reach `v1`. The rules
 * name the feature gate that serves it.
 */
const BETA_POLICIES = { releases: ['1.34', '1.35'], flag: '--runtime-config=admissionregistration.k8s.io/v1beta1=true' }

/** Starts the test server and records it. */
export async function recordRelease(): Promise<Release> {
  const version = readBinaryVersion()
  const directory = mkdtempSync(join(tmpdir(), 'crdkit-record-'))
  const [policy, log] = [join(directory, 'policy.json'), join(directory, 'audit.log')]
  writeFileSync(policy, JSON.stringify(AUDIT_POLICY))
  const args = [`--audit-policy-file=${policy}`, `--audit-log-path=${log}`, '--audit-log-maxsize=1000']
  if (BETA_POLICIES.releases.includes(version)) args.push(BETA_POLICIES.flag)
  const server = await startServer({ args, connection: { onWarning() {}, retries: 0 } })
  try {
    const served = await readServedApi(server.cluster)
    const sent = await sendProbes(server.cluster, served)
    const facts: Map<string, TypeFacts> = await readAuditLog(log, sent, served.types)
    for (const kind of served.kinds) {
      const selectableFields = await findSelectableFields(server.cluster, kind, served.types)
      if (selectableFields.length > 0) facts.set(kind.type, { ...facts.get(kind.type), selectableFields })
    }
    return {
      version,
      resources: served.discovery.flatMap(({ groupVersion, resources }) =>
        resources.map((resource) => ({ groupVersion, ...resource })),
      ),
      types: Object.fromEntries(served.types),
      facts: Object.fromEntries(facts),
      featureGates: await readFeatureGates(server.cluster),
    }
  } finally {
    await server.stop()
    rmSync(directory, { recursive: true })
  }
}

/** Returns the minor version of the test server, such as `1.34`. */
export function readBinaryVersion(): string {
  const output = execFileSync(findPrograms()?.kubeApiserver ?? 'kube-apiserver', ['--version'], { encoding: 'utf8' })
  return /v(1\.\d+)/.exec(output)?.[1] as string
}

interface Probe {
  readonly type: string
  readonly object: JsonObject
}

/**
 * Sends and returns the probes. Each request has its index as a query parameter, which identifies it in the audit log.
 */
async function sendProbes(cluster: Connection, { kinds, types }: ServedApi): Promise<Probe[]> {
  const probes = kinds
    .filter(({ verbs }) => verbs.includes('create'))
    .flatMap(({ apiVersion, kind, type, path }) =>
      [{}, { metadata: {} }, ...createProbes(type, types).map(setMismatchedNamespace)].map((probe) => {
        return { type, path, object: { ...probe, apiVersion, kind } }
      }),
    )
  const unsent = probes.entries()
  const send = async (): Promise<void> => {
    for (const [index, { path, object }] of unsent) {
      await isAccepted(cluster, { method: 'POST', path, query: { dryRun: 'All', probe: index }, body: object })
    }
  }
  await Promise.all([send(), send(), send()])
  return probes
}

/**
 * Sets a namespace that differs from the URL's, so that the server rejects `object` right after logging it. That skips
 * validation, which closes the connection for some invalid Jobs.
 */
function setMismatchedNamespace(object: JsonObject): JsonObject {
  return { ...object, metadata: { ...(object.metadata as JsonObject), namespace: 'other' } }
}

async function readAuditLog(
  log: string,
  sent: readonly Probe[],
  types: OpenApiTypes,
): Promise<Map<string, DecodingFacts>> {
  const observations = new DecodingObservations(types)
  const missing = new Set(sent)
  for await (const line of createInterface({ input: createReadStream(log) })) {
    const { requestURI, requestObject } = JSON.parse(line)
    const probe = sent[Number(/[?&]probe=(\d+)/.exec(requestURI)?.[1])]
    if (!probe || !requestObject) continue
    observations.add({ $ref: probe.type }, probe.object, requestObject)
    missing.delete(probe)
  }
  const [firstMissing] = missing
  if (firstMissing)
    throw new Error(`The server did not decode ${missing.size} probes, such as ${JSON.stringify(firstMissing)}`)
  return observations.facts()
}

/**
 * Returns the selectable fields of `kind`, by testing each scalar of the first two levels. The server rejects a
 * selector on any other field.
 */
async function findSelectableFields(cluster: Connection, kind: ServedKind, types: OpenApiTypes): Promise<string[]> {
  if (!kind.verbs.includes('watch')) return []
  const paths = Object.entries(types.get(kind.type)?.properties ?? {}).flatMap(([name, field]) => {
    const goType = getGoType(field, types)
    if (goType.category !== 'struct' || name === 'metadata') return goType.category === 'scalar' ? [name] : []
    const scalars = Object.entries(goType.fields).filter(([, inner]) => getGoType(inner, types).category === 'scalar')
    return scalars.map(([inner]) => `${name}.${inner}`)
  })
  const selectable: string[] = []
  for (const path of paths) {
    if (await isAccepted(cluster, { path: kind.path, query: { fieldSelector: `${path}=a` } }))
      selectable.push(`.${path}`)
  }
  return selectable
}

async function isAccepted(cluster: Connection, request: RawRequest): Promise<boolean> {
  try {
    await cluster.request(request)
    return true
  } catch (error) {
    if (error instanceof ApiError) return false
    throw error
  }
}
