import { admit, CrdError, type Kind, type KubernetesVersion, kindOf, parseCrd } from 'crdkit'
import { expect, it } from 'vitest'
import { listSuiteFiles, readSuites, type Suite } from './cases.ts'
import { KNOWN_ON_OLDER_VERSIONS } from './known-differences.ts'
import { getSuiteResults, OLDER_VERSIONS, readDifferingResults } from './older-versions.ts'

const suites = listSuiteFiles().flatMap(readSuites)
const defaultVersionResults = new Map(suites.flatMap((suite) => [...getSuiteResults(suite)]))

function getCrdkitResults({ suite, crd, requests }: Suite, kubernetesVersion: KubernetesVersion): [string, boolean][] {
  let kind: Kind
  try {
    kind = kindOf(parseCrd(crd, { kubernetesVersion }), crd.spec.versions[0].name)
  } catch (error) {
    if (error instanceof CrdError) return [[suite, false]]
    throw error
  }
  const results = requests.map(({ name, op, old, object }): [string, boolean] => {
    const subresource = op === 'updateStatus' ? 'status' : undefined
    return [
      `${suite} / ${name}`,
      admit(kind, object, { old, subresource, unknownFields: 'warn', kubernetesVersion }).ok,
    ]
  })
  return [[suite, true], ...results]
}

it('has a unique name for each case', () => {
  expect(defaultVersionResults.size).toBe(suites.length + suites.flatMap(({ requests }) => requests).length)
})

it.each(OLDER_VERSIONS)('accepts and rejects the same cases as kube-apiserver %s', (version) => {
  const others = readDifferingResults(version).map(({ name, accepted }) => [name, accepted] as const)
  const expected = new Map([...defaultVersionResults, ...others])
  const differing = suites
    .flatMap((suite) => getCrdkitResults(suite, version))
    .filter(([name, accepted]) => expected.get(name) !== accepted)
  const known = KNOWN_ON_OLDER_VERSIONS.filter(({ until }) => version <= until)
  expect(differing.map(([name]) => name).sort()).toEqual(known.map(({ name }) => name).sort())
})
