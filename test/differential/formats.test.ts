// Sends near misses of every string format to the real server, many per request. CRDKIT_RUNS is the number per format.

import { allFormats } from '@crdkit/schema/internal/model'
import { admit, kindOf, parseCrd } from 'crdkit'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { describeWithServer } from '../support/server.ts'
import { SERVER_VERSION } from '../support/server-version.ts'

const RUNS = Number(process.env.CRDKIT_RUNS ?? 300)
const SEED = Number(process.env.CRDKIT_SEED ?? 1)
/** The server takes quadratic time to report many errors. */
const PER_REQUEST = 300

const UUIDS = ['3', '4', '5'].map((version) => `9b2c41de-07aa-${version}c3e-8f10-5d6e7f8091a2`)
const ADDRESSES = ['192.0.2.1', '010.0.00.255', '::1', '1:2:3:4:5:6:7:8', '::ffff:1.2.3.4', 'a:00b::c']
const ISBNS = ['0306406152', '080442957X', '978-0-306-40615-7']

/** Valid values of each format, and the characters that matter to it. */
const FORMATS: Record<string, [examples: string[], characters: string]> = {
  bsonobjectid: [['0123456789ABCDEFabcdef01'], '0aGz '],
  byte: [['aGk=', 'aA==', 'YWJj', 'a+/bYWJj'], 'a=-_+/\n'],
  cidr: [ADDRESSES.flatMap((address) => [`${address}/32`, `${address}/128`]), '039:./%a'],
  creditcard: [
    ['4111111111111111', '4222222222222', '5555555555554444', '2221000000000009', '378282246310005', '30569309025904'],
    '0123456789 -',
  ],
  date: [['2024-02-29', '0000-12-31', '1900-02-28'], '012349-T '],
  datetime: [['2024-02-29T23:59:59Z', '2023-01-31t00:00:00.5+05:30'], '0269:.+-TtZz\n😀'],
  duration: [['1h30m', '-1.5s', '0', '2 weeks', 'P1D', '5µs', '9223372036854775807ns'], '09. dhmnsuwyMS-\t'],
  email: [['a@b.c', 'A B <a@b>', '"a b"@c (x)', 'g: a@b;', 'a@[1.2.3.4]'], 'a."\\() <>:;@,[]é\n'],
  hexcolor: [['#A0b1C2', 'abc'], '#0fg'],
  hostname: [['www.example.com', 'a-b', 'a', 'ü.é$.de', `${'a'.repeat(63)}.com`], 'a1-._$é😀'],
  ipv4: [ADDRESSES, '0269:.%a'],
  ipv6: [ADDRESSES, '0269:.%a'],
  isbn: [ISBNS, '0123456789Xx- '],
  isbn10: [ISBNS, '0123456789Xx- \t'],
  isbn13: [ISBNS, '0123456789X- '],
  mac: [['00:00:5e:00:53:01', '0000.5e00.5301', '02-00-5E-10-00-00-00-01'], '0a:-.g'],
  password: [['secret'], ' \n'],
  rgbcolor: [['rgb(0,128,255)', 'rgb( 1 , 20 , 3 )'], '0256, ()\t\n'],
  ssn: [['000-12-3456', '000 12 3456'], '0- a'],
  uri: [['http://u:p@a.com:80/p?q#f', '/a%20b', 'http://[::1%25en0]:8/', 'a:b', '*'], '/:@?#%[] a1.^é\t'],
  uuid: [UUIDS, '-38cF'],
  uuid3: [UUIDS, '-38cF'],
  uuid4: [UUIDS, '-48cF'],
  uuid5: [UUIDS, '-58cF'],
}

const lists = Object.keys(FORMATS).map((format) => [format, { type: 'array', items: { type: 'string', format } }])
const openAPIV3Schema = { type: 'object', properties: Object.fromEntries(lists) }
const crd = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'samples.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Cluster',
    names: { kind: 'Sample', plural: 'samples' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
  },
}

/** Returns `RUNS` examples, each with up to three characters added, replaced or removed. */
function generateNearMisses([examples, characters]: [string[], string]): Promise<string[]> {
  const edit = fc.tuple(fc.noBias(fc.nat(999)), fc.nat(1), fc.constantFrom('', ...characters))
  const edited = fc.tuple(fc.constantFrom(...examples), fc.array(edit, { maxLength: 3 })).map(([example, edits]) => {
    const text = [...example]
    for (const [index, removed, added] of edits) text.splice(index % (text.length + 1), removed, added)
    return text.join('')
  })
  return fc.sample(edited, { numRuns: RUNS, seed: SEED })
}

it('covers every format', () => {
  expect(Object.keys(FORMATS)).toEqual(Object.keys(allFormats))
})

describeWithServer('string formats', { crds: [crd] }, (server) => {
  it.each(Object.keys(FORMATS))('%s rejects what the server rejects', async (format) => {
    const kind = kindOf(parseCrd(crd, { kubernetesVersion: SERVER_VERSION }), 'v1')
    const all = await generateNearMisses(FORMATS[format]!)
    while (all.length > 0) {
      const texts = all.splice(0, PER_REQUEST)
      const body = { apiVersion: 'example.com/v1', kind: 'Sample', metadata: { name: 'a' }, [format]: texts }
      const getRejectedTexts = (causes: { field: string }[]) =>
        causes.map(({ field }) => texts[Number(/\[(\d+)/.exec(field)![1])])
      const causes = await server()
        .cluster.request({ method: 'POST', path: '/apis/example.com/v1/samples', query: { dryRun: 'All' }, body })
        .then(
          () => [],
          (error) => (error.code === 422 ? error.causes : Promise.reject(error)),
        )
      const result = admit(kind, body)
      expect(getRejectedTexts(result.ok ? [] : result.issues)).toEqual(getRejectedTexts(causes))
    }
  })
})
