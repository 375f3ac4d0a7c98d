import { createRequire } from 'node:module'
import { join } from 'node:path'
import { defaultCluster, validateCluster } from '@crdkit/kubeblocks'
import { validateDeployment } from '@crdkit/kubernetes/apps/v1'
import { admitRequest } from '@crdkit/runtime/apply'
import { admit, type Kind, kindOf, parseCrd } from 'crdkit'
import { PEERS_DIRECTORY, type Sample, samples } from './corpus.ts'
import { createDeployment } from './manifests.ts'
import { formatInteger, formatRatio, measureInterleaved, type Row } from './measure.ts'

const PASSES = 100
const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 21)

type Validator = (object: unknown) => unknown

/** Returns a validator for each sample. `createValidator` is called once per version of a kind. */
function createValidators(createValidator: (sample: Sample) => Validator): Validator[] {
  const validatorsByVersion = new Map<string, Validator>()
  return samples.map((sample) => {
    const key = `${sample.crd.metadata.name}/${sample.version}`
    return validatorsByVersion.getOrInsertComputed(key, () => createValidator(sample))
  })
}

function createCrdkitValidators(transformCrd = (crd: object): object => crd): Validator[] {
  return createValidators(({ crd, version }) => {
    const kind = kindOf(parseCrd(transformCrd(crd)), version)
    return (object) => admit(kind, object, { unknownFields: 'warn' }).ok
  })
}

function omitRules(crd: object): object {
  return JSON.parse(JSON.stringify(crd, (key, value) => (key === 'x-kubernetes-validations' ? undefined : value)))
}

/** Deep-copies `value`: the minimum cost of returning a new object. */
function deepCopy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(deepCopy)
  const copy: Record<string, unknown> = {}
  for (const key in value) copy[key] = deepCopy(value[key as keyof object])
  return copy
}

/**
 * Returns ajv validators, which first apply defaults in place if `useDefaults` is true. They check no metadata or CEL.
 */
function createAjvValidators(useDefaults: boolean): Validator[] {
  const requirePeer = createRequire(join(PEERS_DIRECTORY, 'package.json'))
  // A Go pattern that JavaScript cannot compile matches everything, which only reduces ajv's work.
  const compileRegExp = (source: string, flags: string): RegExp => {
    try {
      return new RegExp(source, flags)
    } catch {
      return /(?:)/
    }
  }
  const ajv = new (requirePeer('ajv'))({
    strict: false,
    logger: false,
    allErrors: true,
    useDefaults,
    code: { regExp: compileRegExp },
  })
  requirePeer('ajv-formats')(ajv)
  // ajv rejects `nullable` on a node without a type.
  const omitUntypedNullable = (_: string, node: { nullable?: unknown; type?: unknown } | null): unknown =>
    node?.nullable === true && !node.type ? { ...node, nullable: undefined } : node
  return createValidators(({ crd, version }) => {
    const schema = crd.spec.versions.find(({ name }) => name === version)?.schema.openAPIV3Schema
    return ajv.compile(JSON.parse(JSON.stringify(schema, omitUntypedNullable)))
  })
}

/** Returns the closest ajv equivalent of `admit`: copy, apply defaults and validate. */
function createAjvAdmitters(): Validator[] {
  return createAjvValidators(true).map((validate) => (object) => validate(deepCopy(object)))
}

function createRoundRobinTask(validators: Validator[]): () => void {
  const objects = samples.map(({ object }) => object)
  return () => {
    for (let pass = 0; pass < PASSES; pass++) {
      for (let index = 0; index < objects.length; index++) (validators[index] as Validator)(objects[index])
    }
  }
}

