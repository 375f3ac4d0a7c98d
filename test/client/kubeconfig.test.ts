import { delimiter, join } from 'node:path'
import { connect } from '@crdkit/client/node'
import { describe, expect, it, vi } from 'vitest'
import { readKubeconfig } from '../../packages/client/src/node/kubeconfig/files.ts'
import { acceptsCredentials } from '../../packages/client/src/node/kubeconfig/select-context.ts'
import { describeWithBinaries } from '../support/server.ts'
import {
  expectErrorWithoutSecret,
  getHomeDirectory,
  runKubectl,
  SECRET,
  saveKubeconfig,
  useEmptyHome,
  writeHomeFile,
} from './support/home.ts'

useEmptyHome()

const SERVER = 'https://127.0.0.1:1'

function formatKubeconfig({ context = 'namespace: team', cluster = '', user = `token: ${SECRET}` } = {}): string {
  return `anchors: [&a { namespace: a }, &b { namespace: b, user: u }, &nested { <<: *b }]
apiVersion: v1
kind: Config
current-context: one
contexts:
- name: one
  context: { cluster: c, user: u, ${context} }
clusters:
- name: c
  cluster: { server: '${SERVER}', ${cluster} }
users:
- name: u
  user: { ${user} }
`
}

/** Returns the merged kubeconfig `files` in the format of `kubectl config view`, which omits zero values. */
async function viewKubeconfig(files: string[]): Promise<object> {
  const config: any = await readKubeconfig(files)
  const toList = (field: string) =>
    [...config[`${field}s`].keys()].toSorted().map((name) => ({ name, [field]: config[`${field}s`].get(name) }))
  const view = {
    current: config['current-context'],
    contexts: toList('context'),
    clusters: toList('cluster'),
    users: toList('user'),
  }
  const omitZeroValue = (_: string, value: any) =>
    value?.type === 'Buffer' ? Buffer.from(value).toString('base64') : value || undefined
  return JSON.parse(JSON.stringify(view, omitZeroValue))
}

async function expectSameAsKubectl(files: string[]): Promise<void> {
  vi.stubEnv('KUBECONFIG', files.join(delimiter))
  const { contexts, clusters, users, ...rest } = await runKubectl('', 'config', 'view', '--raw', '-o=json')
  expect(await viewKubeconfig(files)).toEqual({ current: rest['current-context'], contexts, clusters, users })
}

describeWithBinaries('a kubeconfig, compared with kubectl', () => {
  const CONTEXTS = [
    '<<: *a',
    '<<: [*a, *b]',
    '<<: *nested',
    'namespace: own, <<: *a',
    '<<: *a, namespace: own',
    '<<: *a, <<: *b',
    'namespace: x, <<: *a, namespace: z',
    "'<<': *a",
    'namespace: 2026-01-02',
    'namespace: 1:30',
    'namespace: _1',
    'namespace: 1e999',
    'namespace: !!str 12',
    'namespace: !!binary YQ==',
    'namespace: ~',
    'Namespace: a, unknown: 1',
  ]

  it('has the same merge keys, scalars and tags', async () => {
    const contexts = CONTEXTS.map(
      (context, index) => `- { name: c${index}, context: { cluster: c, user: u, ${context} } }\n`,
    )
    const clusters = ['yes', 'On', 'y', 'NO', 'null', '!!bool "true"'].map(
      (value, index) => `- { name: c${index}, cluster: { server: s, insecure-skip-tls-verify: ${value} } }\n`,
    )
    const text = formatKubeconfig({ user: 'client-key-data: "YW\\nJj", as: a, as-user-extra: { yes1: [b] }' })
      .replace('contexts:\n', `contexts:\n${contexts.join('')}`)
      .replace('clusters:\n', `clusters:\n${clusters.join('')}`)
    await expectSameAsKubectl([writeHomeFile('config', text)])
  })

  it.each<[string, (text: string) => string | Buffer]>([
    ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['several documents', (text) => `---\n${text}---\ncurrent-context: other\n---\n`],
    [
      'JSON with tabs',
      () =>
        JSON.stringify(
          {
            'current-context': 'a',
            contexts: [{ name: 'a', context: { cluster: 'c', user: 'u' } }],
            clusters: [{ name: 'c', cluster: { server: SERVER } }],
            users: [{ name: 'u', user: {} }],
          },
          null,
          '\t',
        ),
    ],
  ])('is read the same with %s', async (_, encode) => {
    await expectSameAsKubectl([writeHomeFile('config', encode(formatKubeconfig()))])
  })

  it('takes each entry whole from the first file that has it', async () => {
    const second = formatKubeconfig({ user: 'token: b, as: admin' }).replaceAll('one', 'two')
    await expectSameAsKubectl([
      writeHomeFile('empty', ''),
      writeHomeFile('a', formatKubeconfig()),
      writeHomeFile('b', second),
    ])
  })

  it.each([
    [
      formatKubeconfig({ context: 'namespace: 0x1_f' }),
      'contexts[0].context.namespace must be a string: put the value in quotes',
    ],
    [formatKubeconfig({ user: 'as: no' }), 'users[0].user.as must be a string'],
    [formatKubeconfig({ user: 'as: a, as-groups: viewers' }), 'users[0].user.as-groups must be a list'],
    [formatKubeconfig({ cluster: 'insecure-skip-tls-verify: "false"' }), 'must be true or false'],
    [formatKubeconfig({ user: `client-key-data: ${SECRET}` }), 'client-key-data must be base64'],
    [formatKubeconfig({ user: `<<: ${SECRET}` }), '"<<" requires a mapping'],
    [formatKubeconfig({ user: 'a: &self [*self]' }), 'alias of itself'],
    [`${formatKubeconfig()}- { name: u, user: {} }`, 'users[1].name must be unique'],
    [formatKubeconfig().replace('Config', 'Secret'), 'kind must be Config'],
    [SECRET, 'the document must be a mapping'],
  ])('is rejected by both: %#', async (text, message) => {
    const kubeconfig = writeHomeFile('config', text)
    await expectErrorWithoutSecret(connect({ kubeconfig }), message)
    await expect(runKubectl(kubeconfig, 'config', 'view', '-o=json')).rejects.toThrow('error loading config file')
  })
})

