// Replays the recorded cases on another version of kube-apiserver, and writes what differs. See docs/conformance.md.

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ConnectionError } from '@crdkit/client'
import { startServer } from '@crdkit/testing'
import { CASES_DIRECTORY, listSuiteFiles, readSuites, type Suite } from '../test/conformance/cases.ts'
import { findDifferingResponses } from '../test/conformance/newer-versions.ts'
import { findDifferingResults } from '../test/conformance/older-versions.ts'
import { getServerVersion, recordSuite } from '../test/conformance/record-server.ts'
import { RECORDED_VERSION } from '../test/support/server-version.ts'

const server = await startServer({ connection: { onWarning: () => {} } })

/**
 * Replays `suite`. 1.31 panics on one CRD and closes the connection, which counts as a rejection if the server
 * survives.
 */
async function replaySuite(suite: Suite): Promise<Suite> {
  try {
    return await recordSuite(server, suite)
  } catch (error) {
    if (!(error instanceof ConnectionError)) throw error
    console.log(`${suite.suite}: ${error.message}, on Kubernetes ${await getServerVersion(server.cluster)}`)
    return { ...suite, answer: { accepted: false } }
  }
}

try {
  const version = await getServerVersion(server.cluster)
  const isNewer = version > RECORDED_VERSION
  const findDifferences = isNewer ? findDifferingResponses : findDifferingResults
  const differences: object[] = []
  for (const suite of listSuiteFiles().flatMap(readSuites))
    differences.push(...findDifferences(suite, await replaySuite(suite)))
  const file = join(CASES_DIRECTORY, isNewer ? 'newer' : 'older', `${version}.jsonl`)
  writeFileSync(file, differences.map((difference) => `${JSON.stringify(difference)}\n`).join(''))
  console.log(`${file}: ${differences.length} results differ`)
} finally {
  await server.stop()
}
