// Parses `git+URL#REF:PATH` and `git:REF:PATH`.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { InputError } from '@crdkit/schema/internal/read'

/** A repository that git reaches through a transport. */
export interface GitRemote {
  /** For git only, because it may contain credentials. */
  readonly url: string
  /** `url` without credentials, for messages and cache keys. */
  readonly name: string
}

export interface GitAddress {
  /** Undefined for the current repository. */
  readonly remote: GitRemote | undefined
  readonly ref: string
  /** A file, a directory or a glob. Empty for the root. */
  readonly path: string
  /** The input up to its path, without credentials. */
  readonly prefix: string
}

/** git would run the program `git-remote-NAME` for any other protocol, and a shell command for `ext::`. */
const PROTOCOLS = ['https:', 'ssh:', 'file:', 'http:', 'git:']
/** `[USER@]HOST:PATH`, which git reads as SSH. */
const SCP_ADDRESS = /^(\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/)[^@]+$/
const LOCAL_PATH = /^(\.{0,2}[\\/]|\.{1,2}$|[a-z]:[\\/])/i

/** A relative path in place of the URL starts at the absolute path `baseDirectory`. */
export function parseGitInput(text: string, baseDirectory: string): GitAddress {
  const isLocal = text.startsWith('git:')
  const [url, revision] = isLocal ? [undefined, text.slice(4)] : splitAtFirst(text.slice(4), '#')
  const remote = url === undefined ? undefined : parseGitRemote(url, baseDirectory)
  const [rawRef, path] = splitAtFirst(revision, ':')
  if (isLocal && rawRef === '') {
    throw new InputError({ message: `${text} has no ref`, hint: 'Write git:REF:PATH. Is a shell variable unset?' })
  }
  const ref = rawRef || 'HEAD'
  if (/^[-^]|\p{Cc}/u.test(ref)) {
    throw new InputError({
      message: `${JSON.stringify(ref)} is not a git ref: it starts with "-" or "^", or has a control character`,
    })
  }
  return { remote, ref, path, prefix: remote ? `git+${remote.name}#${ref}:` : `git:${ref}:` }
}

/** @throws InputError, which does not quote `url`, if git could read it as an option or as a program to run. */
export function parseGitRemote(url: string, baseDirectory: string): GitRemote {
  if (LOCAL_PATH.test(url)) return parseGitRemote(pathToFileURL(resolve(baseDirectory, url)).href, baseDirectory)
  const hasControlCharacter = /\p{Cc}/u.test(url)
  if (SCP_ADDRESS.test(url) && !hasControlCharacter) return { url, name: url }
  const parsed = URL.parse(url)
  const isSupported = parsed && PROTOCOLS.includes(parsed.protocol) && url.startsWith(`${parsed.protocol}//`)
  if (!isSupported || hasControlCharacter || parsed.hostname.startsWith('-') || /^-/.test(parsed.username)) {
    throw new InputError({
      message: 'the URL of a git repository is invalid, or its protocol is not supported',
      hint: `Use ${PROTOCOLS.map((protocol) => `${protocol}//`).join(', ')} or USER@HOST:PATH, and percent-encode a password.`,
    })
  }
  // Over HTTP, the user name may be a token.
  const user = parsed.protocol === 'ssh:' && parsed.username ? `${parsed.username}@` : ''
  return { url, name: `${parsed.protocol}//${user}${parsed.host}${parsed.pathname}` }
}

/** Returns true if the PATH of `git:REF:PATH` starts at the working directory and not at the root, as in git. */
export function isRelativeGitPath(path: string): boolean {
  return /^\.\.?(\/|$)/.test(path)
}

function splitAtFirst(text: string, separator: string): [string, string] {
  const index = text.indexOf(separator)
  return index < 0 ? [text, ''] : [text.slice(0, index), text.slice(index + 1)]
}