describe('a kubeconfig', () => {
  it('resolves paths relative to the file that has the entry', async () => {
    const user = 'tokenFile: token, client-key: ../key, exec: { command: bin/login }'
    const config = await readKubeconfig([
      writeHomeFile('first', 'current-context: one'),
      writeHomeFile('team/config', formatKubeconfig({ user })),
    ])
    expect(config?.users?.get('u')).toEqual({
      tokenFile: join(getHomeDirectory(), 'team/token'),
      'client-key': join(getHomeDirectory(), 'key'),
      exec: { command: join(getHomeDirectory(), 'team/bin/login') },
    })
  })

  it.each([
    [{}, { 'as-groups': ['viewers'] }, 'without "as"'],
    [{}, { 'auth-provider': { name: 'gcp', config: { 'access-token': SECRET } } }, 'other than oidc'],
    [{}, { 'token-file': 'token' }, 'spells tokenFile'],
    [{}, { token: SECRET, username: 'me' }, 'both a token and basic'],
    [{}, { 'client-certificate': 'crt' }, 'without its key'],
    [{}, { 'client-key': 'key', 'client-key-data': 'YQ==' }, 'both client-key and client-key-data'],
    [{ 'certificate-authority': 'ca', 'certificate-authority-data': 'YQ==' }, {}, 'both certificate-authority and'],
    [{ 'certificate-authority': 'ca', 'insecure-skip-tls-verify': true }, {}, 'and insecure-skip-tls-verify'],
  ])('is rejected if its trust or identity is ambiguous or unsupported: %j %j', async (cluster, user, message) => {
    await expectErrorWithoutSecret(
      connect({ kubeconfig: saveKubeconfig({ server: SERVER, ...cluster }, user) }),
      message,
    )
  })

  it.each([
    `*${SECRET}`,
    `!${SECRET}!a b`,
    `!<${SECRET} a`,
    `!${SECRET}%zz a`,
    `"${SECRET}\\q"`,
    `[${SECRET}`,
    `${SECRET}: a`,
  ])('is not quoted in the syntax error for the token %s', async (token) => {
    await expectErrorWithoutSecret(
      connect({ kubeconfig: writeHomeFile('config', `users:\n- user:\n    token: ${token}\n`) }),
      'invalid YAML at line',
    )
  })

  it('is not quoted if a path field holds a token', async () => {
    const connection = await connect({ kubeconfig: saveKubeconfig({ server: SERVER }, { tokenFile: SECRET }) })
    await expectErrorWithoutSecret(connection.request({ path: '/version' }), 'tokenFile names (ENOENT)')
  })

  it('sends credentials over plain HTTP only to loopback', () => {
    expect(acceptsCredentials('http://127.0.0.1:8080', true)).toBe(true)
    expect(acceptsCredentials('http://127.0.0.1:8080', false)).toBe(false)
    expect(acceptsCredentials('http://127.0.0.1.example.com', true)).toBe(false)
  })
})
