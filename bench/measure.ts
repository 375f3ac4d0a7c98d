import { spawnSync } from 'node:child_process'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** One line of the report. */
export interface Row {
  workload: string
  crdkit: string
  peer: string
  ratio: string
}

/**
 * Runs `program` and returns its stdout. Throws unless it exits with `expectedStatus`, so that a failure is never
 * timed.
 */
export function runProgram(program: string, args: string[], cwd?: string, expectedStatus = 0): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 1e9 })
  if (status !== expectedStatus)
    throw new Error(`${program} ${args.join(' ')} failed: ${error ?? `${stderr}${stdout}`.slice(0, 2000)}`)
  return stdout
}

export function runNode(args: string[], cwd?: string): string {
  return runProgram(process.execPath, args, cwd)
}

export function getMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number
}

/** Returns the median milliseconds of each of `tasks`. They run alternately, so that other load affects all of them. */
export function measureInterleaved<TaskName extends string>(
  rounds: number,
  tasks: Record<TaskName, () => unknown>,
): Record<TaskName, number> {
  const timed = Object.entries<() => unknown>(tasks).map(([name, task]) => [name, task, [] as number[]] as const)
  for (let round = 0; round < rounds; round++) {
    for (const [, task, durations] of timed) {
      const start = performance.now()
      task()
      durations.push(performance.now() - start)
    }
  }
  return Object.fromEntries(timed.map(([name, , durations]) => [name, getMedian(durations)])) as Record<
    TaskName,
    number
  >
}

/** Runs Node with `args`, and returns its peak resident memory in megabytes. */
export function measurePeakMemory(args: string[], cwd?: string): number {
  const report = 'process.on("exit", () => console.log("peak", process.resourceUsage().maxRSS))'
  const stdout = runNode(['--import', `data:text/javascript,${report}`, ...args], cwd)
  return Number(/peak (\d+)/.exec(stdout)?.[1]) / 1024
}

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

export function measureHeapAfterGc(): number {
  collectGarbage()
  return process.memoryUsage().heapUsed
}

export const formatInteger = (value: number): string => Math.round(value).toLocaleString('en')
export const formatMilliseconds = (ms: number): string => `${formatInteger(ms)} ms`
export const formatSeconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`
export const formatRatio = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`
