import { type ChildProcess, spawn } from 'node:child_process'
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'

/**
 * The script of the cleanup process. It reads the PIDs of the running processes from stdin, one line per change. When
 * stdin closes, it kills them and removes the directory. That also happens after a SIGKILL of the test process, which
 * runs no exit handler.
 */
const CLEANUP_SCRIPT = `
  let running = []
  require('node:readline').createInterface({ input: process.stdin })
    .on('line', (line) => { running = JSON.parse(line) })
    .on('close', () => {
      for (const id of running) try { process.kill(id, 'SIGKILL') } catch {}
      const remove = () => require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 10 })
      setTimeout(remove, running.length > 0 ? 200 : 0)
    })`

const LOG_TAIL_LINE_COUNT = 15

/** A child process of a `ProcessSupervisor`. */
export interface SupervisedProcess {
  /** Throws with the tail of the log if the process has exited. */
  assertRunning(): void
  /** Returns the last lines of the log, or the spawn error. */
  readLogTail(): string
  kill(): Promise<void>
}

/** A temporary directory and the child processes that use it. None outlives this process, or keeps it alive. */
export class ProcessSupervisor {
  readonly directory: string = mkdtempSync(join(tmpdir(), 'crdkit-server-'))
  readonly #running = new Set<ChildProcess>()
  readonly #cleanupProcess: ChildProcess

  constructor() {
    // Detached, so that Ctrl-C, which goes to the whole process group, does not stop it before it has cleaned up.
    this.#cleanupProcess = spawn(process.execPath, ['--eval', CLEANUP_SCRIPT, this.directory], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { ...process.env, NODE_OPTIONS: '' },
    })
    this.#cleanupProcess.unref()
  }

  startProcess(file: string, args: string[]): SupervisedProcess {
    const logFile = join(this.directory, `${basename(file)}.log`)
    const log = openSync(logFile, 'w')
    // etcd fails to start if a variable such as ETCD_DATA_DIR repeats one of its flags.
    const inherited = Object.entries(process.env).filter(([name]) => !/^ETCD_(?!UNSUPPORTED_ARCH)/.test(name))
    const child = spawn(file, args, { stdio: ['ignore', log, log], env: Object.fromEntries(inherited) })
    closeSync(log)
    child.unref()

    let spawnErrorMessage = ''
    child.on('error', (error) => {
      spawnErrorMessage = error.message
    })
    child.on('close', () => this.#setRunning(child, false))
    this.#setRunning(child, true)

    const readLogTail = (): string =>
      spawnErrorMessage || readFileSync(logFile, 'utf8').trimEnd().split('\n').slice(-LOG_TAIL_LINE_COUNT).join('\n')
    return {
      readLogTail,
      assertRunning: () => {
        if (!this.#running.has(child)) throw new Error(`${basename(file)} has exited:\n${readLogTail()}`)
      },
      kill: () => killProcess(child),
    }
  }

  async destroy(): Promise<void> {
    await Promise.all([...this.#running].map(killProcess))
    this.#cleanupProcess.stdin?.end()
    await waitForExit(this.#cleanupProcess)
  }

  #setRunning(child: ChildProcess, isRunning: boolean): void {
    if (isRunning) this.#running.add(child)
    else this.#running.delete(child)
    const pids = [...this.#running].flatMap(({ pid }) => pid ?? [])
    if (this.#cleanupProcess.stdin?.writable) this.#cleanupProcess.stdin.write(`${JSON.stringify(pids)}\n`)
  }
}

/** SIGKILL, since there is nothing to save, and a graceful kube-apiserver waits a minute for open watches. */
function killProcess(child: ChildProcess): Promise<void> {
  child.kill('SIGKILL')
  return waitForExit(child)
}

async function waitForExit(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return
  child.ref()
  await new Promise((resolve) => child.once('close', resolve))
}
