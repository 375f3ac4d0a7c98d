// Measures how the time of a job grows with its size.
import { formatInteger, formatMilliseconds, formatRatio, getMedian, type Row } from './measure.ts'

const ROUNDS = Number(process.env.CRDKIT_RUNS ?? 3)

/**
 * Returns the row for a job at `size` and at ten times that. `measure` returns the milliseconds of one run. A first run
 * is discarded, since V8's warm-up would hide superlinear growth.
 */
export async function measureGrowth(
  workload: string,
  size: number,
  measure: (size: number) => number | Promise<number>,
): Promise<Row> {
  await measure(size)
  const [small, large]: [number[], number[]] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    small.push(await measure(size))
    large.push(await measure(size * 10))
  }
  return {
    workload: `${workload}: ${formatInteger(size * 10)}`,
    crdkit: formatMilliseconds(getMedian(large)),
    peer: `${formatInteger(size)}: ${formatMilliseconds(getMedian(small))}`,
    ratio: `${formatRatio(getMedian(large) / getMedian(small))} the time`,
  }
}

export async function measureMilliseconds(task: () => unknown): Promise<number> {
  const start = performance.now()
  await task()
  return performance.now() - start
}
