// No command prints a Secret's value, whichever error the Secret has.
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createTempDirectory, runCrdkit } from '../support/cli.ts'

const VALUE = 'hunter2'
const NUMBER = '2468013'
const LEAK = new RegExp(`${VALUE}|${NUMBER}|${btoa(VALUE).replace(/=+$/, '')}`)

const HEADER = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\n'
const JSON_SECRET = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData: { password: VALUE } }
const INVALID_CONFIG_MAP = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'Not_A_Name' } }
const SAMPLES = [
  `${HEADER}stringData:\n  user: admin\n  password: ${VALUE}\n`,
  `${HEADER}stringData:\n  pin: ${NUMBER}\n`,
  `${HEADER}data:\n  password: ${btoa(VALUE)}\n`,
  `${HEADER}data: {password: ${VALUE}}\n`,
  `${HEADER}stringData:\n  key: |\n    first\n    ${VALUE}\n    last\n`,
  `${HEADER}type: kubernetes.io/dockerconfigjson\nstringData:\n  .dockerconfigjson: '{"auths": ${VALUE}}'\n`,
  `${HEADER}data: {password: ${VALUE}}\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\n`,
  `{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: ${VALUE}}}\n`,
  JSON.stringify(JSON_SECRET, undefined, 2),
  JSON.stringify(INVALID_CONFIG_MAP) + JSON.stringify(JSON_SECRET),
  JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [INVALID_CONFIG_MAP, JSON_SECRET] }),
  `apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nsecretGenerator:\n- literals: [password=${VALUE}]\n`,
]
const INSERTIONS = [...'@*&!%`"\'{}[],:#?|>-\t \n\\\x01', '!!int ', '!a!', '!<', '{{ ', '\n---\n', '\n...\n', '<<: ']

/** Returns each text that differs from `sample` by one deleted character, one deleted line or one of some insertions. */
async function createMutations(sample: string): Promise<string[]> {
  const lines = sample.split('\n')
  const start = sample.search(LEAK)
  const insertText = (index: number, text: string) => sample.slice(0, index) + text + sample.slice(index)
  const insertions = fc.tuple(fc.nat(sample.length), fc.constantFrom(...INSERTIONS))
  return [
    sample,
    ...[...sample].map((_, index) => sample.slice(0, index) + sample.slice(index + 1)),
    ...lines.map((_, index) => lines.toSpliced(index, 1).join('\n')),
    ...INSERTIONS.map((text) => insertText(start, text)),
    ...(await fc.sample(insertions, { seed: 1, numRuns: 60 })).map(([index, text]) => insertText(index, text)),
  ]
}

describe('a Secret with one typo', async () => {
  const texts = [...new Set((await Promise.all(SAMPLES.map(createMutations))).flat())]
  const files = Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text]))

  test.each(['text', 'json', 'github', 'sarif', 'json --apply server', 'json --apply client'])(
    'is not printed by validate --format %s',
    async (flags) => {
      const args = ['validate', ...Object.keys(files), '--strict', '--format', ...flags.split(' ')]
      const { status, stdout, stderr } = await runCrdkit(args, { cwd: createTempDirectory(files) })
      const lines = (stdout + stderr).split('\n')
      expect(lines.filter((line) => LEAK.test(line))).toEqual([])
      expect(lines.filter((line) => /\d\.yaml/.test(line)).length).toBeGreaterThan(texts.length / 2)
      expect(status).toBe(2)
    },
  )
})

test.each([
  ['generate', 'bundle.yaml', '-o', 'out'],
  ['docs', 'bundle.yaml', '-o', 'out'],
  ['schema', 'bundle.yaml', '-o', 'out'],
  ['cost', 'bundle.yaml'],
  ['diff', 'bundle.yaml', 'bundle.yaml'],
])('%s reports a syntax error in a Secret without its value', async (...args) => {
  const cwd = createTempDirectory({ 'bundle.yaml': `${HEADER}stringData:\n  password: *${VALUE}\n` })
  const { stderr } = await runCrdkit(args, { cwd })
  expect(stderr).toMatch(/bundle\.yaml:6:\d+: error: invalid YAML: unidentified alias\n/)
  expect(stderr).not.toMatch(LEAK)
})

test('other objects in the file of a Secret keep their source excerpts', async () => {
  const secret = `${HEADER}stringData: {password: ${VALUE}}\n---\n`
  const configMap = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata:\n'
  const reference = 'apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: web}\nsecrets:\n- kind: Secret\n'
  const cwd = createTempDirectory({
    'syntax.yaml': `${secret}${configMap}  port: @80 # first\n`,
    'type.yaml': `${secret}${configMap}  port: 80 # second\n---\n${reference}  name: 1 # third\n`,
  })
  const { stdout, stderr } = await runCrdkit(['validate', '.'], { cwd })
  expect((stdout + stderr).match(/# \w+/g)?.sort()).toEqual(['# first', '# second', '# third'])
})