/** Measures warm validation of objects that the server accepted, alternating between kinds. */
function measureAgainstAjv(): Row[] {
  const crdkitValidators = createCrdkitValidators()
  if (!samples.every(({ object }, index) => crdkitValidators[index]?.(object)))
    throw new Error('admit rejected an object that the server accepted')
  const tasks = {
    admit: createRoundRobinTask(crdkitValidators),
    withoutRules: createRoundRobinTask(createCrdkitValidators(omitRules)),
    ajvJob: createRoundRobinTask(createAjvAdmitters()),
    ajvCheck: createRoundRobinTask(createAjvValidators(false)),
  }
  measureInterleaved(Math.min(5, ROUNDS), tasks)
  const ms = measureInterleaved(ROUNDS, tasks)
  const formatRate = (time: number): string => `${formatInteger((samples.length * PASSES * 1000) / time)}/s`
  const createRow = (work: string, crdkitMs: number, peer: string, peerMs: number): Row => ({
    workload: work,
    crdkit: formatRate(crdkitMs),
    peer: `${peer} ${formatRate(peerMs)}`,
    ratio: `${formatRatio(peerMs / crdkitMs)} the speed`,
  })
  return [
    createRow(`\`admit\`, round robin over ${samples.length} objects`, ms.admit, 'a copy, defaults and ajv', ms.ajvJob),
    createRow('The same with the rules taken out of the CRDs', ms.withoutRules, 'a copy, defaults and ajv', ms.ajvJob),
    createRow('`admit` beside the schema check alone', ms.admit, 'ajv', ms.ajvCheck),
  ]
}

/** Returns the rate of `calls`, each of which handles one of `objects`, beside that of a deep copy of them. */
function measureAgainstCopy(workload: string, objects: unknown[], calls: (() => unknown)[]): Row {
  const passes = Math.ceil(2000 / calls.length)
  const repeatCalls = (tasks: (() => unknown)[]) => (): void => {
    for (let pass = 0; pass < passes; pass++) for (const task of tasks) task()
  }
  const tasks = { crdkit: repeatCalls(calls), copy: repeatCalls(objects.map((object) => () => deepCopy(object))) }
  measureInterleaved(Math.min(5, ROUNDS), tasks)
  const ms = measureInterleaved(Math.min(9, ROUNDS), tasks)
  const formatRate = (time: number): string => `${formatInteger((calls.length * passes * 1000) / time)}/s`
  return {
    workload,
    crdkit: formatRate(ms.crdkit),
    peer: `a deep copy ${formatRate(ms.copy)}`,
    ratio: `${formatRatio(ms.crdkit / ms.copy)} the time`,
  }
}

/** Measures other requests than an accepted create, on the samples that have no unknown fields. */
function measureOtherRequests(): Row[] {
  const kinds = new Map<string, Kind>()
  const inputs = samples.flatMap(({ crd, version, object }) => {
    const kind = kinds.getOrInsertComputed(`${crd.metadata.name}/${version}`, () => kindOf(parseCrd(crd), version))
    const applied = admitRequest(kind, { type: 'apply', body: object, fieldManager: 'bench' })
    return applied.ok ? [{ kind, object, old: applied.value, invalid: { ...object, spec: 1 } }] : []
  })
  const objects = inputs.map(({ object }) => object)
  const createRow = (workload: string, call: (input: (typeof inputs)[number]) => unknown): Row =>
    measureAgainstCopy(
      workload,
      objects,
      inputs.map((input) => () => call(input)),
    )
  return [
    createRow('`admit`, an update of an object with `managedFields`', ({ kind, old }) => admit(kind, old, { old })),
    createRow('`admit`, a `spec` of the wrong type', ({ kind, invalid }) => admit(kind, invalid)),
    createRow('`admitRequest`, a create', ({ kind, object }) =>
      admitRequest(kind, { type: 'create', body: object, fieldManager: 'bench' }),
    ),
    createRow('`admitRequest`, the same server-side apply again', ({ kind, object, old }) =>
      admitRequest(kind, { type: 'apply', body: object, old, fieldManager: 'bench' }),
    ),
  ]
}

function measureGeneratedFunctions(): Row[] {
  const clusters = samples.flatMap(({ object }) => {
    const result = validateCluster(object)
    return result.ok ? [result.value] : []
  })
  const deployment = createDeployment(0)
  if (clusters.length === 0 || !validateDeployment(deployment).ok) throw new Error('a valid object was rejected')
  return [
    measureAgainstCopy(
      "KubeBlocks' `validateCluster`",
      clusters,
      clusters.map((cluster) => () => validateCluster(cluster)),
    ),
    measureAgainstCopy(
      "KubeBlocks' `defaultCluster`",
      clusters,
      clusters.map((cluster) => () => defaultCluster(cluster)),
    ),
    measureAgainstCopy('`validateDeployment`', [deployment], [() => validateDeployment(deployment)]),
  ]
}

export function benchmarkAdmit(): Row[] {
  return [...measureAgainstAjv(), ...measureOtherRequests(), ...measureGeneratedFunctions()]
}
