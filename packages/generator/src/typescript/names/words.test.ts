import { expect, test } from 'vitest'
import { encodeKeyAsWords, joinWords, singularize, splitWords } from './words.ts'

test.each([
  ['tlsConfig', 'Tls Config'],
  ['tls-config', 'Tls Config'],
  ['pg_basebackup', 'Pg Basebackup'],
  ['clientCA', 'Client CA'],
  ['HTTPRoute', 'HTTP Route'],
  ['podCIDRs', 'Pod CIDRs'],
  ['s3Credentials', 'S3 Credentials'],
  ['2fa', '2fa'],
  ['Größe des Cafés', 'Gro E Des Cafes'],
  ['*', ''],
])('the words of %s', (text, words) => {
  expect(splitWords(text).join(' ')).toBe(words)
})

test.each([
  ['ports', 'Port'],
  ['backupPolicies', 'BackupPolicy'],
  ['keys', 'Key'],
  ['classes', 'Class'],
  ['matches', 'Match'],
  ['caches', 'Cache'],
  ['releases', 'Release'],
  ['shardStatuses', 'ShardStatus'],
  ['status', 'Status'],
  ['hostAliases', 'HostAlias'],
  ['podCIDRs', 'PodCIDR'],
  ['apis', 'Api'],
  ['ingress', 'Ingress'],
  ['tls', 'Tls'],
  ['series', 'Series'],
  ['redis', 'Redis'],
  ['children', 'Child'],
])('the singular of %s is %s', (key, name) => {
  expect(singularize(splitWords(key)).join('')).toBe(name)
})

test('joins words without repeating the overlap', () => {
  expect(joinWords(['Backup', 'Policy'], ['Policy', 'Ref'])).toEqual(['Backup', 'Policy', 'Ref'])
  expect(joinWords(['HTTP'], ['Http', 'Route'])).toEqual(['HTTP', 'Route'])
  expect(joinWords(['Backup'], ['Policy'])).toEqual(['Backup', 'Policy'])
})

test.each([
  ['a_b', 'AUnderscoreB'],
  ['aB', 'AB'],
  ['AB', 'UpperAB'],
  ['*', 'Star'],
  ['', 'Empty'],
  ['名', 'U540d'],
])('encodes %j as %s', (key, expected) => {
  expect(encodeKeyAsWords(key)).toBe(expected)
})
