// Sends the request sequences in `quirks/` to a real and an in-memory API server over HTTP, and expects equal
// responses.

import { type MemoryServer, startMemoryServer } from '@crdkit/testing'
import { afterAll, beforeAll, it } from 'vitest'
import { CRDS } from '../client/support/kinds.ts'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'
import { APPLY_CASES } from './quirks/apply.ts'
import { BUILT_IN_CASES } from './quirks/built-in.ts'
import { CUSTOM_CASES } from './quirks/custom.ts'
import { LARGE_INTEGER_CASES } from './quirks/large-integers.ts'
import { compareRequestSequence } from './quirks/request-sequence.ts'
import { SUBRESOURCE_CASES } from './quirks/subresources.ts'
import { createVerbSequences, type SampleKind } from './quirks/verbs.ts'

const SAMPLES: SampleKind[] = [
  {
    collectionPath: '/apis/example.com/v1/namespaces/$ns/widgets',
    typeMeta: { apiVersion: 'example.com/v1', kind: 'Widget' },
    firstContent: { spec: { colour: 'red' } },
    secondContent: { spec: { colour: 'blue' } },
    mistypedContent: { spec: { colour: 1 } },
  },
  {
    collectionPath: '/api/v1/namespaces/$ns/configmaps',
    typeMeta: { apiVersion: 'v1', kind: 'ConfigMap' },
    firstContent: { data: { colour: 'red' } },
    secondContent: { data: { colour: 'blue' } },
    mistypedContent: { data: { colour: 1 } },
  },
]

const sequences = [
  ...SAMPLES.flatMap((sample) =>
    Object.entries(createVerbSequences(sample)).map(([name, requests]) => ({
      name: `${sample.typeMeta.kind}: ${name}`,
      lines: requests,
    })),
  ),
  ...Object.entries({
    ...CUSTOM_CASES,
    ...BUILT_IN_CASES,
    ...LARGE_INTEGER_CASES,
    ...APPLY_CASES,
    ...SUBRESOURCE_CASES,
  }).map(([name, requests]) => ({
    name,
    lines: requests,
  })),
]

describeWithServer('the in-memory API server responds as the real one does', { crds: CRDS }, (real) => {
  let memory: MemoryServer
  beforeAll(async () => {
    // The in-memory API server serves beta mutating policies by default, and the real one does not.
    const featureGates = { MutatingAdmissionPolicy: false }
    memory = await startMemoryServer({ crds: CRDS, kubernetesVersion: SERVER_VERSION, featureGates })
  })
  afterAll(() => memory.stop())

  for (const [index, { name, lines: requests }] of sequences.entries()) {
    it.concurrent(name, async ({ expect }) => {
      const differences = await compareRequestSequence(real(), memory, `sequence-${index}`, requests)
      expect(differences.length, `\n${differences.join('\n')}\n`).toBe(0)
    })
  }
})
