import { describe, expect, it } from 'vitest'
import { RECORDED_VERSION } from '../support/server-version.ts'
import { listSuiteFiles, readSuites, readTexts, TEXTS_FILE } from './cases.ts'
import { compareSuite, compareText, type Difference } from './compare.ts'
import { KNOWN_DIFFERENCES } from './known-differences.ts'
import { createSuiteUpgrader, NEWER_VERSIONS } from './newer-versions.ts'

function expectOnlyKnown(file: string, differences: Difference[]): void {
  const formatLabel = ({ name, category }: Partial<Difference>): string => `${category}: ${name}`
  const known = KNOWN_DIFFERENCES.filter((entry) => entry.file === file).flatMap(({ category, cases }) =>
    cases.map((name) => formatLabel({ name, category })),
  )
  const found = differences.map(formatLabel)
  expect(
    differences.filter((difference) => !known.includes(formatLabel(difference))),
    'new differences',
  ).toEqual([])
  expect(
    known.filter((entry) => !found.includes(entry)),
    'resolved differences: remove them from known-differences.ts',
  ).toEqual([])
}

describe('recorded responses', () => {
  it.each(listSuiteFiles())('%s matches those of kube-apiserver', (file) => {
    const suites = readSuites(file)
    expect(suites).not.toEqual([])
    expectOnlyKnown(
      file,
      suites.flatMap((suite) => compareSuite(suite, RECORDED_VERSION)),
    )
  })

  it(`${TEXTS_FILE} matches those of kubectl`, () => {
    expectOnlyKnown(TEXTS_FILE, readTexts().flatMap(compareText))
  })

  it('lists known differences only for files that exist', () => {
    expect([...listSuiteFiles(), TEXTS_FILE]).toEqual(expect.arrayContaining(KNOWN_DIFFERENCES.map(({ file }) => file)))
  })
})

describe.each(NEWER_VERSIONS)('recorded responses of Kubernetes %s', (version) => {
  const upgradeSuite = createSuiteUpgrader(version)
  it.each(listSuiteFiles())('%s matches those of kube-apiserver', (file) => {
    expectOnlyKnown(
      file,
      readSuites(file).flatMap((suite) => compareSuite(upgradeSuite(suite), version)),
    )
  })
})
