import { spawnSync } from 'node:child_process'
import { describe, it } from 'vitest'

/**
 * Returns a `describe` for suites that need the programs of `commands`, which are run once to detect them. Without one,
 * a suite is skipped, or fails if `CRDKIT_REQUIRE_SERVER=1`.
 */
export function createDescribeWithPrograms(
  ...commands: [program: string, argument: string][]
): (name: string, define: () => void) => void {
  const hasPrograms = commands.every(([program, argument]) => !spawnSync(program, [argument]).error)
  const installAdvice = `put ${commands.map(([program]) => program).join(' and ')} on PATH`
  return (name, define) => {
    if (hasPrograms) {
      describe(name, define)
    } else if (process.env.CRDKIT_REQUIRE_SERVER === '1') {
      it(name, () => Promise.reject(new Error(installAdvice)))
    } else {
      // Not through `console`, which vitest hides for a file whose tests are all skipped.
      process.stderr.write(`Skipped "${name}": ${installAdvice}\n`)
      describe.skip(name, define)
    }
  }
}
