// Checks the types of a kubeconfig's fields, and resolves its relative paths. As in kubectl, unknown fields are ignored
// and `null` means absent. An error names the field path and never the value.
import { basename, resolve } from 'node:path'
import { isObject } from '@crdkit/runtime/internal'

/** `path` is the field path of `value`, and `directory` that of the kubeconfig file. */
type Decoder<T> = (value: unknown, path: string, directory: string) => T

type Decoded<Fields extends Record<string, Decoder<unknown>>> = { [Name in keyof Fields]?: ReturnType<Fields[Name]> }

function createTypeError(path: string, expected: string): TypeError {
  return new TypeError(`${path.slice(1) || 'the document'} must be ${expected}`)
}

function decodeString(value: unknown, path: string): string {
  if (typeof value === 'string' || value === null) return value ?? ''
  throw createTypeError(
    path,
    isObject(value) || Array.isArray(value) ? 'a string' : 'a string: put the value in quotes',
  )
}

function decodeBoolean(value: unknown, path: string): boolean {
  if (typeof value === 'boolean') return value
  throw createTypeError(path, 'true or false, without quotes')
}

function decodeBase64(value: unknown, path: string): Buffer | undefined {
  const text = decodeString(value, path).replace(/[\r\n]/g, '')
  if (text.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(text)) throw createTypeError(path, 'base64')
  return text ? Buffer.from(text, 'base64') : undefined
}

function decodeFilePath(value: unknown, path: string, directory: string): string {
  const file = decodeString(value, path)
  return file && resolve(directory, file)
}

/** A command without a directory is looked up in `PATH`. */
function decodeCommand(value: unknown, path: string, directory: string): string {
  const command = decodeString(value, path)
  return command === basename(command) ? command : resolve(directory, command)
}

function createListDecoder<T>(decodeItem: Decoder<T>): Decoder<T[]> {
  return (value, path, directory) => {
    if (value !== null && !Array.isArray(value)) throw createTypeError(path, 'a list')
    return (value ?? []).map((item, index) => decodeItem(item, `${path}[${index}]`, directory))
  }
}

function createMapDecoder<T>(decodeValue: Decoder<T>): Decoder<Record<string, T>> {
  return (value, path, directory) => {
    if (!isObject(value)) throw createTypeError(path, 'a mapping')
    // A typing error can turn a token into a key, so keys stay out of the path.
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, decodeValue(item, `${path}.*`, directory)]),
    )
  }
}

function createStructDecoder<Fields extends Record<string, Decoder<unknown>>>(
  fields: Fields,
): Decoder<Decoded<Fields>> {
  return (value, path, directory) => {
    if (value !== null && !isObject(value)) throw createTypeError(path, 'a mapping')
    const entries = Object.entries(fields).flatMap(([name, decodeField]) => {
      const field = value?.[name] ?? null
      return field === null ? [] : [[name, decodeField(field, `${path}.${name}`, directory)]]
    })
    return Object.fromEntries(entries)
  }
}

/** Decodes a list of `{ name, [field]: entry }` into a map by name. */
function createNamedListDecoder<T>(field: string, decodeEntry: Decoder<T>): Decoder<Map<string, T>> {
  const decodeNames = createListDecoder(createStructDecoder({ name: decodeString }))
  return (value, path, directory) => {
    const entries = new Map<string, T>()
    for (const [index, { name = '' }] of decodeNames(value, path, directory).entries()) {
      if (entries.has(name)) throw createTypeError(`${path}[${index}].name`, 'unique')
      const entry = (value as (Record<string, unknown> | null)[])[index]?.[field] ?? null
      entries.set(name, decodeEntry(entry, `${path}[${index}].${field}`, directory))
    }
    return entries
  }
}

export interface Cluster {
  server?: string
  'tls-server-name'?: string
  'insecure-skip-tls-verify'?: boolean
  'certificate-authority'?: string
  'certificate-authority-data'?: Buffer | undefined
  'proxy-url'?: string
  'disable-compression'?: boolean
  extensions?: Map<string, unknown>
}

export interface ExecConfig {
  command?: string
  args?: string[]
  env?: { name?: string; value?: string }[]
  apiVersion?: string
  installHint?: string
  provideClusterInfo?: boolean
}

export interface User {
  'client-certificate'?: string
  'client-certificate-data'?: Buffer | undefined
  'client-key'?: string
  'client-key-data'?: Buffer | undefined
  token?: string
  tokenFile?: string
  /** The spelling of `@kubernetes/client-node`, which kubectl ignores. */
  'token-file'?: unknown
  username?: string
  password?: string
  as?: string
  'as-uid'?: string
  'as-groups'?: string[]
  'as-user-extra'?: Record<string, string[]>
  'auth-provider'?: { name?: string; config?: Record<string, string> }
  exec?: ExecConfig
}

export interface Context {
  cluster?: string | undefined
  user?: string | undefined
  namespace?: string | undefined
}

/** One kubeconfig file, or several that were merged. Its file paths are absolute. */
export interface Kubeconfig<ClusterEntry = Cluster, UserEntry = User> {
  'current-context'?: string | undefined
  contexts?: Map<string, Context>
  clusters?: Map<string, ClusterEntry>
  users?: Map<string, UserEntry>
}

const decodeCluster: Decoder<Cluster> = createStructDecoder({
  server: decodeString,
  'tls-server-name': decodeString,
  'insecure-skip-tls-verify': decodeBoolean,
  'certificate-authority': decodeFilePath,
  'certificate-authority-data': decodeBase64,
  'proxy-url': decodeString,
  'disable-compression': decodeBoolean,
  extensions: createNamedListDecoder('extension', (value) => value),
})

const decodeUser: Decoder<User> = createStructDecoder({
  'client-certificate': decodeFilePath,
  'client-certificate-data': decodeBase64,
  'client-key': decodeFilePath,
  'client-key-data': decodeBase64,
  token: decodeString,
  tokenFile: decodeFilePath,
  'token-file': (value) => value,
  username: decodeString,
  password: decodeString,
  as: decodeString,
  'as-uid': decodeString,
  'as-groups': createListDecoder(decodeString),
  'as-user-extra': createMapDecoder(createListDecoder(decodeString)),
  'auth-provider': createStructDecoder({ name: decodeString, config: createMapDecoder(decodeString) }),
  exec: createStructDecoder({
    command: decodeCommand,
    args: createListDecoder(decodeString),
    env: createListDecoder(createStructDecoder({ name: decodeString, value: decodeString })),
    apiVersion: decodeString,
    installHint: decodeString,
    provideClusterInfo: decodeBoolean,
  }),
})

const decodeContext = createStructDecoder({ cluster: decodeString, user: decodeString, namespace: decodeString })

const decodeDocument = createStructDecoder({
  apiVersion: decodeString,
  kind: decodeString,
  'current-context': decodeString,
  contexts: createNamedListDecoder('context', decodeContext),
  clusters: createNamedListDecoder('cluster', decodeCluster),
  users: createNamedListDecoder('user', decodeUser),
})

/** Decodes the parsed YAML of a kubeconfig file in `directory`. */
export function decodeKubeconfig(document: unknown, directory: string): Kubeconfig {
  const { apiVersion, kind, ...kubeconfig } = decodeDocument(document, '', directory)
  if (apiVersion && apiVersion !== 'v1') throw createTypeError('.apiVersion', 'v1')
  if (kind && kind !== 'Config') throw createTypeError('.kind', 'Config')
  return kubeconfig
}
