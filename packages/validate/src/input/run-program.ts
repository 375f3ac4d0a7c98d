import type { ExecFileException } from 'node:child_process'
import { MAX_FILE_BYTES } from '@crdkit/schema/internal/read'

export interface ProgramRequest {
  readonly program: 'kustomize' | 'kubectl' | 'helm'
  /** Every path in them is absolute. */
  readonly args: readonly string[]
  /** Variables in addition to those of this process. */
  readonly env: Readonly<Record<string, string>>
  readonly timeoutMs: number
}

export interface ProgramResult {
  readonly status: 'succeeded' | 'failed' | 'timedOut' | 'notInstalled'
  readonly stdout: string
  readonly stderr: string
}

/** Runs a program to its end, without a shell. */
export type ProgramRunner = (request: ProgramRequest) => Promise<ProgramResult>

/** The `ProgramRunner` of the operating system, which finds programs on `PATH`. */
export const runSystemProgram: ProgramRunner = async ({ program, args, env, timeoutMs }) => {
  const { execFile } = await import('node:child_process')
  const { promise, resolve } = Promise.withResolvers<ProgramResult>()
  execFile(
    program,
    args,
    { env: { ...process.env, ...env }, timeout: timeoutMs, killSignal: 'SIGKILL', maxBuffer: MAX_FILE_BYTES },
    (error, stdout, stderr) => resolve({ status: getStatus(error), stdout, stderr: stderr || (error?.message ?? '') }),
  ).stdin?.end()
  return promise
}

function getStatus(error: ExecFileException | null): ProgramResult['status'] {
  if (!error) return 'succeeded'
  if (error.code === 'ENOENT') return 'notInstalled'
  return error.killed ? 'timedOut' : 'failed'
}
