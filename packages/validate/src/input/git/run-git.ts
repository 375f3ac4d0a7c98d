// Runs the user's git, with their configuration, credential helpers and proxies, but with no prompt and no hook.
import { type ExecFileException, execFile } from 'node:child_process'
import { devNull } from 'node:os'
import { promisify } from 'node:util'
import { InputError } from '@crdkit/schema/internal/read'

const TIMEOUT_MINUTES = 5
const MAX_OUTPUT_GIB = 1

/** git sets these for a hook, such as pre-commit. They would redirect a command to the repository of that hook. */
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|SHALLOW_FILE|GRAFT_FILE|QUARANTINE_PATH|NAMESPACE|PREFIX)$/

const SETTINGS = {
  'core.hooksPath': devNull,
  'core.fsmonitor': 'false',
  'protocol.ext.allow': 'never',
  // Earlier versions let a client request only the objects that a ref points to.
  'protocol.version': '2',
  'gc.auto': '0',
  'maintenance.auto': 'false',
}

export interface GitOptions {
  readonly directory: string
  /** What the command is for, to complete "cannot …" in an error. */
  readonly purpose: string
  readonly settings?: Readonly<Record<string, string>>
  readonly environment?: Readonly<Record<string, string>>
  readonly stdin?: string
}

/** Returns the standard output of `git ARGS`. @throws InputError with git's message, without credentials. */
export async function runGit(args: readonly string[], options: GitOptions): Promise<Buffer> {
  const settings = Object.entries({ ...SETTINGS, ...options.settings }).flatMap((entry) => ['-c', entry.join('=')])
  const execution = promisify(execFile)('git', ['-C', options.directory, ...settings, ...args], {
    env: {
      GCM_INTERACTIVE: 'never',
      SSH_ASKPASS: 'false',
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name))),
      GIT_TERMINAL_PROMPT: '0',
      // ssh would otherwise prompt on /dev/tty for a passphrase or an unknown host key.
      SSH_ASKPASS_REQUIRE: 'force',
      ...options.environment,
    },
    encoding: 'buffer',
    maxBuffer: MAX_OUTPUT_GIB * 2 ** 30,
    timeout: TIMEOUT_MINUTES * 60_000,
  })
  // If git exits before it reads its input, its exit status has the cause.
  execution.child.stdin?.on('error', () => {}).end(options.stdin)
  try {
    return (await execution).stdout
  } catch (error) {
    throw new InputError({ message: `cannot ${options.purpose}: ${formatFailure(error as ExecFileException)}` })
  }
}

/** Does not use `error.message`, which has the command line. */
function formatFailure({ code, killed, signal, stderr }: ExecFileException): string {
  if (code === 'ENOENT') return 'git is not on PATH'
  if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return `the content exceeds crdkit's limit of ${MAX_OUTPUT_GIB} GiB`
  if (killed) return `git timed out after ${TIMEOUT_MINUTES} minutes`
  const lines = String(stderr ?? '')
    .replace(/:\/\/[^\s/]*@/g, '://')
    .replace(/(:\/\/[^\s?]*)\?[^\s']*/g, '$1')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '' && !line.includes("askpass response from 'false'"))
  return lines.map((line) => line.replace(/^(fatal|error): /, '')).join('\n') || `git failed with ${signal ?? code}`
}
